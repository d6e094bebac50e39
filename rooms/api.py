"""The REST routes under /api/rooms."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from msgspec import UNSET, UnsetType
from rest_framework.request import Request

from accounts import address
from accounts.actions import create_guest, issue_token
from accounts.api import signed_in
from accounts.envelope import Endpoint, raw_body, takes
from accounts.models import User
from gamehall.fields import Name, Page, Password, Reference, RoomName, Wire
from gamehall.refusal import Refusal
from rooms import actions, catalog, chat, listing, offered, party_members, seats, transcript
from rooms.actions import NewRoom, Seating
from rooms.live.blocking import wait_for
from rooms.models import Room
from rooms.rules.commands import Look
from rooms.sockets.play.messages import ChatLine

T = TypeVar("T")


class RoomQuery(Wire, frozen=True):
    game_id: Reference = ""
    """Only the rooms of this game."""
    page: Page = 1
    """Which page, from 1."""


class RoomRequest(Wire, frozen=True):
    """The game's own options stand beside these fields."""

    player_name: Name | None = None
    """The name at this table. With no credentials it is required, and makes a guest."""
    game_id: Reference = ""
    """The game, by default `doudizhu`. An unknown id makes a plain room."""
    room_name: RoomName = ""
    """The name that the lobby shows."""
    password: Password = ""
    """Locks the room."""
    min_players: int | None = None
    """The fewest with whom a game starts."""
    max_players: int | None = None
    """The number of seats."""


class AsPlayer(Wire, frozen=True):
    player_id: Reference | None = None
    """A seat's secret, in place of credentials."""


class JoinRequest(AsPlayer, frozen=True):
    player_name: Name | None = None
    """The name at this table. With no credentials it is required, and makes a guest."""
    password: Password = ""
    """The room's password, if it is locked."""


class Seated(Wire, frozen=True):
    room_id: str
    """The room's id."""
    player_id: str
    """The seat's secret, which opens it on /api/ws."""
    game_id: str
    """The room's game."""
    invite_code: str
    """A short code that serves wherever the room's id does."""
    username: str
    """Their username."""
    token: str | UnsetType = UNSET
    """Only for a caller who has just become a guest."""


class ListedRoom(Wire, frozen=True):
    room_id: str
    """The room's id."""
    room_name: str
    """The name that the lobby shows."""
    game_id: str
    """The room's game."""
    headcount: int
    """How many seats are taken."""
    min_players: int
    """The fewest with whom a game starts."""
    max_players: int
    """The number of seats."""
    is_locked: bool
    """Entering needs the room's password."""
    state: int
    """0 waiting, 1 playing, 2 between games."""
    invite_code: str
    """A short code that serves wherever the room's id does."""


class Member(Wire, frozen=True):
    name: str
    """Their name at the table."""
    username: str
    """Their username."""
    is_bot: bool
    """One of the server's own bots."""
    is_host: bool
    """They run the room."""


class RoomDetail(ListedRoom, frozen=True):
    members: list[Member]
    """Those who are seated, in joining order."""


class RoomList(Wire, frozen=True):
    rooms: list[ListedRoom]
    """The open rooms, newest first."""
    page: int
    """Which page, from 1."""
    page_count: int
    """How many pages there are."""


class Left(Wire, frozen=True):
    room_id: str
    """The room's id."""


class ChatHistory(Wire, frozen=True):
    messages: list[ChatLine]
    """The latest 50 lines, oldest first."""


class Rooms(Endpoint):
    @takes(query=RoomQuery, gives=RoomList)
    def get(self, request: Request, query: RoomQuery) -> RoomList:
        """List the open rooms, newest first."""
        found = listing.page_of_rooms(query.game_id, query.page)
        return RoomList([ListedRoom(*_listed(room)) for room in found.rooms], found.page, found.page_count)

    @takes(body=RoomRequest, gives=Seated)
    def post(self, request: Request, body: RoomRequest) -> Seated:
        """Open a room and take its first seat."""
        new = NewRoom(
            body.game_id or catalog.default_among(offered.offers()).game.id,
            body.room_name,
            body.password,
            body.min_players,
            body.max_players,
            options=cast("Mapping[str, object]", raw_body(request)),
            player_name=body.player_name,
        )
        return seat_caller(
            request,
            request.user,
            body.player_name,
            lambda user, at: wait_for(actions.create_room, user, new, at),
        )


