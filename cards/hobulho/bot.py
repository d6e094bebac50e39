"""The HOBULHO bot: it counts the cards that it can see, weighs what each would cost, and bluffs."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from cards.hobulho.rules import COPIES, Attack, Judge, Kind, Play, Step, Toss
from gamehall import Move

T = TypeVar("T")

HARM = (1.0, 2.5, 8.0)
"""What taking a card costs a player who has none, one or two of its kind face up."""
WHIM = 0.4
"""Choices that differ by about this much harm are both made at times, so that the bot cannot be read."""


class Rival(Struct, frozen=True):
    """A player as everyone sees them."""

    seat: str
    cards: int
    face_up: tuple[Kind, ...]
    verdicts: tuple[bool, ...]
    honesty: tuple[bool, ...]


class Sight(Struct, frozen=True, kw_only=True):
    """All that the mover knows."""

    step: Step
    hand: tuple[Kind, ...]
    me: Rival
    face_up: tuple[Kind, ...]
    """Everyone's, also of those who are out."""
    opponents: int
    targets: tuple[Rival, ...]
    claimant: Rival | None
    claim: Kind | None
    card: Kind | None
    """The card on the table, after a toss."""


def sight_of(play: Play) -> Sight:
    public = {
        each.seat: Rival(each.seat, len(each.hand), each.face_up, each.verdicts, each.honesty)
        for each in play.players
    }
    pending = play.pending
    return Sight(
        step=play.step,
        hand=play.player(play.mover).hand,
        me=public[play.mover],
        face_up=tuple(card for each in play.players for card in each.face_up),
        opponents=len(play.survivors) - 1,
        targets=tuple(public[seat] for seat in play.targets),
        claimant=public[pending.claim.seat] if pending else None,
        claim=pending.claim.kind if pending else None,
        card=pending.card if pending and play.step is Step.TOSS else None,
    )


def choose(sight: Sight, seed: int) -> Move:
    rng = Random(seed)
    if sight.step is Step.DEFEND and sight.claimant and sight.claim:
        return _pick(_defences(sight, sight.claimant, sight.claim), rng)
    cards = [sight.card] if sight.card else sorted(set(sight.hand))
    attacks = {
        (card, target): _attack_worth(sight, card, target) for card in cards for target in sight.targets
    }
    card, target = _pick(attacks, rng)
    return Attack(target.seat, _claim(sight, card, target, rng), None if sight.card else card)


def _defences(sight: Sight, claimant: Rival, claim: Kind) -> dict[Move, float]:
    odds = _odds(sight, claimant, claim)
    worths: dict[Move, float] = {
        Judge(verdict): sum(
            chance * (_gain(sight, claimant, card) if verdict == (card == claim) else -_harm(sight.me, card))
            for card, chance in odds.items()
        )
        for verdict in (True, False)
    }
    if sight.targets:
        worths[Toss()] = sum(
            chance * max(_attack_worth(sight, card, target) for target in sight.targets)
            for card, chance in odds.items()
        )
    return worths


def _odds(sight: Sight, claimant: Rival, claim: Kind) -> dict[Kind, float]:
    """What the card may be, from the cards not yet seen and how often its claimant has lied."""
    honest = _rate(claimant.honesty, usually=0.4)
    weights = {
        kind: copies * (honest if kind == claim else (1 - honest) / (len(Kind) - 1))
        for kind, copies in _unseen(sight).items()
    }
    total = sum(weights.values())
    return {kind: weight / total for kind, weight in weights.items()}


def _claim(sight: Sight, card: Kind, target: Rival, rng: Random) -> Kind:
    """Lie to the trusting. The best lie names a kind that the target dares not doubt."""
    if rng.random() > _rate(target.verdicts, usually=0.5):
        return card
    lies = [kind for kind in Kind if kind != card]
    plausible = [COPIES - sight.face_up.count(kind) for kind in lies]
    return rng.choices(
        lies, [_harm(target, kind) * left for kind, left in zip(lies, plausible, strict=True)]
    )[0]


def _attack_worth(sight: Sight, card: Kind, target: Rival) -> float:
    """The card is about as likely to come back as to stay."""
    return (_gain(sight, target, card) - _harm(sight.me, card)) / 2


def _gain(sight: Sight, rival: Rival, card: Kind) -> float:
    return _harm(rival, card) / sight.opponents


def _harm(player: Rival, card: Kind) -> float:
    """A taker must attack, so with an empty hand any card is fatal."""
    return HARM[player.face_up.count(card)] if player.cards else HARM[-1]


def _unseen(sight: Sight) -> dict[Kind, int]:
    seen = Counter((*sight.hand, *sight.face_up))
    return {kind: COPIES - seen[kind] for kind in Kind}


def _rate(record: Sequence[bool], usually: float) -> float:
    """How often something has been true, as if two usual cases had come before."""
    return (sum(record) + 2 * usually) / (len(record) + 2)


def _pick(worths: Mapping[T, float], rng: Random) -> T:
    return rng.choices(list(worths), [math.exp(worth / WHIM) for worth in worths.values()])[0]
