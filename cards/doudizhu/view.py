"""What players and watchers are shown of a game of Dou Dizhu."""

from typing import Literal

from cards.doudizhu.rules import Play
from cards.doudizhu_kit.view import LastPlay
from gamehall import Wire
from gamehall.cards import Hand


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
    phase: Literal["playing"] = "playing"
    """There is no bidding."""
    deal_number: int = 1
    """Always 1."""
    deals: int = 1
    """A match is one deal."""
    sheet: tuple[dict[str, int], ...] = ()
    """Always empty, since this edition scores no points."""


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
