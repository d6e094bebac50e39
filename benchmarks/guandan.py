"""How well the Guandan bot plays: `python -m benchmarks.guandan --help`.

Each deal is played twice on the same cards, with the sides swapped, and counts as one sample. Deals take the
thirteen levels in turn, and have no tribute.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from benchmarks.intervals import interval
from benchmarks.timed_bot import TimedBot
from cards.guandan.cards import DECK, HAND_SIZE, VALUES
from cards.guandan.game import GAME
from gamehall import Move
from gamehall.testing import Sitting

SEATS = ("north", "east", "south", "west")
Player = Callable[[Sitting, str], Move]


RIVALS: dict[str, Player] = {
    "planner": lambda sitting, seat: GAME.quick_move(sitting.table, seat, sitting.rng),
    "random": lambda sitting, seat: sitting.rng.choice(GAME.legal(sitting.table, seat)),
}


def play(number: int, sides: tuple[Player, Player]) -> int:
    """The levels that the first side wins or loses."""
    sitting = Sitting(GAME, *SEATS, seed=number, deals=1, level=VALUES[number % len(VALUES)]).begin()
    seats = sitting.play.seats
    while not sitting.play.sheet:
        (seat,) = GAME.to_move(sitting.table)
        sitting.send(seat, sides[seats.index(seat) % 2](sitting, seat))
    return sitting.play.sheet[0][seats[0]]


def time_legal(hands: int) -> None:
    """The slowest of these leads, each with both wild cards."""
    rng, slowest = Random(0), 0.0
    for _ in range(hands):
        level = rng.choice(VALUES)
        deck = sorted(rng.sample(DECK, len(DECK)), key=lambda card: (card.suit, card.value) != (0, level))
        deal = [deck[start : start + HAND_SIZE] for start in range(0, len(deck), HAND_SIZE)]
        table = Sitting(GAME, *SEATS, level=level, deal=deal).begin().table
        began = time.process_time()
        GAME.legal(table, SEATS[0])
        slowest = max(slowest, time.process_time() - began)
    print(f"legal takes {1000 * slowest:.1f} ms of CPU at most, over {hands} hands.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=[*RIVALS, "legal"], help="`legal` times that command instead")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--budget", type=float, default=1, help="0 is the planner")
    asked = parser.parse_args()
    if asked.rival == "legal":
        return time_legal(asked.deals)
    bot, rival, wins, levels = TimedBot(asked.budget), RIVALS[asked.rival], [], []
    for number in range(asked.first_seed, asked.first_seed + asked.deals):
        results = play(number, (bot, rival)), -play(number, (rival, bot))
        wins.append(statistics.mean(100 * (each > 0) for each in results))
        levels.append(statistics.mean(results))
        if len(wins) % 10 == 0:
            print(
                f"{len(wins)} deals, each twice: the bot wins {interval(wins)}%, and "
                f"{interval(levels)} levels a deal. {bot.cost}",
                flush=True,
            )
    return None


if __name__ == "__main__":
    main()
