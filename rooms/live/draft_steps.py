"""What an actor adds to a draft: the room's rules, and the few steps that only a running server has."""

from gamehall.facts import Closure
from gamehall.game import RealtimeGame
from gamehall.moves import Order
from gamehall.refusal import Refusal
from rooms.live.messages import NATIVE, Attach
from rooms.live.presence import Attachment, Presence
from rooms.rules import clocks, commands, suspension
from rooms.rules.draft import Draft


def attach(draft: Draft, presence: Presence, arriving: Attachment) -> None:
    if arriving.seat and draft.table.seat(arriving.seat) is None:
        raise Refusal("not_member", "you are not in this room")
    if suspension.is_suspended(draft.game, draft.table) and arriving.attach.protocol != NATIVE:
        raise suspension.game_unavailable()  # only the native state can show a room without its game
    presence.note(draft, arriving)


def advance(draft: Draft, grace_ms: int) -> None:
    """Add what the clocks bring, when something is due."""
    clocks.advance(draft, grace_ms)
    if not draft.entries:
        raise RuntimeError("a deadline has passed, and the game neither moved it nor ended the match")


def must_succeed(order: Order) -> bool:
    """Whether a game that fails on this order would trap players in the room, even between matches."""
    return isinstance(order.command, Attach | commands.Leave | commands.Remove)


def starts_realtime_match(draft: Draft) -> bool:
    """One that a full hall would refuse, and so not one whose seats were given before."""
    before = draft.before
    if draft.table.games_started == before.games_started or not isinstance(draft.game, RealtimeGame):
        return False
    return before.games_started > 0 or not before.settings.auto_start


def end_broken(draft: Draft) -> None:
    """End the match, or else the room, of a game whose code has failed, without calling that code again."""
    if draft.table.playing:
        draft.abort()
    else:
        draft.close(Closure.ADMIN)
