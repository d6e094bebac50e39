"""The arena's socket: translates its messages to commands, and sends each client its events."""

from collections.abc import Iterable
from typing import Any, TypeVar
from urllib.parse import parse_qs

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from accounts.models import User
from arena.game import GAME
from arena.gestures import Corrected, Fired, Shoot, Step
from arena.play import Stage
from arena.rules import ArenaTable
from gamehall import fields
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import Phase
from protocols.arena import events, finished_match, protocol, view
from protocols.arena.events import SNAPSHOT
from protocols.arena.protocol import Event, Request
from rooms import actions, listing, seats
from rooms.actions import NewRoom, Seating
from rooms.live.blocking import query
from rooms.live.clock import now
from rooms.live.messages import Update
from rooms.models import Room
from rooms.rules import commands
from rooms.sockets import requests
from rooms.sockets.outbox import encode
from rooms.sockets.peer import Message, Peer
from rooms.sockets.replies import Pong
from rooms.sockets.requests import RequestId

T = TypeVar("T")


class ArenaPeer(Peer):
    protocol = protocol.NAME
    commands_per_second = 60

    _version: int | None = None
    _finished: ArenaTable | None = None
    """The match that ended while this socket showed it."""
    _request_id: RequestId | None = None
    """The id of the current command, which the first event that it causes carries back."""
    _before_snapshot: events.News | None = None
    """An event that the current command sends just before its snapshot."""

    async def greet(self) -> None:
        await self.identify()
        if "watch" not in parse_qs(self.scope["query_string"].decode("latin-1"), keep_blank_values=True):
            self._user()

    async def handle(self, message: Message) -> None:
        request, data = _read_quickly(message, Request), message.get("data")
        request_id = requests.stored(message.get("requestId"))
        self._request_id = requests.echoed(message.get("requestId"))
        try:
            if request.type in protocol.MEMBER_COMMANDS:
                await self._as_member(request, data, request_id)
            else:
                await self._as_anyone(request, data, request_id)
        finally:
            self._request_id = self._before_snapshot = None

    def refuse(self, refusal: Refusal, message: Message) -> None:
        code, kind = protocol.ERROR_CODES.get(refusal.code, refusal.code), message.get("type")
        named = kind[:64] if isinstance(kind, str) else None
        error = protocol.Error(code, refusal.message, named, self.translate(refusal))
        self._send(self._event("error", error), requests.echoed(message.get("requestId")))

    def welcome(self, update: Update) -> None:
        table = view.one_match(update.table)
        if self._before_snapshot:
            self._answer(self._event(*self._before_snapshot))
            self._before_snapshot = None
        self._answer_with_snapshot(table)
        if table.closed:  # it closed while an update was lost, or this return won against an absent team
            ending = (
                events.match_ended(table, now())
                if table.match
                else ("match.closed", protocol.Closed("unknown"))
            )
            self.wire.send(self._event(*ending))
            self.exit()
            self.parted(table, has_left=False)

    def show(self, update: Update) -> None:
        for signal in update.signals:
            if isinstance(signal, Corrected) and signal.seat == self.seat:
                back = protocol.Corrected(signal.position, signal.seq, signal.reason)
                self._answer(self._event("player.corrected", back))
        is_mine = self._request_id is not None and self._caused(update)
        for event, text in update.once(_broadcast):
            if event.type == SNAPSHOT:
                self._version = update.table.version
            if is_mine:
                self._answer(event)
            else:
                self.wire.send(text)

    def seated(self, seating: Seating) -> None:
        self.wire.send(self._event("match.seated", protocol.Member(seating.seat.username)))

    def parted(self, table: ArenaTable, has_left: bool) -> None:
        self._finished = table if table.phase is Phase.ENDED else None

    async def _as_anyone(self, request: Request, data: object, request_id: str | None) -> None:
        match request.type:
            case "ping":
                self._answer(self._event("pong", Pong(self._version, now())))
            case "match.create":
                await self._create(data, request_id)
            case "match.join":
                await self._join(_match_uid(request), fields.read(data, protocol.JoinData).password)
            case "match.rematch":
                await self._enter_seat(
                    await finished_match.rematch(_match_uid(request), self._user(), self.address)
                )
            case "match.watch":
                password = fields.read(data, protocol.JoinData).password
                room = await self.admit_watcher((await _find_arena(_match_uid(request))).id, password)
                await self.enter(room.id, None)
            case "match.sit":
                await self.wait_for_seat()
                self._answer_with_snapshot(self.table)
            case "match.leave" | "match.abandon":
                await self._leave(request, request_id)
            case _:
                raise Refusal("invalid_message", "unknown message type")

    async def _as_member(self, request: Request, data: object, request_id: str | None) -> None:
        table = self._table_for(request)
        if table is None or self.seat is None:
            raise await self._not_joined(request)
        outcome = await self.ask(_command(table, request.type, data, request_id is not None), request_id)
        if outcome.repeated:
            self._answer_with_snapshot(outcome.table)

    async def _create(self, data: object, request_id: str | None) -> None:
        asked = fields.read(data, protocol.CreateData)
        new = NewRoom(GAME.id, asked.room_name, asked.password, options=msgspec.to_builtins(asked))
        seating = await actions.create_room(self._user(), new, self.address, request_id)
        created = protocol.Created(
            seating.seat.username, Stage.MATCH_STARTING, seating.table.settings.invite_code
        )
        self._before_snapshot = ("match.created", created)
        await self.enter(seating.table.id, seating.seat.id)

    async def _join(self, reference: str, password: str) -> None:
        user = self._user()
        try:
            room = await _find_arena(reference)
            await self._enter_seat(await actions.join_room(user, room.id, password, self.address))
        except Refusal as refusal:
            if refusal.code != "room_not_found":
                raise
            self._before_snapshot = None
            self._answer_with_snapshot(await finished_match.final_table(reference, user))

    async def _enter_seat(self, seating: Seating) -> None:
        if not seating.seat.has_connected and seating.seat.id != seating.table.host:
            self._before_snapshot = events.joined(seating.seat)
        await self.enter(seating.table.id, seating.seat.id)

    async def _leave(self, request: Request, request_id: str | None) -> None:
        table = self._table_for(request)
        if table and self.seat and (request.type == "match.abandon" or not table.playing):
            await self.ask(commands.Leave(), request_id)
        elif table:
            self._answer(self._event(*events.disconnected(self._username())))
            await self.stop_watching()
        else:
            await self._leave_unshown_match(request)

    async def _leave_unshown_match(self, request: Request) -> None:
        """For a member whose socket does not show the match, as after `match.leave`."""
        held = await query(seats.of_user, self._user().pk)
        if held is None or held.game_id != GAME.id or not _is_for(request, held.room_id, held.invite_code):
            raise await self._not_joined(request)
        stays = request.type == "match.leave" and held.room_state == Room.State.PLAYING
        outcome = await actions.ask(held.room_id, commands.Look() if stays else commands.Leave(), held.id)
        left = protocol.PlayerLeft(held.username, "disconnected" if stays else "left")
        self._answer(events.wrap(outcome.table, "match.playerLeft", left, now()))

    async def _not_joined(self, request: Request) -> Refusal:
        last = self._finished
        if last and self.table is None and _is_for(request, last.id, last.settings.invite_code):
            return Refusal("wrong_state", "the match is over")
        if request.match_uid:
            await _find_arena(request.match_uid)
        return Refusal("not_member", "you have not joined this match")

    def _table_for(self, request: Request) -> ArenaTable | None:
        table = self.table
        return table if table and _is_for(request, table.id, table.settings.invite_code) else None

    def _user(self) -> User:
        if self.caller is None:
            raise Refusal("unauthorized", "the arena needs a token or a session")
        return self.caller.user

    def _username(self) -> str:
        if self.table and self.seat:
            return view.username(self.table, self.seat)
        return self.caller.user.username if self.caller else ""

    def _caused(self, update: Update) -> bool:
        if update.entries:
            first = update.entries[0]
            return first.seat == self.seat and first.request_id == requests.stored(self._request_id)
        return any(isinstance(each, Fired) and each.seat == self.seat for each in update.signals)

    def _event(self, kind: str, data: object) -> Event[Any]:
        return (
            events.wrap(self.table, kind, data, now()) if self.table else Event(kind, None, None, data, now())
        )

    def _answer_with_snapshot(self, table: ArenaTable | None) -> None:
        if table:
            self._version = table.version
            self._answer(events.wrap(table, SNAPSHOT, view.snapshot(table, now()), now()))

    def _answer(self, event: Event[Any]) -> None:
        self._send(event, self._request_id)
        self._request_id = None

    def _send(self, event: Event[Any], request_id: RequestId | None) -> None:
        self.wire.send(replace(event, request_id=UNSET if request_id is None else request_id))


