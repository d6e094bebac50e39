"""`serve` from the working directory, with what belongs in no product: a slow disk, and some counts.

python benchmarks/load/launcher.py SYNC_MILLISECONDS COUNTS_FILE serve ...
"""

# ruff: noqa: PLC0415 (the product cannot be imported before Django is set up)

import asyncio
import json
import os
import sys
import time
from pathlib import Path


def slow_down_commits(seconds):
    from django.db.backends.sqlite3.base import DatabaseWrapper

    commit = DatabaseWrapper._commit

    def slow_commit(self):
        time.sleep(seconds)  # with the write lock held, as during a real sync
        return commit(self)

    DatabaseWrapper._commit = slow_commit


def count_timeouts(counts, game):
    """A clock that runs out and a bot that gives no answer both end in `on_timeout`."""
    if on_timeout := vars(game).get("on_timeout"):

        def counted(*arguments):
            counts["timeouts"] += 1
            return on_timeout(*arguments)

        game.on_timeout = counted
    for each in game.__subclasses__():
        count_timeouts(counts, each)


def report_counts(path):
    from gamehall.game import TurnGame
    from rooms.live import runtime

    start, counts = runtime.start, {"timeouts": 0}

    def report():
        path.with_suffix(".new").write_text(json.dumps(counts | {"tasks": len(asyncio.all_tasks())}))
        path.with_suffix(".new").replace(path)
        asyncio.get_running_loop().call_later(0.5, report)

    async def start_and_report():
        count_timeouts(counts, TurnGame)
        report()
        await start()

    runtime.start = start_and_report


if __name__ == "__main__":
    import django
    from django.core.management import execute_from_command_line

    sync_ms, counts_file, *arguments = sys.argv[1:]
    sys.path[0] = str(Path.cwd())
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    if float(sync_ms):
        slow_down_commits(float(sync_ms) / 1000)
    if counts_file:
        report_counts(Path(counts_file))
    execute_from_command_line(["manage.py", *arguments])
