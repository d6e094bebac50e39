"""`loadtest`: play real games on a running server for a while, and say how it coped."""

import asyncio
import json
import math
import time
from collections.abc import Mapping, Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

from hosting import environment, open_files
from hosting.loadtest import hall, report
from hosting.loadtest.native import BotTable, NativeTable
from hosting.loadtest.native_arena import NativeArenaTable
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.older.hobulho import HobulhoTable
from hosting.loadtest.table import Table
from hosting.loadtest.tally import Tally
from hosting.loadtest.target import Failure, Target

OLDER: dict[str, type[Table[Any]]] = {"doudizhu": DouDizhuTable, "hobulho": HobulhoTable, "arena": ArenaTable}


class Command(BaseCommand):
    help = (
        "Play real games on your own running server, then report throughput, latency and errors. "
        "Its guests and matches stay in that server's records."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("url", nargs="?", default="http://127.0.0.1:8000", help="the server (default: %(default)s)")
        add(
            "--game",
            type=str.lower,
            action="append",
            help=f"the arena or any game of turns; may be repeated (default: {', '.join(OLDER)})",
        )
        add("--bots", action="store_true", help="one client a table, against the server's bots")
        add(
            "--protocol",
            type=str.lower,
            choices=["native", "older"],
            default="native",
            help="/ws/play, or each game's own socket (default: %(default)s)",
        )
        add("--tables", type=int, default=5, help="for each game (default: %(default)s)")
        add("--seconds", type=float, default=30, help="how long to play (default: %(default)s)")
        add(
            "--pace", type=float, default=2, help="moves a second at a card table; 0 is flat out (default: 2)"
        )
        add("--json", action="store_true", dest="as_json", help="print the figures as JSON")

    def handle(self, *args: Any, url: str, tables: int, seconds: float, pace: float, **options: Any) -> None:
        if tables < 1:
            raise CommandError("--tables must be at least 1.")
        if not 0 < seconds < math.inf:
            raise CommandError("--seconds must be a number above 0.")
        if not 0 <= pace < math.inf:
            raise CommandError("--pace must be 0 or more.")
        target = Target(_origin(url))
        open_files.raise_limit()
        usual = [game for game in OLDER if not (options["bots"] and game == "arena")]
        games = dict.fromkeys(options["game"] or usual)
        is_older, has_bots = options["protocol"] == "older", options["bots"]
        seated = [_table(target, game, is_older, has_bots) for _ in range(tables) for game in games]
        try:
            run = asyncio.run(_run(target, seated, seconds, pace))
        except Failure as failure:
            raise CommandError(f"{failure}") from None
        except KeyboardInterrupt:
            raise CommandError("stopped before the end.", returncode=130) from None
        if options["as_json"]:
            self.stdout.write(json.dumps(run, indent=2))
        else:
            report.show(run, Console(highlight=False))
        if run["errors"]:
            raise SystemExit(1)


def _table(target: Target, game: str, is_older: bool, has_bots: bool) -> Table[Any]:
    if has_bots and (is_older or game == "arena"):
        raise CommandError("--bots is for games of turns, on the native protocol.")
    if is_older and game not in OLDER:
        raise CommandError(f"--protocol older is for {', '.join(OLDER)}, and not for {game}.")
    if is_older:
        return OLDER[game](target)
    if game == "arena":
        return NativeArenaTable(target)
    return (BotTable if has_bots else NativeTable)(target, game)


def _origin(typed: str) -> str:
    typed = typed.strip()
    try:
        return environment.origin(typed if "://" in typed else f"http://{typed}")
    except (KeyError, ValueError):
        raise CommandError(f"{typed!r} is not a server's address, such as http://127.0.0.1:8000.") from None


async def _run(target: Target, tables: Sequence[Table[Any]], seconds: float, pace: float) -> dict[str, Any]:
    await target.require_ready()
    columns = ("{task.description}", BarColumn(), TimeRemainingColumn(), "{task.fields[news]}")
    try:
        with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
            await _seat(tables, progress)
            tallies = hall.keep_score(tables)
            started, cpu_before = time.perf_counter(), time.process_time()
            await _follow(asyncio.create_task(hall.play(tables, seconds, pace)), tallies, seconds, progress)
            spent = time.perf_counter() - started, time.process_time() - cpu_before
    finally:
        await hall.clear(tables)
    return report.figures(tallies, len(tables) // len(tallies), *spent)


async def _seat(tables: Sequence[Table[Any]], progress: Progress) -> None:
    bar = progress.add_task("Seating", total=len(tables), news="")

    async def seat(table: Table[Any]) -> None:
        await table.sit()
        progress.advance(bar)

    await hall.each(tables, seat)


async def _follow(
    playing: asyncio.Task[None], tallies: Mapping[str, Tally], seconds: float, progress: Progress
) -> None:
    bar, started = progress.add_task("Playing", total=seconds, news=""), time.perf_counter()
    while not playing.done():
        await asyncio.wait([playing], timeout=0.25)
        moves = sum(tally.moves for tally in tallies.values())
        errors = sum(tally.errors.total() for tally in tallies.values())
        progress.update(
            bar, completed=time.perf_counter() - started, news=f"{moves:,} moves, {errors} errors"
        )
    playing.result()
