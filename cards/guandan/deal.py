"""One deal's state, its facts, and what each fact changes. Players are numbered in the order of play."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from cards.guandan.cards import PLAYERS, in_order, partner_of
from cards.guandan.combinations import Combination, Reading
from cards.guandan.ladder import Ladder
from cards.guandan.tribute import Tribute
from gamehall import Fact, cards
from gamehall.cards import Card, Hand, without


class Step(Struct, frozen=True, array_like=True):
    """A play, or with no cards a pass."""

    player: int
    cards: Hand = ()
    reading: Reading | None = None


class Deal(Struct, frozen=True):
    hands: tuple[Hand, ...]
    level: int
    ladder: Ladder
    """As it stood when the cards were dealt."""
    mover: int
    tribute: Tribute | None = None
    earlier: tuple[Step, ...] = ()
    """The moves of the finished tricks."""
    trick: tuple[Step, ...] = ()
    """The moves since the latest lead."""
    out: tuple[int, ...] = ()

    @property
    def stage(self) -> Literal["tribute", "return", "playing"]:
        if self.tribute and self.tribute.yet_to_pay:
            return "tribute"
        return "return" if self.tribute and self.tribute.yet_to_return else "playing"

    @property
    def history(self) -> tuple[Step, ...]:
        return self.earlier + self.trick

    @property
    def top(self) -> Step | None:
        """The trick's latest play."""
        return next((step for step in reversed(self.trick) if step.cards), None)

    @property
    def to_beat(self) -> Combination | None:
        top = self.top
        return Combination(top.reading, top.cards) if top and top.reading else None

    @property
    def is_over(self) -> bool:
        return any(partner_of(player) in self.out for player in self.out)


class Dealt(cards.Dealt[Deal], frozen=True, tag="dealt"):
    pass


class Gave(Fact, frozen=True, tag="give", rename="camel"):
    """Somebody paid tribute, or returned a card for it."""

    seat: str
    """Who gave."""
    cards: Hand
    """The one card."""
    returned_to: str | None
    """The payer who gets it back, or null for a tribute."""


class Played(Fact, frozen=True, tag="play"):
    """Somebody played."""

    seat: str
    """Who played."""
    cards: Hand
    """In the order of the values that they stand for."""
    reading: Reading = field(name="as")
    """What they were played as."""


class Passed(Fact, frozen=True, tag="pass"):
    """Somebody passed."""

    seat: str
    """Who passed."""


class WentOut(Fact, frozen=True, tag="out"):
    """Somebody has played their last card."""

    seat: str
    """Who is out."""
    place: int
    """From 1."""


def apply(deal: Deal, seats: Sequence[str], fact: Fact) -> Deal:
    match fact:
        case Gave(seat, (card,), returned_to) if deal.tribute:
            give = _return if returned_to else _pay
            return give(deal, deal.tribute, seats.index(seat), card)
        case Played(seat, played, reading):
            player = seats.index(seat)
            return _step(_moved(deal, played, player, None), Step(player, played, reading))
        case Passed(seat):
            return _step(deal, Step(seats.index(seat)))
        case WentOut(seat):
            return replace(deal, out=(*deal.out, seats.index(seat)))
    return deal


def _pay(deal: Deal, tribute: Tribute, payer: int, card: Card) -> Deal:
    """A tribute lies on the table until every payer has paid, since only then is its receiver known."""
    tribute = tribute.after_paying(payer, card, deal.level)
    deal = _moved(deal, (card,), payer, None)
    for each in tribute.payments:
        if each.paid and each.receiver is not None:
            deal = _moved(deal, (each.paid,), None, each.receiver)
    return replace(deal, tribute=tribute, mover=tribute.leader)


def _return(deal: Deal, tribute: Tribute, receiver: int, card: Card) -> Deal:
    deal = _moved(deal, (card,), receiver, tribute.yet_to_return[receiver])
    return replace(deal, tribute=tribute.after_returning(receiver, card))


def _moved(deal: Deal, moved: Hand, source: int | None, target: int | None) -> Deal:
    """The deal with cards moved from one hand to another. None is the table."""
    hands = list(deal.hands)
    if source is not None:
        hands[source] = without(hands[source], moved)
    if target is not None:
        hands[target] = in_order(hands[target] + moved, deal.level)
    return replace(deal, hands=tuple(hands))


def _step(deal: Deal, step: Step) -> Deal:
    """The turn goes to the next who holds cards. The trick ends if it reaches the latest play's maker."""
    deal = replace(deal, trick=(*deal.trick, step))
    maker, mover = (deal.top or step).player, step.player
    while (mover := (mover + 1) % PLAYERS) != maker:
        if deal.hands[mover]:
            return replace(deal, mover=mover)
    return replace(
        deal, mover=maker if deal.hands[maker] else partner_of(maker), earlier=deal.history, trick=()
    )
