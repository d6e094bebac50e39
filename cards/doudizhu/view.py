"""What players and watchers are shown of a game of Dou Dizhu."""

from cards.doudizhu.rules import Passed, Play, Played
from gamehall import Event, Fact, Wire
from gamehall.cards import Hand


class LastPlay(Wire, frozen=True):
    """The play to beat."""

    seat: str
    """Who made it."""
    cards: Hand
    """Lowest first."""
    card_type: int
    """Its type, as the rules number them."""


class View(Wire, frozen=True):
    """A game of the endgame edition."""

    hand: Hand
    """Your cards, lowest first. A watcher has none."""
    counts: dict[str, int]
    """How many cards each seat holds, in the order of play."""
    last_play: LastPlay | None
    """The play to beat, or null when the mover leads."""
    passed: tuple[str, ...]
    """The seats that have passed since that play."""
    hands: dict[str, Hand] | None = None
    """Every seat's cards, in a replay alone."""


class PlayEvent(Event, frozen=True, tag="play"):
    """Somebody played."""

    cards: Hand
    """Lowest first."""
    card_type: int
    """Its type, as the rules number them."""


class PassEvent(Event, frozen=True, tag="pass"):
    """Somebody passed."""


def public(play: Play) -> View:
    lead = play.lead
    return View(
        hand=(),
        counts={player.seat: len(player.hand) for player in play.players},
        last_play=LastPlay(play.players[lead.player].seat, lead.cards, lead.combination.kind)
        if lead
        else None,
        passed=tuple(player.seat for player in play.players if player.has_passed),
    )


def event(fact: Fact) -> Event | None:
    match fact:
        case Played(seat, cards, combination):
            return PlayEvent(seat, cards, combination.kind)
        case Passed(seat):
            return PassEvent(seat)
    return None
