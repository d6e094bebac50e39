"""HOBULHO's messages on the room server, as they are spelt on the wire."""

from typing import Literal

from cards.hobulho.rules import Downfall, Kind
from gamehall.fields import Name, Wire
from protocols.room_server.extension import AskedMove
from protocols.room_server.protocol import Notice, Reply, State

Phase = Literal["ATTACK", "DEFEND", "TOSS", "ENDED"]


class AskedAttack(AskedMove, frozen=True):
    target_id: Name
    """The userId of whoever gets the card."""
    claim: Kind
    """The kind that the card is said to be."""
    card: Kind | None = None
    """The kind to hand over. After a toss, leave it out."""


class AskedJudge(AskedMove, frozen=True):
    verdict: bool
    """True if the latest claim is judged to be true."""


class Looked(Reply, frozen=True):
    card: Kind | None = None
    """What the card really is."""


class AttackNotice(Notice, frozen=True):
    """A card has been handed over."""

    event = "HOBULHO-attack-notify"
    action: Literal["ATTACK", "DEFEND::TOSS::ATTACK"]
    """Names the move."""
    user_id: str
    """Who handed the card over."""
    target_id: str
    """The userId of whoever gets the card."""
    claim: Kind
    """The kind that the card is said to be."""


class TossNotice(Notice, frozen=True):
    """The defender has looked at the card."""

    event = "HOBULHO-toss-notify"
    user_id: str
    """Who looked at the card, and must pass it on."""


class JudgeNotice(Notice, frozen=True):
    """A verdict, with the card revealed."""

    event = "HOBULHO-judge-notify"
    action: Literal["DEFEND::JUDGE"]
    """Names the move."""
    user_id: str
    """Who judged."""
    verdict: bool
    """True if the latest claim is judged to be true."""
    card: Kind
    """What the card really was."""
    taker_id: str
    """Who takes the card, face up."""


class EndNotice(Notice, frozen=True):
    """Follows a game's final state."""

    event = "HOBULHO-end-notify"
    winner_id: str | None
    """The winner, or null if there is none yet or the game was interrupted."""
    match_id: str
    """The match's id in the records."""


class PlayerView(Wire, frozen=True):
    user_id: str
    """Whom it is about."""
    name: str
    """Their name at the table."""
    card_count: int
    """How many cards they hold."""
    face_up: dict[Kind, int]
    """The cards in front of them, counted by kind."""
    is_out: bool
    """They are out of the game."""
    out_reason: Downfall | None
    """Why, or null."""
    is_online: bool
    """They have a socket at the table."""
    is_bot: bool
    """One of the server's own bots."""
    is_autoplay: bool
    """The server is playing their hand."""
    stats: dict[str, int] | None
    """Only at the end, since a count of bluffs would give the card on the table away."""


class ClaimView(Wire, frozen=True):
    user_id: str
    """Who made the claim."""
    target_id: str
    """The userId of whoever gets the card."""
    claim: Kind
    """The kind that the card is said to be."""


class Pending(Wire, frozen=True):
    attacker_id: str
    """Who made the latest claim."""
    defender_id: str
    """Who must judge it or toss it."""
    claim: Kind
    """The kind that the card is said to be."""
    seen_by: tuple[str, ...]
    """Who has seen the card."""
    card: Kind | None
    """Null unless the recipient is in seenBy."""
    path: tuple[ClaimView, ...]
    """Each claim that was made of this card, in order."""


class Reveal(Wire, frozen=True):
    """The latest judgement, until the next attack."""

    path: tuple[ClaimView, ...]
    """Each claim that was made of this card, in order."""
    verdict: bool
    """True if the latest claim is judged to be true."""
    card: Kind
    """What the card really was."""
    taker_id: str
    """Who takes the card, face up."""


class GameState(State, frozen=True):
    """The game as this member may see it, after every change."""

    event = "HOBULHO-state-notify"
    phase: Phase
    """What the table waits for."""
    turn_user_id: str | None
    """Who is to move, or null."""
    deadline: int | None
    """When the clock runs out, in Unix milliseconds, or null with no clock."""
    hand: tuple[Kind, ...]
    """The kinds of the recipient's own cards."""
    players: tuple[PlayerView, ...]
    """In seat order, leavers too."""
    pending: Pending | None
    """The card on the table, or null."""
    winner_id: str | None
    """The winner, or null if there is none yet or the game was interrupted."""
    reveal: Reveal | None
    """The latest judgement, until the next attack."""
    match_id: str
    """The match's id in the records."""
    turn_seconds: int
    """The time for a move, or 0 for no limit."""


class OpenState(GameState, frozen=True):
    """A step of a replay."""

    hands: dict[str, tuple[Kind, ...]]


NOTICES = (AttackNotice, TossNotice, JudgeNotice, EndNotice, GameState)
