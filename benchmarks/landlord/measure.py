"""Measures the bot on seeded deals.

python -m benchmarks.landlord.measure {rule,search,easy,bidding,house} [--deals N] [--budget B]

Against a rival, each deal is played twice, with the bot as landlord and as both peasants, and nobody bids.
`bidding` seats three strong bots. `house` seats one with two easy ones, under every set of house rules.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from benchmarks.intervals import wilson
from cards.doudizhu.notation import SPELLINGS, write_move
from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.plays import cards_for
from cards.landlord.bot import playing, simple
from cards.landlord.combinations import classify
from cards.landlord.game import GAME
from cards.landlord.sight import Sight
from cards.landlord.state import DECK, LANDLORD, Play
from gamehall.testing import Sitting

Player = Callable[[Sight, dict], Values]
"""Chooses a play from what its seat can see, given in our form and in RLCard's."""

NAMES = ("a", "b", "c")
HOUSE_RULES = {
    "bidding": ("points", "rob"),
    "doubling": (False, True),
    "openHand": (False, True),
    "wild": (False, True),
}
CPU_SECONDS: list[float] = []


def read(letters: str) -> Values:
    return () if letters == "pass" else tuple(sorted(SPELLINGS[letter] for letter in letters))


def timed(think: Callable):
    began = time.process_time()
    chosen = think()
    CPU_SECONDS.append(time.process_time() - began)
    return chosen


def strong(sight: Sight, _: dict, budget: float = 1) -> Values:
    return timed(partial(playing.choose, sight, len(sight.history), budget))


RIVALS: dict[str, Player] = {
    "rule": lambda _, state: read(DouDizhuRuleAgentV1().step({"raw_obs": state})),
    "search": lambda sight, _: playing.choose(sight, 0, budget=0),
    "easy": lambda sight, _: laid.shape if (laid := simple.choose(sight)) else (),
}


def landlord_wins(seed: int, landlord: Player, peasant: Player) -> bool:
    """RLCard's engine is the referee."""
    game = DoudizhuGame()
    game.np_random.seed(seed)
    np.random.seed(seed)  # the rule agent's
    state, mover = game.init_game()
    kitty, history = read(state["seen_cards"]), ()
    while not game.is_over():
        sight = Sight(
            position=mover,
            cards=cards_for(read(state["current_hand"]), DECK),
            counts=tuple(state["num_cards_left"]),
            history=history,
            shapes=history,
            kitty=kitty,
            to_beat=next((classify(move) for move in history[:-3:-1] if move), None),
        )
        history += ((peasant if mover else landlord)(sight, state),)
        state, mover = game.step(write_move(history[-1]))
    return game.winner_id == 0


def print_rate(label: str, count: int, total: int) -> None:
    low, high = wilson(count, total)
    print(f"{label}: {count / total:.3f} ({low:.3f} to {high:.3f}) of {total}")


def against(bot: Player, rival: Player, seeds: range) -> None:
    as_landlord = sum(landlord_wins(seed, bot, rival) for seed in seeds)
    as_peasants = sum(not landlord_wins(seed, rival, bot) for seed in seeds)
    print_rate("as landlord", as_landlord, len(seeds))
    print_rate("as peasants", as_peasants, len(seeds))
    print_rate("both", as_landlord + as_peasants, 2 * len(seeds))


def played(seed: int, strong_seats: tuple[str, ...], budget: float, **options: object) -> Play:
    """One deal, with easy bots in the other seats."""
    sitting = Sitting(GAME, *NAMES, seed=seed, **options).begin()
    while (table := sitting.table).playing:
        seat = GAME.to_move(table)[0]
        if seat in strong_seats:
            sitting.send(seat, timed(GAME.bot_within(table, seat, table.version, budget)))
        else:
            sitting.send(seat, GAME.quick_move(table, seat, sitting.rng))
    return sitting.play


def with_bidding(seeds: range, budget: float) -> None:
    plays = [played(seed, NAMES, budget) for seed in seeds]
    dealt = sum(play.attempt for play in plays)
    print_rate("the landlord wins", sum(play.winning_side == LANDLORD for play in plays), len(seeds))
    print_rate("passed out", dealt - sum(any(play.bids) for play in plays), dealt)


def under_house_rules(seeds: range, budget: float) -> None:
    for number, values in enumerate(product(*HOUSE_RULES.values())):
        options = dict(zip(HOUSE_RULES, values, strict=True))
        own_seeds = (seed + number * len(seeds) for seed in seeds)
        points = np.array([played(seed, NAMES[:1], budget, **options).score_of(0) for seed in own_seeds])
        margin = 1.96 * points.std(ddof=1) / len(points) ** 0.5
        label = f"{options}: {points.mean():.1f} ± {margin:.1f} points a deal; won"
        print_rate(label, (points > 0).sum(), len(points))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*RIVALS, "bidding", "house"])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--budget", type=float, default=1, help="0 is the policy alone")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    if options.what in RIVALS:
        against(partial(strong, budget=options.budget), RIVALS[options.what], seeds)
    else:
        (with_bidding if options.what == "bidding" else under_house_rules)(seeds, options.budget)
    mean, most = 1000 * np.mean(CPU_SECONDS), 1000 * max(CPU_SECONDS)
    print(f"CPU for a move: {mean:.1f} ms on average, {most:.0f} ms at most")


if __name__ == "__main__":
    main()
