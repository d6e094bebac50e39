"""One game of HOBULHO: its state, its moves, and the facts that they cause."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from gamehall import Fact, Move, Refusal

COPIES = 10
HAND_SIZE = 8
FATAL = 3
"""This many face-up cards of one kind put a player out."""


class Kind(StrEnum):
    CAKE = "cake"
    DURIAN = "durian"
    EGGPLANT = "eggplant"
    INSECT = "insect"
    MINT = "mint"
    PIZZA = "pizza"


DECK = tuple(kind for kind in Kind for _ in range(COPIES))


class Step(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    TOSS = "toss"


class Downfall(StrEnum):
    THREE_OF_A_KIND = "three_of_a_kind"
    EMPTY_HAND = "empty_hand"
    EXITED = "exited"


class Attack(Move, frozen=True):
    """Hand a card over face down, and say what it is."""

    target: str
    """The seat that gets it."""
    claim: Kind
    """What you say that it is, truthfully or not."""
    card: Kind | None = None
    """A card of your hand. Leave it out after a toss, when it is the one on the table."""


class Judge(Move, frozen=True):
    """Judge the latest claim, and turn the card up."""

    verdict: bool
    """True to believe it, false to call it a bluff."""


class Toss(Move, frozen=True):
    """Look at the card instead of judging. Your next move hands it on."""


class Claim(Struct, frozen=True):
    seat: str
    target: str
    kind: Kind


class Attacked(Fact, frozen=True, tag="attacked"):
    claim: Claim
    card: Kind


class Tossed(Fact, frozen=True, tag="tossed"):
    seat: str
    card: Kind


class HandedOn(Fact, frozen=True, tag="handed_on"):
    claim: Claim


class Judged(Fact, frozen=True, tag="judged"):
    seat: str
    verdict: bool
    card: Kind
    taker: str


class Discarded(Fact, frozen=True, tag="discarded"):
    """The card on the table leaves the game unseen."""


class WentOut(Fact, frozen=True, tag="went_out"):
    seat: str
    downfall: Downfall


class GotAttack(Fact, frozen=True, tag="got_attack"):
    seat: str


class Player(Struct, frozen=True):
    seat: str
    hand: tuple[Kind, ...]
    face_up: tuple[Kind, ...] = ()
    downfall: Downfall | None = None
    bluffs_made: int = 0
    bluffs_caught: int = 0
    """Other players' bluffs that this one called."""
    right_judgements: int = 0
    verdicts: tuple[bool, ...] = ()
    honesty: tuple[bool, ...] = ()
    """For each of their claims whose card was turned up, whether it was true."""
    place: int = 0
    """Once they are out, how many were still in with them. Release 0.1.0 did not store it."""


class Exchange(Struct, frozen=True):
    """One card on its way round the table, with every claim made about it."""

    card: Kind
    path: tuple[Claim, ...]
    judged: Judged | None = None

    @property
    def claim(self) -> Claim:
        return self.path[-1]

    @property
    def parties(self) -> tuple[str, str]:
        return self.claim.seat, self.claim.target

    @property
    def claimants(self) -> tuple[str, ...]:
        return tuple(claim.seat for claim in self.path)


class Play(Struct, frozen=True):
    players: tuple[Player, ...]
    mover: str
    step: Step = Step.ATTACK
    turns: int = 0
    exchange: Exchange | None = None
    """The one under way, or else the one just finished."""

    def player(self, seat: str) -> Player:
        return next(player for player in self.players if player.seat == seat)

    @property
    def survivors(self) -> list[str]:
        return [player.seat for player in self.players if player.downfall is None]

    @property
    def pending(self) -> Exchange | None:
        return None if self.step is Step.ATTACK else self.exchange

    @property
    def seen_by(self) -> tuple[str, ...]:
        """Who knows the card on the table."""
        if self.pending is None:
            return ()
        return self.pending.claimants + ((self.mover,) if self.step is Step.TOSS else ())

    @property
    def targets(self) -> list[str]:
        """To whom the mover could hand a card, or hand this one on."""
        return [seat for seat in self.survivors if seat != self.mover and seat not in self.seen_by]


def legal(play: Play) -> Iterator[Move]:
    if play.step is Step.DEFEND:
        yield from (Judge(True), Judge(False))
        if play.targets:
            yield Toss()
        return
    cards: list[Kind | None] = [None] if play.pending else [*dict.fromkeys(play.player(play.mover).hand)]
    for card, target, claim in product(cards, play.targets, Kind):
        yield Attack(target, claim, card)


def decide(play: Play, move: Move) -> Iterator[Fact]:
    """The facts that the mover's move causes."""
    if isinstance(move, Attack):
        yield _attack(play, move)
    elif play.pending is None:
        raise Refusal("illegal_move", "there is no card to judge or toss: it is your turn to attack")
    elif play.step is Step.TOSS:
        raise Refusal("illegal_move", "you have seen the card, so you must hand it on")
    elif isinstance(move, Judge):
        yield from _judge(play, play.pending, move.verdict)
    elif play.targets:
        yield Tossed(play.mover, play.pending.card)
    else:
        raise Refusal("illegal_move", "everyone else has seen this card, so you must judge it")