def _broadcast(update: Update) -> list[tuple[Event[Any], str]]:
    table = view.one_match(update.table)
    news: Iterable[Event[Any]] = (
        events.of_entries(table, update.entries, now())
        if update.entries
        else events.of_signals(table, update.signals)
    )
    return [(event, encode(event)) for event in news]


def _command(table: ArenaTable, kind: str, data: object, has_id: bool) -> Command:
    match kind:
        case "player.move":
            return _read_quickly(data, Step)
        case "player.shoot":
            shot = _read_quickly(data, Shoot)
            return shot.once() if has_id else shot
        case "match.chat":
            return commands.Chat(fields.read(data, protocol.ChatData).message)
        case "team.assign":
            asked = fields.read(data, protocol.AssignData)
            return commands.Assign(_seat_of(table, asked.username), asked.team_id)
        case "match.kick":
            return commands.Kick(_seat_of(table, fields.read(data, protocol.MemberData).username))
        case "match.transfer":
            return commands.Transfer(_seat_of(table, fields.read(data, protocol.MemberData).username))
        case "match.addBot":
            return commands.AddBot()
    return commands.Start()


def _seat_of(table: ArenaTable, username: str) -> str:
    """Empty for an unknown name, which the room refuses after it has checked who is asking."""
    return next((seat.id for seat in table.seats if seat.username.casefold() == username.casefold()), "")


def _read_quickly(raw: object, shape: type[T]) -> T:
    """Moves come twenty times a second, nearly always with the right types and nothing to tidy."""
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError:
        return fields.read(raw, shape)


def _match_uid(request: Request) -> str:
    if not request.match_uid:
        raise Refusal("invalid_message", "%(field)s is required", field="matchUid")
    return request.match_uid


def _is_for(request: Request, room_id: str, invite_code: str) -> bool:
    """Whether a command is meant for this match. A command with no matchUid is."""
    named = request.match_uid
    return not named or listing.refers_to(named, room_id, invite_code)


async def _find_arena(reference: str) -> Room:
    room = await query(listing.find_room, reference)
    if room.game_id != GAME.id:
        raise Refusal("room_not_found", "that room plays another game")
    return room
