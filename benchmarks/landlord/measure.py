"""Measures the bot on seeded deals.

python -m benchmarks.landlord.measure {rule,search,easy,bidding} [--deals N]

Against a rival, each deal is played twice, with the bot as landlord and as both peasants, and nobody bids.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from benchmarks.intervals import wilson
from cards.doudizhu.notation import SPELLINGS, write_move
from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.plays import move_for, values_of
from cards.landlord import rules
from cards.landlord.bot import bidding, playing, simple
from cards.landlord.sight import Sight, sight_of

Player = Callable[[Sight, dict], Values]
"""Chooses a play from what its seat can see, given in our form and in RLCard's."""

CPU_SECONDS: list[float] = []


def read(letters: str) -> Values:
    return () if letters == "pass" else tuple(sorted(SPELLINGS[letter] for letter in letters))


def strong(sight: Sight, _: dict, budget: float = 1) -> Values:
    began = time.process_time()
    chosen = playing.choose(sight, len(sight.history), budget)
    if budget:
        CPU_SECONDS.append(time.process_time() - began)
    return chosen


RIVALS: dict[str, Player] = {
    "rule": lambda _, state: read(DouDizhuRuleAgentV1().step({"raw_obs": state})),
    "search": partial(strong, budget=0),
    "easy": lambda sight, _: simple.choose(sight),
}


def landlord_wins(seed: int, landlord: Player, peasant: Player) -> bool:
    """RLCard's engine is the referee."""
    game = DoudizhuGame()
    game.np_random.seed(seed)
    np.random.seed(seed)  # the rule agent's
    state, mover = game.init_game()
    kitty, history = read(state["seen_cards"]), ()
    while not game.is_over():
        sight = Sight(read(state["current_hand"]), tuple(state["num_cards_left"]), history, kitty)
        history += ((peasant if mover else landlord)(sight, state),)
        state, mover = game.step(write_move(history[-1]))
    return game.winner_id == 0


def print_rate(label: str, count: int, total: int) -> None:
    low, high = wilson(count, total)
    print(f"{label}: {count / total:.3f} ({low:.3f} to {high:.3f}) of {total}")


def against(rival: Player, seeds: range) -> None:
    as_landlord = sum(landlord_wins(seed, strong, rival) for seed in seeds)
    as_peasants = sum(not landlord_wins(seed, rival, strong) for seed in seeds)
    print_rate("as landlord", as_landlord, len(seeds))
    print_rate("as peasants", as_peasants, len(seeds))
    print_rate("both", as_landlord + as_peasants, 2 * len(seeds))


def with_bidding(seeds: range) -> None:
    wins = deals = passed_out = 0
    for seed in seeds:
        rng = Random(seed)
        play = rules.Play(("a", "b", "c"), *rules.deal(rng), first_bidder=0)
        while not play.winning_side:
            hand = play.hands[play.turn]
            if play.landlord is None:
                move = rules.Bid(bidding.bid(values_of(hand), play.bids, seed))
                passed_out += (*play.bids, move.points) == (0, 0, 0)
            else:
                move = move_for(strong(sight_of(play), {}), hand)
            for fact in rules.decide(play, move, rng):
                play = rules.apply(play, fact)
        wins, deals = wins + (play.winning_side == rules.LANDLORD), deals + play.deals
    print_rate("the landlord wins", wins, len(seeds))
    print_rate("passed out", passed_out, deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*RIVALS, "bidding"])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    if options.what == "bidding":
        with_bidding(seeds)
    else:
        against(RIVALS[options.what], seeds)
    mean, most = 1000 * np.mean(CPU_SECONDS), 1000 * max(CPU_SECONDS)
    print(f"CPU for a move: {mean:.0f} ms on average, {most:.0f} ms at most")


if __name__ == "__main__":
    main()
