"""Take measurements, keep them in a file, and hold them against the targets."""

import argparse
import json
import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvloop

from benchmarks.load import bots, bursts, churn, crowds, overload, play, verdicts
from benchmarks.load.stage import AGAINST, OURS, Stage

MEASUREMENTS = {
    each.__name__: each
    for each in (
        play.moves,
        play.sockets,
        play.arena,
        play.disk,
        play.forwarding,
        crowds.scale,
        crowds.restart,
        crowds.memory,
        overload.overload,
        overload.rush,
        bots.bots,
        bots.mix,
        bursts.arrival,
        bursts.expiry,
        churn.soak,
    )
}


@dataclass
class Plan:
    servers: list[str]
    rounds: int
    seconds: float
    size: float
    soak_minutes: float
    against: str

    def contenders(self):
        """The name and the checkout of each server. This checkout's is None."""
        for name in self.servers:
            yield name, None
            if self.against:
                yield name + AGAINST, self.against

    def scaled(self, count):
        return max(1, round(count * self.size))


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="name", help=f"of {', '.join(MEASUREMENTS)} (default: all but soak)")
    add("--server", choices=OURS, action="append", dest="servers", help="(default: both)")
    add("--rounds", type=int, default=5)
    add("--seconds", type=float, default=4, help="of one round")
    add("--size", type=float, default=1, help="a factor on every count of tables and moves")
    add("--soak-minutes", type=float, default=20)
    add(
        "--against",
        default="",
        help="an earlier checkout, to run side by side; its dependencies must be installed",
    )
    add("--out", type=Path, default=Path("bench.json"), help="new figures join those that it holds")
    options = vars(parser.parse_args())
    names, out = options.pop("names") or [*MEASUREMENTS][:-1], options.pop("out")
    if unknown := [name for name in names if name not in MEASUREMENTS]:
        parser.error(f"no such measurement: {', '.join(unknown)}")
    plan = Plan(**options | {"servers": options["servers"] or list(OURS)})

    _, most_files = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most_files, most_files))
    for name in names:
        print(name, end=" ", file=sys.stderr, flush=True)
        figures = uvloop.run(_take(MEASUREMENTS[name], plan))
        print(file=sys.stderr)
        kept = json.loads(out.read_text()) if out.exists() else {}
        out.write_text(json.dumps(kept | {"machine": _machine(), name: figures}, indent=1) + "\n")
    print(verdicts.table(json.loads(out.read_text())), f"\nEvery figure is in {out}.", sep="\n")


async def _take(measure, plan):
    with Stage() as stage:
        return await measure(stage, plan) | {"plan": vars(plan), "load_average": round(os.getloadavg()[0], 2)}


def _machine():
    return {
        "cores": os.cpu_count(),
        "memory_gib": round(psutil.virtual_memory().total / 2**30),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }


if __name__ == "__main__":
    main()
