"""`manage.py shapes`: write the files that tell type checkers what the server sends and serves."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from devtools.reference import client_shapes

CHECKOUT = Path(__file__).parents[3]
GAMES_STATIC_FOLDERS = ("*/static", "cards/*/static", "examples/*/static")


class Command(BaseCommand):
    help = "In a checkout, write the client libraries' shapes and the list of static folders for tsc."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")

    def handle(self, *_: Any, check: bool, **__: Any) -> None:
        if not (CHECKOUT / "tsconfig.json").exists():
            raise CommandError("This command works only in a checkout of Gamehall.")
        files = {
            "clients/js/types/wire.d.ts": client_shapes.typescript(),
            "clients/python/gamehall_client/wire.py": client_shapes.python(),
            "tsconfig.static.json": _static_roots(),
        }
        stale = [name for name, text in files.items() if not _holds(CHECKOUT / name, text)]
        if check and stale:
            raise CommandError(f"Out of date: {', '.join(stale)}. Run `make shapes`.")
        for name in stale:
            (CHECKOUT / name).write_text(files[name], encoding="utf-8")
            self.stdout.write(f"Wrote {name}")


def _holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_text(encoding="utf-8") == text


def _static_roots() -> str:
    """The folders that are served as one tree. tsc's `rootDirs` takes no patterns."""
    found = (
        path.relative_to(CHECKOUT) for pattern in GAMES_STATIC_FOLDERS for path in CHECKOUT.glob(pattern)
    )
    games = sorted(path.as_posix() for path in found if any((CHECKOUT / path).glob("*/*.js")))
    options = {"compilerOptions": {"rootDirs": ["static", "clients/js", *games]}}
    return f"// `make shapes` writes this file: do not edit it.\n{json.dumps(options, indent=2)}\n"
