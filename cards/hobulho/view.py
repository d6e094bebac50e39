"""What players and watchers are shown of a game of HOBULHO."""

from msgspec.structs import replace

from cards.hobulho import rules
from cards.hobulho.rules import Downfall, Exchange, Kind, Play, Step
from gamehall import Event, Fact, Wire


class ShownClaim(Wire, frozen=True):
    """What somebody said of a card as they handed it over."""

    seat: str
    """Who said it."""
    target: str
    """Who was handed the card."""
    claim: Kind
    """What they said that it is."""


class Pending(Wire, frozen=True):
    """The card that lies face down on the table."""

    path: tuple[ShownClaim, ...]
    """Every claim made about it, the latest last."""
    seen_by: tuple[str, ...]
    """The seats that know it."""
    card: Kind | None
    """What it is, or null unless you have seen it."""


class Reveal(Wire, frozen=True):
    """A card that was judged and turned up."""

    path: tuple[ShownClaim, ...]
    """Every claim made about it, the judged one last."""
    verdict: bool
    """Whether the defender believed that claim."""
    card: Kind
    """What it was."""
    taker: str
    """Who took it face up."""


class ShownPlayer(Wire, frozen=True):
    """A player as the whole table sees them."""

    seat: str
    """Their seat."""
    count: int
    """How many cards they hold."""
    face_up: tuple[Kind, ...]
    """The cards that they have taken, the latest last."""
    out: Downfall | None
    """Why they are out, or null while they play."""


class View(Wire, frozen=True):
    """A game of HOBULHO."""

    hand: tuple[Kind, ...]
    """Your cards, in alphabetical order. A watcher has none."""
    step: Step
    """What the mover must do: `attack` with a card, `defend`, or hand the card on after a `toss`."""
    players: tuple[ShownPlayer, ...]
    """Everybody who was dealt in, in joining order."""
    targets: tuple[str, ...]
    """The seats to which the mover could hand a card, or hand this one on."""
    pending: Pending | None
    """The card on the table, if there is one."""
    reveal: Reveal | None
    """The card just judged, until the next attack."""
    hands: dict[str, tuple[Kind, ...]] | None = None
    """Every seat's cards, in a replay alone."""


class AttackEvent(Event, frozen=True, tag="attack"):
    """Somebody handed a card over, face down."""

    target: str
    """Who must now judge it or toss it."""
    claim: Kind
    """What they were told that it is."""
    after_toss: bool
    """Whether it is the card that was already on the table."""


class TossEvent(Event, frozen=True, tag="toss"):
    """The defender looked at the card, and must hand it on."""


class JudgeEvent(Event, frozen=True, tag="judge"):
    """The defender judged the latest claim, and the card was turned up."""

    verdict: bool
    """Whether they believed it."""
    card: Kind
    """What the card was."""
    taker: str
    """Who took it face up."""


class DiscardEvent(Event, frozen=True, tag="discard"):
    """The card on the table left the game unseen, because somebody left."""


class OutEvent(Event, frozen=True, tag="out"):
    """Somebody is out of the game."""

    reason: Downfall
    """Why."""


EVENTS = (AttackEvent, TossEvent, JudgeEvent, DiscardEvent, OutEvent)


def public(play: Play) -> View:
    pending, exchange = play.pending, play.exchange
    judged = exchange.judged if exchange else None
    return View(
        hand=(),
        step=play.step,
        players=tuple(
            [ShownPlayer(each.seat, len(each.hand), each.face_up, each.downfall) for each in play.players]
        ),
        targets=tuple(play.targets),
        pending=Pending(_path(pending), play.seen_by, None) if pending else None,
        reveal=Reveal(_path(exchange), judged.verdict, judged.card, judged.taker)
        if exchange and judged
        else None,
    )


def with_card(view: View, play: Play) -> View:
    """For those who may know the card on the table."""
    if view.pending is None or play.pending is None:
        return view
    return replace(view, pending=replace(view.pending, card=play.pending.card))


def event(fact: Fact) -> Event | None:
    match fact:
        case rules.Attacked(claim) | rules.HandedOn(claim):
            return AttackEvent(claim.seat, claim.target, claim.kind, isinstance(fact, rules.HandedOn))
        case rules.Tossed(seat):
            return TossEvent(seat)
        case rules.Judged(seat, verdict, card, taker):
            return JudgeEvent(seat, verdict, card, taker)
        case rules.Discarded():
            return DiscardEvent(None)
        case rules.WentOut(seat, downfall):
            return OutEvent(seat, downfall)
    return None


def _path(exchange: Exchange) -> tuple[ShownClaim, ...]:
    return tuple([ShownClaim(claim.seat, claim.target, claim.kind) for claim in exchange.path])
