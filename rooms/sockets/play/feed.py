"""What one process's native sockets in one room share: the latest state, and the running match's events."""

import asyncio
from collections import deque
from typing import Any

import msgspec
from django.db.models import Subquery
from msgspec.structs import replace

from gamehall import facts, wire
from gamehall.facts import Entry
from gamehall.game import AnyGame, RealtimeGame
from gamehall.table import AnyTable
from rooms import catalog
from rooms.live.blocking import query
from rooms.live.clock import now
from rooms.live.messages import Update
from rooms.live.runtime import hub
from rooms.models import JournalEntry
from rooms.rules import codec
from rooms.sockets import state
from rooms.sockets.outbox import encode
from rooms.sockets.play.legal import LegalMoves
from rooms.sockets.play.messages import Frame
from rooms.sockets.state_types import State

EVENTS_KEPT = 1000
REALTIME_EVENTS_KEPT = 30

_ABOUT_NO_GAME = [codec.kind_of(each) for each in (facts.Chatted, facts.Watched, facts.Unwatched)]
_encode = msgspec.json.Encoder().encode

_feeds: dict[tuple[str, str], "Feed"] = {}


class Feed:
    """A feed gets every update from the first `join` to the last `leave`, so it reads the journal once."""

    def __init__(self, key: tuple[str, str], table: AnyTable) -> None:
        self.game = game = catalog.game_for(table.settings.game_id)
        self.has_all_events = not table.playing or isinstance(game, RealtimeGame)
        """False until the events from before this feed began have been read from the journal."""
        self.legal_moves = LegalMoves()
        self._key = key
        self._sockets = 0
        self._began_at = self._version = table.version
        self._events: deque[bytes] = deque(
            maxlen=REALTIME_EVENTS_KEPT if isinstance(game, RealtimeGame) else EVENTS_KEPT
        )
        self._latest: list[bytes] = []
        self._reading = asyncio.Lock()
        self._room: tuple[object, Any] = (None, None)
        self._public: tuple[AnyTable, State] | None = None
        self._frame: tuple[AnyTable, str] | None = None

    @classmethod
    def join(cls, update: Update) -> "Feed":
        key = (hub().worker, update.table.id)
        if key not in _feeds:
            _feeds[key] = cls(key, update.table)
        feed = _feeds[key]
        feed._sockets += 1
        feed.follow(update)
        return feed

    def leave(self) -> None:
        self._sockets -= 1
        if not self._sockets:
            del _feeds[self._key]

    def follow(self, update: Update) -> None:
        if update.table.version <= self._version:
            return
        self._version = update.table.version
        if any(isinstance(entry.fact, facts.MatchStarted) for entry in update.entries):
            self._events.clear()
            self.has_all_events = True
        self._latest = [_encode(event) for event in wire.events(self.game, update.entries)]
        self._events.extend(self._latest)

    async def read_back(self) -> None:
        async with self._reading:
            if self.has_all_events:
                return
            earlier = await query(_events_until, self.game, self._key[1], self._began_at)
            if not self.has_all_events:  # the next match may have started meanwhile
                self._events = deque([*earlier, *self._events], self._events.maxlen)
                self.has_all_events = True

    def after_change(self, table: AnyTable) -> State:
        """The public state, with the events of the latest update."""
        if self._public is None or self._public[0] is not table:
            self._public = table, self._state(table, self._latest)
        return self._public[1]

    def for_watchers(self, table: AnyTable) -> str:
        """That state as a whole frame, which is encoded once however many watch."""
        if self._frame is None or self._frame[0] is not table:
            self._frame = table, encode(Frame("state", self.after_change(table)))
        return self._frame[1]

    def on_entering(self, table: AnyTable) -> State:
        return self._state(table, list(self._events) if table.playing else [])

    def _state(self, table: AnyTable, events: list[bytes]) -> State:
        encoded: Any = msgspec.Raw(b"[%b]" % b",".join(events))
        return replace(state.public(self.game, table, (), now(), self._encoded_room(table)), events=encoded)

    def _encoded_room(self, table: AnyTable) -> Any:
        """Half of a state is about the room, which a move does not change."""
        depends_on = (
            table.phase,
            table.games_started,
            table.waiting_since,
            table.host,
            table.seats,
            table.watchers,
            table.kicked_seats,
            table.settings,
            table.options,
            table.match and table.match.players,
        )
        if depends_on != self._room[0]:
            self._room = depends_on, msgspec.Raw(_encode(state.room_of(self.game, table)))
        return self._room[1]


def _events_until(game: AnyGame, room_id: str, version: int) -> list[bytes]:
    """The events of the match that was running at this version."""
    rows = JournalEntry.objects.filter(room_id=room_id, seq__lte=version).order_by("-seq")
    start = rows.filter(kind=codec.kind_of(facts.MatchStarted)).values("seq")[:1]
    rows = rows.filter(seq__gte=Subquery(start)).exclude(kind__in=_ABOUT_NO_GAME)
    found = list(rows.values_list("seq", "at", "kind", "data")[: 2 * EVENTS_KEPT])
    entries = (Entry(seq, at, codec.decode_fact(game, kind, data)) for seq, at, kind, data in reversed(found))
    return [_encode(event) for event in wire.events(game, entries)]
