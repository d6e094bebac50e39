"""The notices that come from rooms: your table is ready, and it is your turn.

A move only notes its table here. All other work is done once a second, for all tables together.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext

from club.notices import devices, presence, sending
from club.notices.notice import Translated, in_every_language
from gamehall.game import TurnGame
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms import catalog, hooks
from rooms.live.blocking import query
from rooms.live.messages import Update
from rooms.live.runtime import hub
from rooms.live.tasks import spawn

TOPIC = "turns"
FOLLOWED_SECONDS = 120
"""How long a turn may still be pushed. It is bounded because the room may have gone to another worker."""


class _Turn(NamedTuple):
    version: int
    game_id: str
    noticed_at: float
    unpushed: dict[int, Seat]
    """By user: the people to move who have had no push for this turn."""


_reserved: list[AnyTable] = []
_changed: dict[str, AnyTable] = {}
_turns: dict[str, _Turn] = {}


@hooks.committed
def _note(update: Update) -> None:
    table = update.table
    _changed[table.id] = table
    if table.settings.wait_ms and table.version == len(update.entries):  # it opens, with reserved seats
        if not _reserved:
            spawn(_tell_of_reserved())
        _reserved.append(table)


async def _tell_of_reserved() -> None:
    """The tables of a round open together, and so share one transaction here."""
    tables = list(_reserved)
    _reserved.clear()
    with suppress(Refusal):  # the database is away, and so the tables cannot start either
        await query(_send_table_notices, tables)


@transaction.atomic
def _send_table_notices(tables: list[AnyTable]) -> None:
    for table in tables:
        users = [seat.user_id for seat in table.seats if seat.user_id]
        sending.send(users, "table", _table_words(table.settings.game_id), _url_of(table.id))


def _table_words(game_id: str) -> Callable[[], str]:
    return lambda: gettext("Your table is ready: %(game)s.") % {"game": catalog.title_of(game_id)}


@hooks.every(1)
async def follow_turns() -> None:
    hub().topics.subscribe(TOPIC, _show_turns)
    if begun := _read_changes():
        hub().publish(TOPIC, begun)
    unseen: dict[int, str] = {}
    for room_id, turn in list(_turns.items()):
        if time.monotonic() - turn.noticed_at > FOLLOWED_SECONDS:
            del _turns[room_id]
        else:
            unseen |= {user: room_id for user, seat in turn.unpushed.items() if _looks_away(user, seat)}
    if unseen:
        games = {room_id: _turns[room_id].game_id for room_id in unseen.values()}
        for user_id in await query(_push_turns, unseen, games):
            del _turns[unseen[user_id]].unpushed[user_id]


def _read_changes() -> list[tuple[int, str, str]]:
    """Bring `_turns` up to date, and return the user, room and game of each turn that is new."""
    begun = []
    while _changed:
        room_id, table = _changed.popitem()
        earlier, waited_for = _turns.pop(room_id, None), _people_to_move(table)
        if not waited_for:
            continue
        version, game_id = table.current.turn_version, table.settings.game_id
        if earlier and earlier.version == version:
            unpushed = {user: seat for user, seat in waited_for.items() if user in earlier.unpushed}
            _turns[room_id] = earlier._replace(unpushed=unpushed)
        else:
            _turns[room_id] = _Turn(version, game_id, time.monotonic(), waited_for)
            begun += [(user, room_id, game_id) for user in waited_for]
    return begun


def _people_to_move(table: AnyTable) -> dict[int, Seat]:
    if not table.playing or table.closed or table.current.suspension:
        return {}
    game = _turn_game(table.settings.game_id)
    to_move = game.to_move(table) if game else ()
    return {
        seat.user_id: seat
        for seat in table.seats
        if seat.id in to_move and seat.user_id and not table.on_autopilot(seat.id)
    }


@lru_cache(maxsize=64)  # a plain room's game id is whatever its host typed
def _turn_game(game_id: str) -> TurnGame[Any, Any] | None:
    return game if isinstance(game := catalog.game_for(game_id), TurnGame) else None


def _looks_away(user_id: int, seat: Seat) -> bool:
    """Somebody who is at the table with no native socket is on an older protocol, and counts as looking."""
    return not presence.is_in_view(user_id) if presence.is_online(user_id) else not seat.online


def _show_turns(begun: list[tuple[int, str, str]] | None) -> None:
    """A socket that shows the table has been told already, by the table's own state."""
    for user_id, room_id, game_id in begun or ():
        for peer in list(presence.sockets_of(user_id)):
            if peer.table is None or peer.table.id != room_id:
                peer.send("notice", _turn_notice(room_id, game_id).read_in(peer.language))


def _push_turns(rooms: dict[int, str], games: dict[str, str]) -> list[int]:
    claimed = devices.claim_turns(rooms)
    for user_id in claimed:
        devices.push_to([user_id], _turn_notice(rooms[user_id], games[rooms[user_id]]))
    return claimed


def _turn_notice(room_id: str, game_id: str) -> Translated:
    return Translated("turn", _turn_texts(game_id), _url_of(room_id))


@cache
def _turn_texts(game_id: str) -> dict[str, str]:
    return in_every_language(
        lambda: gettext("It is your turn: %(game)s.") % {"game": catalog.title_of(game_id)}
    )


def _url_of(room_id: str) -> str:
    return reverse("rooms:room", args=[room_id])
