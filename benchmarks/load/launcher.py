"""`serve`, with two things that belong in no product: a slow disk, and a count of the loop's tasks.

python -m benchmarks.load.launcher SYNC_MILLISECONDS TASKS_FILE serve ...
"""

import asyncio
import os
import sys
import time
from pathlib import Path

import django
from django.core.management import execute_from_command_line
from django.db.backends.sqlite3.base import DatabaseWrapper


def slow_down_commits(seconds):
    commit = DatabaseWrapper._commit

    def slow_commit(self):
        time.sleep(seconds)  # with the write lock held, as during a real sync
        return commit(self)

    DatabaseWrapper._commit = slow_commit


def report_tasks(path):
    from rooms.live import runtime  # noqa: PLC0415 (Django must be set up first)

    start = runtime.start

    def report():
        path.with_suffix(".new").write_text(str(len(asyncio.all_tasks())))
        path.with_suffix(".new").replace(path)
        asyncio.get_running_loop().call_later(1, report)

    async def start_and_report():
        await start()
        report()

    runtime.start = start_and_report


if __name__ == "__main__":
    sync_ms, tasks_file, *arguments = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    if float(sync_ms):
        slow_down_commits(float(sync_ms) / 1000)
    if tasks_file:
        report_tasks(Path(tasks_file))
    execute_from_command_line(["manage.py", *arguments])
