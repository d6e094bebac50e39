"""Asks the bot about a seat's choices. Each function returns work that holds only what the seat can see."""

import math
from functools import partial

from cards.landlord import rules
from cards.landlord.bot import simple
from cards.landlord.moves import Show
from cards.landlord.sight import Auction, Sight, auction_of, sight_of
from cards.landlord.state import Play
from cards.landlord.wilds import Laid
from gamehall import Move
from gamehall.evaluation import Choice, Evaluation


def strong(play: Play, seat: str, seed: int, budget: float, also: Move | None) -> Evaluation:
    if play.phase == "bidding":
        return partial(_bids, auction_of(play), seed, budget)
    sight = sight_of(play, play.seats.index(seat))
    if play.phase == "doubling":
        return partial(_doubles, sight, seed, budget)
    if play.may_show and also in (None, Show()):
        return partial(_showing_or_plays, sight, seed, budget, also is not None)
    return partial(_plays, sight, seed, budget, None if also is None else (also, rules.read(play, also)))


def easy(play: Play, seat: str) -> Evaluation:
    if play.phase == "bidding":
        return _only(simple.bid(auction_of(play)))
    sight = sight_of(play, play.seats.index(seat))
    return _only(simple.double(sight)) if play.phase == "doubling" else partial(_simple_play, sight)


def for_absentee(play: Play, seat: str, seed: int, budget: float) -> Evaluation:
    """The server never bids or raises the stake for somebody who has gone."""
    if play.phase != "playing":
        return _only(rules.legal(play)[0])
    return partial(_plays, sight_of(play, play.turn), seed, budget, None)


def _only(move: Move) -> Evaluation:
    return partial(tuple, [Choice(move, 0, math.inf)])


def _simple_play(sight: Sight) -> list[Choice]:
    return [Choice(rules.move_of(simple.choose(sight), sight.wild), 0, math.inf)]


# The strong level is imported by the process that searches, which spares the server NumPy and the table of
# plays.


def _bids(auction: Auction, seed: int, budget: float) -> list[Choice]:
    from cards.landlord.bot import bidding  # noqa: PLC0415

    return bidding.bids(auction, seed, budget)


def _doubles(sight: Sight, seed: int, budget: float) -> list[Choice]:
    from cards.landlord.bot import bidding  # noqa: PLC0415

    return bidding.doubles(sight, seed, budget)


def _showing_or_plays(sight: Sight, seed: int, budget: float, has_shown: bool) -> list[Choice]:
    from cards.landlord.bot import bidding  # noqa: PLC0415

    gain = bidding.gain_by_showing(sight, seed, budget)
    if gain > 0:
        return [Choice(Show(), gain)]
    plays = _plays(sight, seed, budget, None)
    show = [Choice(Show(), plays[0].worth + gain, bidding.NOISE)] * has_shown
    return sorted(plays + show, key=lambda choice: -choice.worth)


def _plays(sight: Sight, seed: int, budget: float, also: tuple[Move, Laid | None] | None) -> list[Choice]:
    from cards.landlord.bot import playing  # noqa: PLC0415

    trials = playing.weigh(sight, seed, budget, also[1:] if also else ())
    return trials.choices(
        [
            also[0] if also and laid == also[1] else rules.move_of(laid, sight.wild)
            for laid in trials.candidates
        ]
    )
