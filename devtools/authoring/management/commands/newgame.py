"""Write a new game's package."""

import keyword
import re
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rooms import catalog

SCAFFOLD = Path(__file__).parents[2] / "scaffold"


class Command(BaseCommand):
    help = "Write a folder NAME: an installable package with a small whole game for two, and its tests."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the game's id, such as tricks or connect-four")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        name = name.strip().removeprefix("./").removesuffix("/")
        package = name.lower().replace("-", "_")
        _refuse_unusable(name, package)
        words = {"name": name, "package": package, "title": package.replace("_", " ").title()}
        for source in sorted(SCAFFOLD.rglob("*.template")):
            place = source.relative_to(SCAFFOLD).with_suffix("").as_posix().replace("package/", f"{package}/")
            target = Path(name, place)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
            except OSError as error:
                raise CommandError(f"Cannot write {target}: {error.strerror}.") from None
        self.stdout.write(
            f"Wrote {name}/. Its rules are in {name}/{package}/game.py. Next:\n\n"
            f"  pip install -e ./{name}    # where Gamehall is installed\n"
            f"  pytest {name}\n"
            f"  gamehall serve    # it is in the lobby"
        )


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
