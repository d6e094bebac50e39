"""How well the strong bot plays Hearts, Spades and Oh Hell: `python -m benchmarks.tricks --help`.

Each deal is played twice on the same cards: with the bot in one seat (or side) among the rivals, and by
rivals alone. The difference from the rival who held the bot's cards is free of much of the luck of the deal.
OpenSpiel's ISMCTS is slow, so it plays each deal once, and its figure is the mean of the other three seats.
"""

import argparse
import statistics
from collections.abc import Callable, Iterator

from benchmarks.intervals import interval
from benchmarks.timed_bot import TimedBot
from cards.hearts.game import GAME as HEARTS
from cards.ohhell.game import GAME as OH_HELL
from cards.spades.game import GAME as SPADES
from gamehall import Move
from gamehall.testing import Sitting
from tests.harness.open_spiel import Mirror

GAMES = {game.id: game for game in (HEARTS, SPADES, OH_HELL)}
SEATS = ("north", "east", "south", "west")
Player = Callable[[Sitting, str, Mirror | None], Move]


RIVALS: dict[str, Player] = {
    "random": lambda sitting, seat, _: sitting.rng.choice(sitting.game.legal(sitting.table, seat)),
    "easy": TimedBot(budget=0),
    "ismcts": lambda _, __, mirror: mirror.ismcts_move(simulations=1000),
}


def play(game_id: str, number: int, players: dict[str, Player], is_mirrored: bool) -> dict[str, int]:
    """One deal's points. Hearts passes in three deals of four, and Oh Hell deals 10 to 7 cards."""
    options = {
        # OpenSpiel gives one card at a time, so against it nobody passes.
        "hearts": {"passing": number % 4 < 3 and not is_mirrored},
        "ohhell": {"maxCards": 10 - number // 4 % 4},
    }.get(game_id, {})
    sitting = Sitting(GAMES[game_id], *SEATS, seed=number, least=4, deals=1, **options).begin()
    mirror = Mirror(sitting.game, sitting.play, seed=number) if is_mirrored else None
    while not sitting.play.sheet:
        if movers := sitting.game.to_move(sitting.table):
            move = players[movers[0]](sitting, movers[0], mirror)
            sitting.send(movers[0], move)
            if mirror:
                mirror.follow(move)
        else:
            sitting.wait(1)
    return sitting.play.sheet[0]


def measure(game_id: str, rival: str, deals: range, budget: float) -> Iterator[str]:
    """The figures so far, after every 25 deals and at the end."""
    bot, ours, theirs = TimedBot(budget), [], []
    rivals, is_ismcts = dict.fromkeys(SEATS, RIVALS[rival]), rival == "ismcts"
    for number in deals:
        seat = SEATS[number % 4]
        # Sitting.begin makes partners of the first two and of the last two.
        side = [seat, SEATS[number % 4 ^ 1]] if game_id == "spades" else [seat]
        points = play(game_id, number, rivals | dict.fromkeys(side, bot), is_ismcts)
        ours.append(points[seat])
        if is_ismcts:
            theirs.append(statistics.mean(points[other] for other in SEATS if other != seat))
        else:
            theirs.append(play(game_id, number, rivals, is_mirrored=False)[seat])
        if len(ours) % 25 == 0 or number == deals[-1]:
            gaps = [own - other for own, other in zip(ours, theirs, strict=True)]
            yield (
                f"{game_id}, {len(ours)} deals: the bot {interval(ours)}, {rival} {interval(theirs)}, "
                f"difference {interval(gaps)}. {bot.cost}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("rival", choices=RIVALS)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--budget", type=float, default=1)
    asked = parser.parse_args()
    if (asked.game, asked.rival) == ("spades", "ismcts"):
        parser.error("OpenSpiel cannot search Spades")
    deals = range(asked.first_seed, asked.first_seed + asked.deals)
    for line in measure(asked.game, asked.rival, deals, asked.budget):
        print(line, flush=True)


if __name__ == "__main__":
    main()
