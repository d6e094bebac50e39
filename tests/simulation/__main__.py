"""Run a cluster, its parties and its clients on a made-up clock, network and store, through seeded faults.

python -m tests.simulation --faults 10000
"""

# ruff: noqa: PLC0415, T201 (the product cannot be imported before Django is set up)

import argparse
import json
import multiprocessing
import os
import sys
import time
from collections import Counter
from functools import partial
from importlib import import_module

import django
from django.conf import settings

from tests.harness import environment  # noqa: F401 (it hides the developer's own settings)
from tests.harness.machine import ROOT


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    add = parser.add_argument
    add("--faults", type=int, default=1, help="at least this many (default: one seed's)")
    add("--seed", type=int, default=1, help="the first")
    add("--bug", action="append", default=[], help="plant one: a function of tests/harness/tampered.py")
    add("--until", help="stop at the first problem of this kind")
    add("--verbose", action="store_true", help="print the workers' log")
    asked, began = parser.parse_args(), time.monotonic()
    sys.path.append(str(ROOT / "clients/python"))
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.simulation.settings"
    django.setup()
    from tests.simulation import episode, store

    import_module(settings.ROOT_URLCONF)  # once, and not for every seed
    play = partial(episode.play, store.migrate(), bugs=asked.bug, is_verbose=asked.verbose)
    seeds = range(asked.seed, asked.seed - (-asked.faults // episode.FAULTS))
    faults, figures, kinds, digest = Counter(), Counter(), Counter(), 0
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        for report in pool.imap(play, seeds):
            faults, figures, digest = faults + report.faults, figures + report.figures, digest ^ report.digest
            kinds.update({problem.partition(":")[0] for problem in report.problems})
            if report.problems:
                replay = (
                    f"{parser.prog} --seed {report.seed} --verbose{''.join(f' --bug {b}' for b in asked.bug)}"
                )
                print(f"Replay with: {replay}", *report.problems[:5], sep="\n  ", file=sys.stderr)
            if asked.until in kinds:
                break
    summary = {"faults": faults.total(), "by kind": faults, **figures, "digest": digest}
    print(json.dumps(summary | {"seconds": round(time.monotonic() - began), "problems": kinds}, indent=2))
    return bool(kinds)


if __name__ == "__main__":
    if os.environ.get("PYTHONHASHSEED") != "0":  # or the order of a set would differ from run to run
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONHASHSEED": "0"})
    sys.exit(main())
