"""A run's figures, for a person or for a script."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from hosting.loadtest.tally import Tally

BUSY = 0.85
_WAITS = {
    "move": "move, on every screen",
    "bot": "bot's answer, with its pause",
    "shot": "shot, on all four screens",
    "step": "step, with the tick",
}


def figures(tallies: Mapping[str, Tally], tables: int, seconds: float, cpu_seconds: float) -> dict[str, Any]:
    games = {
        game: {
            "tables": tables,
            "moves": tally.moves,
            "movesPerSecond": round(tally.moves / seconds, 1),
            "gamesFinished": tally.games,
            "milliseconds": {
                kind: {name: round(value, 2) for name, value in tally.percentiles(kind).items()}
                for kind in _WAITS
                if kind in tally.waits
            },
        }
        for game, tally in tallies.items()
    }
    return {
        "seconds": round(seconds, 2),
        "games": games,
        "errors": dict(sum((tally.errors for tally in tallies.values()), Counter[str]()).most_common()),
        "generatorLoad": round(cpu_seconds / seconds, 2),
    }


def show(run: Mapping[str, Any], console: Console) -> None:
    work = _table("game", "tables", "moves", "moves a second", "games finished")
    waits = _table("milliseconds until seen", "p50", "p95", "p99", "max")
    for game, played in run["games"].items():
        counts = (played[key] for key in ("tables", "moves", "movesPerSecond", "gamesFinished"))
        work.add_row(game, *(f"{count:,.0f}" for count in counts))
        for kind, percentiles in played["milliseconds"].items():
            waits.add_row(f"{game} {_WAITS[kind]}", *(f"{value:,.1f}" for value in percentiles.values()))
    console.print(work, waits)
    for error, count in run["errors"].items():
        console.print(f"{count} × {error}", style="red", markup=False)
    if not run["errors"]:
        console.print(f"No errors in {run['seconds']:.0f} seconds.", style="green")
    if run["generatorLoad"] > BUSY:
        console.print(
            f"This command used {run['generatorLoad']:.0%} of a core, so it may itself be the limit. "
            "Run several with fewer tables each.",
            style="yellow",
        )


def _table(subject: str, *columns: str) -> Table:
    table = Table(subject, box=box.SIMPLE_HEAD)
    for column in columns:
        table.add_column(column, justify="right")
    return table
