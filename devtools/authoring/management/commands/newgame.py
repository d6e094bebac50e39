"""Write a new game's package."""

import json
import keyword
import os
import re
import sys
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rooms import catalog

ROOT = Path(__file__).parents[4]
SCAFFOLD = Path(__file__).parents[2] / "scaffold"


class Command(BaseCommand):
    help = "Write a folder NAME: an installable package with a small whole game, and its tests."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the game's id, such as tricks or connect-four")
        parser.add_argument("--cards", action="store_true", help="a trick-taking game on the card table")

    def handle(self, *args: Any, name: str, cards: bool, **options: Any) -> None:
        name = name.strip().removeprefix("./").removesuffix("/")
        package = name.lower().replace("-", "_")
        _refuse_unusable(name, package)
        rules_file = f"{package}/__init__.py" if cards else f"{package}/game.py"
        # A clone's environment has Gamehall's dependencies and not Gamehall, so pytest is told where that is.
        is_clone = (ROOT / "manage.py").exists()
        words = {
            "name": name,
            "package": package,
            "title": package.replace("_", " ").title(),
            "rules_file": rules_file,
            "python_path": json.dumps([".", str(ROOT)] if is_clone else ["."], ensure_ascii=False),
        }
        for part in ("every", "cards" if cards else "plain"):
            _write(SCAFFOLD / part, Path(name), words)
        tools = f"{Path(sys.executable).parent}{os.sep}" if is_clone else ""
        self.stdout.write(
            f"Wrote {name}/. Its rules are in {name}/{rules_file}. Next:\n\n"
            f"  {tools}pip install -e ./{name} pytest\n"
            f"  {tools}pytest {name}\n\n"
            "Then start the server again, and the game is in the lobby."
        )


def _write(templates: Path, folder: Path, words: dict[str, str]) -> None:
    for source in sorted(templates.rglob("*.template")):
        place = source.relative_to(templates).with_suffix("").as_posix()
        target = folder / place.replace("package/", f"{words['package']}/")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
        except OSError as error:
            raise CommandError(f"Cannot write {target}: {error.strerror}.") from None


def _refuse_unusable(name: str, package: str) -> None:
    if not re.fullmatch(r"[A-Za-z]([A-Za-z0-9_-]{0,62}[A-Za-z0-9])?", name):
        raise CommandError(
            f"{name!r} cannot be a game's id. Use up to 64 letters from A to Z, digits, - and _, starting "
            "with a letter and ending with a letter or digit, as in connect-four. The title can be anything."
        )
    if Path(name).exists():
        raise CommandError(f"{name} exists already. Choose another name, or move it away.")
    if catalog.offer_for(name) or keyword.iskeyword(package) or find_spec(package):
        raise CommandError(f"{name} is taken by a game, a Python package or a keyword. Choose another name.")
