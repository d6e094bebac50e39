"""The Dou Dizhu socket: translates its messages to commands, and updates to its events."""

from urllib.parse import parse_qsl

from msgspec import UNSET, UnsetType

from accounts.models import User
from cards.doudizhu.game import GAME, CardTable
from gamehall import facts, fields
from gamehall.cards import Pass, PlayCards
from gamehall.facts import Entry
from gamehall.moves import Command
from gamehall.refusal import Refusal
from protocols.doudizhu import protocol, view
from protocols.doudizhu.protocol import Event, Hint, Request, State
from rooms import listing, seats
from rooms.actions import Seating
from rooms.live.blocking import query
from rooms.live.clock import now
from rooms.live.messages import CloseCode, Update
from rooms.rules import commands
from rooms.sockets import requests
from rooms.sockets.peer import Message, Peer
from rooms.sockets.replies import Error, Pong
from rooms.sockets.requests import RequestId


class DouDizhuPeer(Peer):
    protocol = protocol.NAME

    _player_id = ""
    _room_names: tuple[str, ...] = ()
    _watchable: str | None = None
    _version: int | None = None
    _request_id: RequestId | None = None
    """The id of the current command, which the next event that it causes carries back."""

    @property
    def _query(self) -> dict[str, str]:
        return dict(parse_qsl(self.scope["query_string"].decode("latin-1"), keep_blank_values=True))

    async def visitor(self) -> User | None:
        if (player_id := self._query.get("playerId")) is None:
            return await super().visitor()
        return await query(User.objects.filter(seat__player_id=listing.as_typed(player_id)).first)

    async def greet(self) -> None:
        asked = self._query
        room_name = asked.get("roomId", "")
        if (player_id := asked.get("playerId")) is None:
            await self.identify()
            if "watch" in asked:
                room = await query(listing.find_room, room_name)
                self._note_room(room.game_id, room.id, room.invite_code)
                self._watchable = room.id
                return
            held = await query(seats.held_by, self.caller.user) if self.caller else None
            if held is None:
                raise Refusal("unauthorized", "a playerId is required: create or join a room first")
            player_id = held.player_id
        opened = await query(seats.opened_by, listing.as_typed(player_id))
        self._note_room(opened.game_id, opened.room_id, opened.invite_code)
        if room_name and not opened.is_in(room_name):
            raise Refusal("unauthorized", "this playerId opens no seat")
        self._player_id, self.user_id = opened.player_id, opened.user_id
        await self.enter(opened.room_id, opened.id)

    async def handle(self, message: Message) -> None:
        request, data = fields.read(message, Request), message.get("data")
        if request.player_id not in (None, self._player_id):
            raise Refusal("wrong_identity", "the message names another playerId than this socket's")
        if request.room_id is not None and listing.as_typed(request.room_id) not in self._room_names:
            raise Refusal("wrong_identity", "the message names another roomId than this socket's")
        request_id = requests.stored(message.get("requestId"))
        self._request_id = requests.echoed(message.get("requestId"))
        try:
            match request.type:
                case "ping":
                    self._reply("pong", Pong(self._version, now()))
                case "hint":
                    self._reply("hint", await self._hint())
                case "watch":
                    await self._watch(fields.read(data, protocol.WatchData).password)
                case "sit":
                    await self.wait_for_seat()
                    self._reply_with_state(self.table)
                case _:
                    outcome = await self.ask(self._command(request.type, data), request_id, request.version)
                    if outcome.repeated or not outcome.entries:
                        self._reply_with_state(outcome.table)
        finally:
            self._request_id = None

    def refuse(self, refusal: Refusal, message: Message) -> None:
        error = Error(refusal.code, refusal.message, self.translate(refusal))
        self._send("error", error, requests.echoed(message.get("requestId")))

    def welcome(self, update: Update) -> None:
        self._send_state(update.once(_public), update.table, None if self.seat else self._request_id)

    def show(self, update: Update) -> None:
        first = update.entries[0]
        answer = self._request_id if first.request_id is not None and first.seat == self.seat else None
        if isinstance(first.fact, facts.Chatted) and len(update.entries) == 1:
            self._send_chat(first, first.fact, update.table.id, answer)
            return
        self._send_state(update.once(_public), update.table, answer)
        for entry in update.entries:
            if isinstance(entry.fact, facts.Chatted):
                self._send_chat(entry, entry.fact, update.table.id, None)
            elif isinstance(entry.fact, facts.MatchEnded):
                result = entry.fact.result
                winner = next(map(self._shown_id, result.winners), None)
                self._send("gameOver", protocol.GameOver(winner, update.table.current.id, result.reason))

    def seated(self, seating: Seating) -> None:
        self._player_id = seating.player_id
        self._send("seated", protocol.Seated(seating.player_id))

    def parted(self, table: CardTable, has_left: bool) -> None:
        if has_left:
            self.close(CloseCode.DONE)
        else:
            self.dismiss(Refusal("room_closed", "the room has closed"), CloseCode.DONE)

    def _note_room(self, game_id: str, room_id: str, invite_code: str) -> None:
        if game_id != GAME.id:
            raise Refusal("wrong_game", "that room plays another game")
        self._room_names = (room_id, invite_code.lower())

    def _command(self, kind: str, data: object) -> Command:
        match kind:
            case "play":
                return PlayCards(tuple(fields.read(data, protocol.PlayData).cards))
            case "pass":
                return Pass()
            case "ready":
                return commands.Ready(fields.read(data, protocol.ReadyData).ready)
            case "chat":
                return commands.Chat(fields.read_one(data, fields.ChatText, "chat"))
            case "leave":
                return commands.Leave()
            case "kick":
                target = fields.read(data, protocol.KickData).player_id
                return commands.Kick(self.seat if self.seat and target == self._player_id else target)
        raise Refusal("invalid_message", "unknown message type")

    async def _watch(self, password: str) -> None:
        room = await self.admit_watcher(self._watchable or "", password)
        await self.enter(room.id, None)

    async def _hint(self) -> Hint:
        move = (await self.hint()).move
        return Hint(move.cards if isinstance(move, PlayCards) else ())

    def _shown_id(self, seat: str) -> str:
        """A player's id as this recipient may know it."""
        return self._player_id if seat == self.seat else seat

    def _reply_with_state(self, table: CardTable | None) -> None:
        if table:
            self._send_state(view.public(table, now()), table, self._request_id)

    def _send_state(self, state: State, table: CardTable, request_id: RequestId | None) -> None:
        self._version = table.version
        mine = view.private(state, table, self.seat, self._player_id) if self.seat else state
        self.wire.send(Event("state", mine, state.server_time // 1000, _or_unset(request_id)))

    def _send_chat(
        self, entry: Entry, said: facts.Chatted, room_id: str, request_id: RequestId | None
    ) -> None:
        speaker, echo = self._shown_id(said.seat), _or_unset(request_id)
        self.wire.send(
            protocol.ChatEvent(
                "chat", said.text, entry.at // 1000, echo, player_id=speaker, room_id=room_id, name=said.name
            )
        )

    def _reply(self, kind: str, data: object) -> None:
        self._send(kind, data, self._request_id)

    def _send(self, kind: str, data: object, request_id: RequestId | None = None) -> None:
        self.wire.send(Event(kind, data, now() // 1000, _or_unset(request_id)))


def _public(update: Update) -> State:
    return view.public(update.table, now())


def _or_unset(request_id: RequestId | None) -> RequestId | UnsetType:
    return UNSET if request_id is None else request_id
