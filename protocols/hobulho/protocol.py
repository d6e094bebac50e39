"""HOBULHO's messages on the room server, as they are spelt on the wire."""

from typing import Literal

from cards.hobulho.rules import Downfall, Kind
from gamehall.fields import Name, Wire
from rooms.room_server.extension import AskedMove
from rooms.room_server.protocol import Notice, Reply, State

Phase = Literal["ATTACK", "DEFEND", "TOSS", "ENDED"]


class AskedAttack(AskedMove, frozen=True):
    target_id: Name
    claim: Kind
    card: Kind | None = None


class AskedJudge(AskedMove, frozen=True):
    verdict: bool


class Looked(Reply, frozen=True):
    card: Kind | None = None


class AttackNotice(Notice, frozen=True):
    """A card has been handed over."""

    event = "HOBULHO-attack-notify"
    action: Literal["ATTACK", "DEFEND::TOSS::ATTACK"]
    user_id: str
    target_id: str
    claim: Kind


class TossNotice(Notice, frozen=True):
    """The defender has looked at the card."""

    event = "HOBULHO-toss-notify"
    user_id: str


class JudgeNotice(Notice, frozen=True):
    """A verdict, with the card revealed."""

    event = "HOBULHO-judge-notify"
    action: Literal["DEFEND::JUDGE"]
    user_id: str
    verdict: bool
    card: Kind
    taker_id: str


class EndNotice(Notice, frozen=True):
    """Follows a game's final state."""

    event = "HOBULHO-end-notify"
    winner_id: str | None
    match_id: str


class PlayerView(Wire, frozen=True):
    user_id: str
    name: str
    card_count: int
    face_up: dict[Kind, int]
    is_out: bool
    out_reason: Downfall | None
    is_online: bool
    is_bot: bool
    is_autoplay: bool
    stats: dict[str, int] | None
    """Only at the end, since a count of bluffs would give the card on the table away."""


class ClaimView(Wire, frozen=True):
    user_id: str
    target_id: str
    claim: Kind


class Pending(Wire, frozen=True):
    attacker_id: str
    defender_id: str
    claim: Kind
    seen_by: tuple[str, ...]
    card: Kind | None
    path: tuple[ClaimView, ...]


class Reveal(Wire, frozen=True):
    """The latest judgement, until the next attack."""

    path: tuple[ClaimView, ...]
    verdict: bool
    card: Kind
    taker_id: str


class GameState(State, frozen=True):
    """The game as this member may see it, after every change."""

    event = "HOBULHO-state-notify"
    phase: Phase
    turn_user_id: str | None
    deadline: int | None
    hand: tuple[Kind, ...]
    players: tuple[PlayerView, ...]
    pending: Pending | None
    winner_id: str | None
    reveal: Reveal | None
    match_id: str
    turn_seconds: int


class OpenState(GameState, frozen=True):
    """A step of a replay."""

    hands: dict[str, tuple[Kind, ...]]


NOTICES = (AttackNotice, TossNotice, JudgeNotice, EndNotice, GameState)
