"""What players and watchers are shown of a match of Guandan."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import field

from cards.guandan.combinations import Reading
from cards.guandan.deal import Deal, Dealt, Step
from cards.guandan.rules import Match, ladder_of
from gamehall import Event, Wire
from gamehall.cards import Card, CardView, Hand


class LaidPlay(Wire, frozen=True):
    """A play on the table."""

    seat: str
    """Who made it."""
    cards: Hand
    """In the order of the values that they stand for."""
    reading: Reading = field(name="as")
    """What they were played as."""


class TributeView(Wire, frozen=True):
    """One payer's tribute, as far as it has gone."""

    seat: str
    """The payer."""
    paid: Card | None
    """Null until it is paid, and for a refusal."""
    to: str | None
    """The receiver, once every payer has paid."""
    returned: Card | None
    """What the receiver gave back."""


class GuandanView(CardView, frozen=True, kw_only=True):
    """A match of Guandan."""

    phase: Literal["tribute", "return", "playing", "paused"]
    """Nobody moves while it is `paused`, which it is briefly after a deal."""
    level: int
    """The value of this deal's level card. Its hearts are wild."""
    levels: dict[str, int]
    """The level of each seat's side, with a finished deal's gain."""
    climbers: list[str]
    """The seats whose own level this deal is played at: the winners of the deal before, or at first all."""
    failures: dict[str, int]
    """With `backToTwo`, how often each seat's side has failed to pass A."""
    is_passed: bool
    """Whether the winners of this deal have passed A, which ends the match."""
    last_play: LaidPlay | None
    """The play to beat, or null when the mover leads."""
    plays: list[LaidPlay]
    """The plays that lie in front of their seats, oldest first."""
    passed: list[str]
    """The seats whose latest move since the last lead was a pass."""
    out: list[str]
    """The seats that have played all their cards, in that order."""
    tributes: list[TributeView]
    """One for each payer of this deal."""
    is_refused: bool
    """Whether the payers held both big jokers, and so paid nothing."""
    is_opening: bool
    """Whether the first lead of this deal is still to come."""


class DealEvent(Event, frozen=True, tag="deal"):
    """The cards were dealt for a deal after the first."""

    deal_number: int
    """From 2."""
    level: int
    """The value of its level card."""
    is_refused: bool
    """Whether the tribute is refused."""


def deal_event(fact: Dealt) -> DealEvent:
    return DealEvent(None, fact.number, fact.deal.level, _is_refused(fact.deal))


def public(play: Match, shared: dict[str, Any]) -> GuandanView:
    seats, deal, ladder = play.seats, play.deal, ladder_of(play)
    latest = {step.player: step for step in deal.trick}
    shown = [step for step in deal.trick if latest[step.player] is step and step.player != deal.mover]
    return GuandanView(
        **shared,
        phase="paused" if play.is_scored else deal.stage,
        level=deal.level,
        levels={seat: ladder.levels[player % 2] for player, seat in enumerate(seats)},
        climbers=[seat for player, seat in enumerate(seats) if deal.ladder.winners in (None, player % 2)],
        failures={seat: ladder.failures[player % 2] for player, seat in enumerate(seats)},
        is_passed=ladder.is_passed,
        last_play=_laid(seats, deal.top) if deal.top else None,
        plays=[laid for step in shown if (laid := _laid(seats, step))],
        passed=[seats[step.player] for step in shown if not step.cards],
        out=[seats[player] for player in deal.out],
        tributes=[
            TributeView(
                seats[each.payer],
                each.paid,
                None if each.receiver is None else seats[each.receiver],
                each.returned,
            )
            for each in (deal.tribute.payments if deal.tribute else ())
        ],
        is_refused=_is_refused(deal),
        is_opening=not deal.history,
    )


def _laid(seats: Sequence[str], step: Step) -> LaidPlay | None:
    return LaidPlay(seats[step.player], step.cards, step.reading) if step.reading else None


def _is_refused(deal: Deal) -> bool:
    return deal.tribute is not None and deal.tribute.is_refused
