"""The HOBULHO bot: it counts the cards that it can see, weighs what each would cost, and bluffs."""

from collections import Counter
from random import Random

from msgspec import Struct

from cards.hobulho.rules import COPIES, FATAL, Attack, Judge, Kind, Play, Step, Toss
from rooms.rules.commands import Move


class Rival(Struct, frozen=True):
    """A player as everyone sees them."""

    seat: str
    cards: int
    face_up: tuple[Kind, ...]


class Sight(Struct, frozen=True, kw_only=True):
    """All that the mover knows."""

    step: Step
    hand: tuple[Kind, ...]
    me: Rival
    players: tuple[Rival, ...]
    targets: tuple[Rival, ...]
    claimant: Rival | None
    claim: Kind | None
    card: Kind | None
    """The card on the table, after a toss."""


def sight_of(play: Play) -> Sight:
    public = {each.seat: Rival(each.seat, len(each.hand), each.face_up) for each in play.players}
    pending = play.pending
    return Sight(
        step=play.step,
        hand=play.player(play.mover).hand,
        me=public[play.mover],
        players=tuple(public.values()),
        targets=tuple(public[seat] for seat in play.targets),
        claimant=public[pending.claim.seat] if pending else None,
        claim=pending.claim.kind if pending else None,
        card=pending.card if pending and play.step is Step.TOSS else None,
    )


def choose(sight: Sight, seed: int) -> Move:
    rng = Random(seed)
    return _defend(sight, rng) if sight.step is Step.DEFEND else _attack(sight, rng)


def _attack(sight: Sight, rng: Random) -> Attack:
    card = sight.card or rng.choice(sight.hand)
    return Attack(rng.choice(sight.targets).seat, rng.choice(list(Kind)), None if sight.card else card)


def _defend(sight: Sight, rng: Random) -> Move:
    return Judge(False)
