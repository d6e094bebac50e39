"""The `gamehall` command, which is also `manage.py`."""

import gc
import os
import sys
from tempfile import TemporaryDirectory

from django.core.management import execute_from_command_line

from hosting.release import release

KEEPS_NO_DATA = {"help", "--help", "-h", "loadtest", "newgame", "solve"}


def main() -> None:
    gc.set_threshold(100_000)  # starting makes many objects and little garbage; a server then sets its own
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command in ("version", "--version"):  # Django would give its own
        sys.stdout.write(f"Gamehall {release()}\n")
    elif command in KEEPS_NO_DATA:  # so it leaves no data directory wherever it is run
        with TemporaryDirectory() as os.environ["GAMEHALL_DATA_DIR"]:
            execute_from_command_line(sys.argv)
    else:
        execute_from_command_line(sys.argv)
