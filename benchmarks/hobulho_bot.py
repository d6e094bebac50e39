"""How often the HOBULHO bot wins: `python -m benchmarks.hobulho_bot [games]`."""

import sys
from collections.abc import Callable
from random import Random

from benchmarks.intervals import wilson
from cards.hobulho import bot, dealing, rules
from cards.hobulho.rules import Attack, Judge, Kind, Play, Step
from gamehall.moves import Move

Strategy = Callable[[Play, Random], Move]


def our_bot(play: Play, rng: Random) -> Move:
    return bot.choose(bot.sight_of(play), rng.getrandbits(64))


def fixed_habits(truthful: float, trusting: float) -> Strategy:
    """Any card, with these chances of telling the truth and of believing."""

    def move(play: Play, rng: Random) -> Move:
        if play.step is Step.DEFEND:
            return Judge(rng.random() < trusting)
        card = rng.choice(play.player(play.mover).hand)
        claim = card if rng.random() < truthful else rng.choice([kind for kind in Kind if kind != card])
        return Attack(rng.choice(play.targets), claim, card)

    return move


RIVALS = {
    "random legal moves": fixed_habits(1 / len(Kind), 0.5),
    "always honest, always believes": fixed_habits(1, 1),
    "always lies, always doubts": fixed_habits(0, 0),
    "a coin for the truth and for the verdict": fixed_habits(0.5, 0.5),
}


def bot_wins(rival: Strategy, number: int) -> bool:
    """Each deal is played twice, with the sides swapped."""
    play, rng = dealing.deal(["0", "1"], Random(number // 2)), Random(f"moves {number}")
    bot_seat = str(number % 2)
    while len(play.survivors) > 1:
        move = (our_bot if play.mover == bot_seat else rival)(play, rng)
        for fact in list(rules.decide(play, move)):
            play = rules.apply(play, fact)
    return play.survivors == [bot_seat]


def main(games: int) -> None:
    for name, rival in RIVALS.items():
        wins = sum(bot_wins(rival, number) for number in range(games))
        low, high = wilson(wins, games)
        print(f"{name}: {wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
