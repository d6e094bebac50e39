"""A room whose game is not installed, or fails to load, waits for the game to come back.

Meanwhile no clock runs and nothing is played, but its players may leave and it may be closed.
"""

from gamehall import facts
from gamehall.game import AnyGame
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.rules import commands
from rooms.rules.draft import Draft
from rooms.rules.plain import PLAIN

_NEED_NO_GAME = (
    commands.Look,
    commands.Chat,
    commands.Leave,
    commands.Remove,
    commands.Mute,
    commands.Forget,
    commands.Interrupt,
    commands.Close,
)


def is_suspended(game: AnyGame, table: AnyTable) -> bool:
    """An unknown game id means a plain room, but a plain room never has a match, options or a party."""
    return game is PLAIN and bool(table.match or table.options is not None or table.settings.party)


def game_unavailable() -> Refusal:
    return Refusal(
        "game_unavailable", "this game is not installed just now: wait for it to come back, or leave the room"
    )


def allows(table: AnyTable, command: Command) -> bool:
    if isinstance(command, commands.Join):  # a member who comes back
        return any(seat.user_id == command.seat.user_id for seat in table.humans)
    return isinstance(command, _NEED_NO_GAME)


def resume(draft: Draft) -> None:
    """Start the clocks afresh after an outage, unless the room must go on waiting for its game."""
    game, table = draft.game, draft.table
    waited = table.current.suspension if table.playing else None
    if is_suspended(game, table):
        if table.playing and not waited:
            draft.add(facts.Suspended(table.changed_at))
        return
    draft.add(facts.Resumed(waited.since if waited else table.changed_at))
    for seat in waited.left if waited else ():
        if game.outcome(draft.table, draft.now) is None:
            draft.extend(game.after_leaving(draft.table, seat, draft.now))