def after_exit(play: Play, seat: str) -> Iterator[Fact]:
    if seat not in play.survivors:
        return
    out = WentOut(seat, Downfall.EXITED)
    yield out
    play = apply(play, out)
    if pending := play.pending:
        is_stranded = play.step is Step.TOSS and not play.targets
        if seat in pending.parties or is_stranded:
            yield Discarded()
            yield from _pass_attack(play, seat if seat in pending.parties else play.mover)
    elif seat == play.mover:
        yield from _pass_attack(play, seat)


def _attack(play: Play, move: Attack) -> Attacked | HandedOn:
    if play.step is Step.DEFEND:
        raise Refusal("illegal_move", "judge the card, or toss it before you hand it on")
    if move.target in play.seen_by and move.target != play.mover:
        raise Refusal("illegal_move", "that player has already seen the card")
    if move.target not in play.targets:
        raise Refusal("illegal_move", "the card must go to another player who is still in the game")
    claim = Claim(play.mover, move.target, move.claim)
    if pending := play.pending:
        if move.card not in (None, pending.card):
            raise Refusal("illegal_move", "after a toss you hand on the same card")
        return HandedOn(claim)
    if move.card is None:
        raise Refusal("invalid_message", "%(field)s is required", field="card")
    if move.card not in play.player(play.mover).hand:
        raise Refusal("illegal_move", "you do not hold that card")
    return Attacked(claim, move.card)


def _judge(play: Play, pending: Exchange, verdict: bool) -> Iterator[Fact]:
    is_right = verdict == (pending.claim.kind == pending.card)
    judged = Judged(play.mover, verdict, pending.card, pending.claim.seat if is_right else play.mover)
    yield judged
    play = apply(play, judged)
    if play.player(judged.taker).face_up.count(judged.card) >= FATAL:
        out = WentOut(judged.taker, Downfall.THREE_OF_A_KIND)
        yield out
        play = apply(play, out)
    yield from _pass_attack(play, judged.taker)


def _pass_attack(play: Play, seat: str) -> Iterator[Fact]:
    """Give the attack to this seat, or to whoever it falls to, putting out each who has no card for it."""
    while len(play.survivors) > 1:
        if seat not in play.survivors:
            seat = _heir(play, seat)
        if play.player(seat).hand:
            yield GotAttack(seat)
            return
        out = WentOut(seat, Downfall.EMPTY_HAND)
        yield out
        play = apply(play, out)


def _heir(play: Play, fallen: str) -> str:
    """The other party of the fallen player's exchange, or else the next survivor after them."""
    parties = play.exchange.parties if play.exchange and fallen in play.exchange.parties else ()
    seats = [player.seat for player in play.players]
    index = seats.index(fallen)
    return next(seat for seat in (*parties, *seats[index:], *seats[:index]) if seat in play.survivors)


def apply(play: Play, fact: Fact) -> Play:
    match fact:
        case Attacked(claim, card):
            hand = list(play.player(claim.seat).hand)
            hand.remove(card)
            return _claimed(_change(play, claim.seat, hand=tuple(hand)), Exchange(card, (claim,)))
        case HandedOn(claim) if play.exchange:
            return _claimed(play, replace(play.exchange, path=(*play.exchange.path, claim)))
        case Tossed():
            return replace(play, step=Step.TOSS, turns=play.turns + 1)
        case Judged() if play.exchange:
            return _after_verdict(play, play.exchange, fact)
        case Discarded():
            return replace(play, step=Step.ATTACK)
        case WentOut(seat, downfall):
            return _change(play, seat, downfall=downfall, place=len(play.survivors))
        case GotAttack(seat):
            return replace(play, mover=seat, turns=play.turns + 1)
    return play


def _claimed(play: Play, exchange: Exchange) -> Play:
    claim = exchange.claim
    bluffs = play.player(claim.seat).bluffs_made + (claim.kind != exchange.card)
    players = _change(play, claim.seat, bluffs_made=bluffs).players
    return Play(players, claim.target, Step.DEFEND, play.turns + 1, exchange)


def _after_verdict(play: Play, exchange: Exchange, judged: Judged) -> Play:
    play = _change(play, judged.taker, face_up=(*play.player(judged.taker).face_up, judged.card))
    play = _change(play, judged.seat, verdicts=(*play.player(judged.seat).verdicts, judged.verdict))
    for claim in exchange.path:
        play = _change(
            play, claim.seat, honesty=(*play.player(claim.seat).honesty, claim.kind == judged.card)
        )
    if judged.taker != judged.seat:
        judge = play.player(judged.seat)
        caught = judge.bluffs_caught + (not judged.verdict)
        play = _change(play, judge.seat, right_judgements=judge.right_judgements + 1, bluffs_caught=caught)
    return replace(play, mover=judged.taker, step=Step.ATTACK, exchange=replace(exchange, judged=judged))


def _change(play: Play, seat: str, **changes: object) -> Play:
    players = (replace(player, **changes) if player.seat == seat else player for player in play.players)
    return replace(play, players=tuple(players))
