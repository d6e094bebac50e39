"""How often the Dou Dizhu bot beats simple players, and what its moves cost.

python -m benchmarks.bots_doudizhu [--games 1000] [--players 2] [--hand-size 10] [--trios]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence

from cards.doudizhu.bot import Sight, choose
from cards.doudizhu.cards import DECK
from cards.doudizhu_kit.combinations import Values, classify, plays

Player = Callable[[Sight, int], Values]


def legal(sight: Sight) -> list[Values]:
    return list(plays(sight.hand, classify(sight.to_beat, sight.trios), sight.trios))


def lowest_single(sight: Sight, _seed: int) -> Values:
    return min((play for play in legal(sight) if len(play) == 1), default=())


def longest_first(sight: Sight, _seed: int) -> Values:
    return min(legal(sight), key=lambda play: (-len(play), play), default=())


RIVALS = {"lowest single": lowest_single, "lowest legal play, longest first": longest_first}


def winner_of(players: Sequence[Player], deal: Sequence[Values], trios: bool, rng: random.Random) -> int:
    """Play one game, led by the first seat."""
    hands = [Counter(hand) for hand in deal]
    played: Values = ()
    to_beat: Values = ()
    seat, leader = 0, None
    while True:
        if leader == seat:
            to_beat, leader = (), None
        sight = Sight(
            hand=tuple(sorted(hands[seat].elements())),
            counts=tuple(hand.total() for hand in hands),
            seat=seat,
            to_beat=to_beat,
            leader=leader,
            played=played,
            trios=trios,
        )
        if move := players[seat](sight, rng.getrandbits(32)):
            if move not in legal(sight):
                raise ValueError(f"{move} is no legal move in {sight}")
            hands[seat] -= Counter(move)
            played, to_beat, leader = played + move, move, seat
        if not hands[seat]:
            return seat
        seat = (seat + 1) % len(players)


def measure(rival: Player, games: int, players: int, hand_size: int, trios: bool) -> str:
    costs: list[float] = []

    def timed_bot(sight: Sight, seed: int) -> Values:
        started = time.process_time()
        move = choose(sight, seed)
        costs.append(1000 * (time.process_time() - started))
        return move

    shares = []  # the bot takes each seat of a deal once, so the deal is the independent unit
    for seed in range(games // players):
        rng = random.Random(seed)
        values = [card.value for card in rng.sample(DECK, players * hand_size)]
        deal = [tuple(values[seat::players]) for seat in range(players)]
        tables = [[timed_bot if at == seat else rival for at in range(players)] for seat in range(players)]
        shares.append(statistics.mean(winner_of(t, deal, trios, rng) == at for at, t in enumerate(tables)))
    won = statistics.mean(shares)
    margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
    return (
        f"won {won:.1%} (95% interval {won - margin:.1%} to {won + margin:.1%}); "
        f"CPU per move {statistics.mean(costs):.0f} ms on average, {max(costs):.0f} ms at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--hand-size", type=int, default=10)
    parser.add_argument("--trios", action="store_true")
    options = parser.parse_args()
    for name, rival in RIVALS.items():
        print(f"against {name}: {measure(rival, **vars(options))}", flush=True)


if __name__ == "__main__":
    main()
