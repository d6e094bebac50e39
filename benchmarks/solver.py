"""The solver's CPU time on a file of positions with known verdicts, or on random deals.

python -m benchmarks.solver [FILE]

FILE is JSON: {"positions": [{"hands": ["3455KK", "345522"], "toBeat": null, "trios": true, "winner": 0}]}
"""

import argparse
import json
import random
import statistics
import sys
import time
from pathlib import Path

from cards.doudizhu.cards import DECK
from cards.doudizhu.notation import Position, read_position
from cards.doudizhu.solver import solve


def timed(position: Position) -> tuple[int | None, float]:
    started = time.process_time()
    return solve(position).winner, time.process_time() - started


def check(path: Path) -> None:
    costs, wrong = [], 0
    for known in json.loads(path.read_bytes())["positions"]:
        mover, opponent = known["hands"]
        winner, cost = timed(read_position(mover, opponent, known["toBeat"] or "", known["trios"]))
        costs.append(cost)
        if winner != known["winner"]:
            wrong += 1
            print(f"{known['hands']}: {winner}, but the file says {known['winner']}")
    print(
        f"{len(costs) - wrong} of {len(costs)} right; {sum(costs):.2f} s in all, {max(costs):.2f} s at most"
    )
    sys.exit(bool(wrong))


def sample(size: int, deals: int) -> None:
    rng, costs = random.Random(size), []
    for _ in range(deals):
        values = [card.value for card in rng.sample(DECK, 2 * size)]
        costs.append(timed(Position(tuple(sorted(values[:size])), tuple(sorted(values[size:]))))[1])
    print(
        f"{deals} deals of {size} each: median {statistics.median(costs):.3f} s, at most {max(costs):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path)
    if path := parser.parse_args().file:
        check(path)
    else:
        sample(size=10, deals=100)
        sample(size=13, deals=20)


if __name__ == "__main__":
    main()
