"""Plays and passes as the table is shown them."""

from msgspec import field

from cards.doudizhu_kit.plays import Passed, Played
from gamehall import Event, Fact, Wire
from gamehall.cards import Hand


class Reading(Wire, frozen=True):
    """What a play with wild cards is taken to be."""

    type: int
    """Its `cardType`."""
    rank: int
    """The value that decides: that of the set, or the highest of a run or a plane."""


class LastPlay(Wire, frozen=True, omit_defaults=True):
    """The play to beat."""

    seat: str
    """Who made it."""
    cards: Hand
    """Lowest first. With `as`, each wild card lies where it stands, and extra cards come last."""
    card_type: int
    """Its type, as the rules number them."""
    reading: Reading | None = field(default=None, name="as")
    """Only in a deal with wild cards."""


class PlayEvent(Event, frozen=True, tag="play", omit_defaults=True):
    """Somebody played."""

    cards: Hand
    """Lowest first. With `as`, each wild card lies where it stands, and extra cards come last."""
    card_type: int
    """Its type, as the rules number them."""
    reading: Reading | None = field(default=None, name="as")
    """Only in a deal with wild cards."""


class PassEvent(Event, frozen=True, tag="pass"):
    """Somebody passed."""


def event(fact: Fact) -> Event | None:
    match fact:
        case Played(seat, cards, made, shape):
            return PlayEvent(seat, cards, made.kind, Reading(made.kind, made.rank) if shape else None)
        case Passed(seat):
            return PassEvent(seat)
    return None