class OneRoom(Endpoint):
    @takes(gives=RoomDetail)
    def get(self, request: Request, room: str) -> RoomDetail:
        """One open room, by its id or invite code."""
        return _detail(listing.find_room(room))


class Join(Endpoint):
    @takes(body=JoinRequest, gives=Seated)
    def post(self, request: Request, room: str, body: JoinRequest) -> Seated:
        """Take a seat. A member who joins again keeps the one they have."""
        found = listing.find_room(room)
        caller = _player(request, body, found) if body.player_id else request.user
        return seat_caller(
            request,
            caller,
            body.player_name,
            lambda user, at: wait_for(actions.join_room, user, found.id, body.password, at, body.player_name),
        )


class Leave(Endpoint):
    @takes(body=AsPlayer, gives=Left)
    def post(self, request: Request, room: str, body: AsPlayer) -> Left:
        """Give up the seat. In mid-game this counts as a loss."""
        found = listing.find_room(room)
        wait_for(actions.leave_room, _player(request, body, found), found.id)
        return Left(found.id)


class Bots(Endpoint):
    @takes(body=AsPlayer, gives=RoomDetail)
    def post(self, request: Request, room: str, body: AsPlayer) -> RoomDetail:
        """The host adds one bot, which is always ready."""
        found = listing.find_room(room)
        wait_for(actions.add_bot, _player(request, body, found), found.id)
        return _detail(listing.find_room(found.id))


class Chat(Endpoint):
    @takes(gives=ChatHistory)
    def get(self, request: Request, room: str) -> ChatHistory:
        """The room's latest chat. A locked room's is for its players and watchers only."""
        found = listing.find_room(room)
        if found.party and not found.seats.filter(user=request.user.pk or 0).exists():
            party_members.refuse_while_hidden(found.party, found.id)
        if found.is_locked:
            table = wait_for(actions.ask, found.id, Look()).table
            if signed_in(request).pk not in [each.user_id for each in table.seats + table.watchers]:
                raise Refusal("not_member", "you are not in this room")
        # What watchers said to each other during a game is left out: a player could sign out to read it.
        reader = chat.later_reader(request.user.pk, hears_asides=False)
        return ChatHistory([ChatLine.of(*line) for line in transcript.recent(found.id, reader)])


def _listed(room: Room) -> tuple[str, str, str, int, int, int, bool, int, str]:
    return (
        room.id,
        room.name,
        room.game_id,
        room.headcount,
        room.min_players,
        room.max_players,
        room.is_locked,
        room.state,
        room.invite_code,
    )


def _detail(room: Room) -> RoomDetail:
    members = [
        Member(seat.name, seat.username, seat.user_id is None, seat.username == room.host_username)
        for seat in room.seats.all()
    ]
    return RoomDetail(*_listed(room), members)


def _player(request: Request, body: AsPlayer, room: Room) -> User:
    """Whoever the playerId stands for, or else the caller."""
    if not body.player_id:
        return signed_in(request)
    opened = seats.opened_by(body.player_id)
    if opened.room_id != room.id or (request.auth is not None and request.user.pk != opened.user_id):
        raise Refusal("not_member", "you are not in this room")
    return User.objects.get(pk=opened.user_id)


def as_player(
    request: Request, caller: object, name: str | None, act: Callable[[User, str], T]
) -> tuple[T, str | UnsetType]:
    """Act as the caller, or else as a new guest of this name, whose token comes with the outcome."""
    at = address.of_request(request)
    if isinstance(caller, User):
        return act(caller, at), UNSET
    if name is None:
        raise Refusal("invalid_message", "%(field)s is required", field="playerName")
    guest = create_guest(name, at)
    token = issue_token(guest)
    try:
        return act(guest, at), token
    except Refusal as refusal:
        if refusal.code != "unavailable":
            guest.delete()
        raise


def seat_caller(
    request: Request, caller: object, name: str | None, take: Callable[[User, str], Seating]
) -> Seated:
    seating, token = as_player(request, caller, name, take)
    table = seating.table
    game_id, code = table.settings.game_id, table.settings.invite_code
    return Seated(table.id, seating.player_id, game_id, code, seating.seat.username, token)
