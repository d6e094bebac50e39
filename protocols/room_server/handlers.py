"""What each request of the room server does."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from msgspec import UNSET, UnsetType

from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from protocols.room_server import protocol, view
from protocols.room_server.extension import EXTENSIONS, AskedMove, GameRequest
from protocols.room_server.identity import Identity
from protocols.room_server.protocol import Asked, Reply, RoomSize, flag, user_id
from rooms import actions, catalog, listing, seats
from rooms.actions import NewRoom, Seating
from rooms.live.blocking import query
from rooms.rules import commands
from rooms.rules.policy import policy_of
from rooms.sockets.peer import Peer


@dataclass(frozen=True)
class Call:
    """One request, and the client who sent it."""

    peer: Peer
    identity: Identity
    exiting: Callable[[], AbstractContextManager[None]]
    """Within it, the client is not notified that it has lost its seat, since it asked to."""
    data: Mapping[str, object]
    request_id: str | None


@dataclass(frozen=True)
class Exchange:
    summary: str
    takes: type[Asked]
    gives: type[Reply]
    handle: Callable[[Call, Any], Awaitable[Reply]]


@cache
def exchanges() -> dict[str, Exchange]:
    """Every request, by its name without `-req` and `-resp`."""
    known = {
        "room-create": Exchange(
            "Opens a room, with the sender as its host.", protocol.Create, protocol.Created, _create
        ),
        "room-join": Exchange(
            "Takes a seat. For a member it is a reconnect.", protocol.Enter, protocol.Entered, _join
        ),
        "rooms-list": Exchange("Lists open rooms, 20 a page.", protocol.ListRooms, protocol.Listed, _list),
        "room-exit": Exchange("Gives up the seat.", protocol.Exit, protocol.Exited, _exit),
        "room-chat": Exchange("Says something to the room.", protocol.Chat, Reply, _chat),
        "room-kick": Exchange("Removes a member, between games.", protocol.Kick, Reply, _kick),
        "room-watch": Exchange("Starts watching.", protocol.Enter, protocol.Entered, _watch),
        "room-seat": Exchange("A watcher asks for the next free seat.", Asked, Reply, _wait_for_seat),
    }
    for game_id, extension in EXTENSIONS.items():
        for request in extension.requests:
            known[request.name] = Exchange(
                request.summary, request.takes, request.gives, partial(_play, game_id, request)
            )
    return known


def player_id(seating: Seating) -> str | UnsetType:
    """The key to a game that is played on another socket."""
    is_played_here = policy_of(catalog.game_for(seating.table.settings.game_id)).protocol == protocol.NAME
    return UNSET if is_played_here else seating.player_id


async def _create(call: Call, asked: protocol.Create) -> protocol.Created:
    peer, new = call.peer, _new_room(asked, call.data)
    user = await call.identity.require(asked.user_id)
    seating = await actions.create_room(user, new, peer.address, call.request_id)
    table, settings = seating.table, seating.table.settings
    await peer.enter(table.id, seating.seat.id)
    return protocol.Created(
        room_id=table.id,
        room_name=settings.name,
        host=view.host_of(table),
        is_locked=flag(settings.locked),
        room_pw=asked.room_pw,
        game_id=settings.game_id,
        headcount=str(len(table.seats)),
        room_size=RoomSize(str(settings.min_players), str(settings.max_players)),
        invite_code=settings.invite_code,
        names=view.names_at(table),
        token=call.identity.token,
        player_id=player_id(seating),
    )


def _new_room(asked: protocol.Create, options: Mapping[str, object]) -> NewRoom:
    """Checks everything that can be checked before the request's userId becomes a guest."""
    if asked.is_locked and not asked.room_pw:
        raise Refusal("invalid_message", "a locked room needs a roomPw")
    game, size = catalog.game_for(asked.game_id), asked.room_size
    try:
        game.fit(size.min, size.max)
    except Refusal:
        raise Refusal(
            "invalid_message",
            "roomSize must be from %(low)s to %(high)s, with min not above max",
            low=game.size.least,
            high=game.size.most,
        ) from None
    game.configure(options, size.min, size.max)
    password = "" if asked.is_locked is False else asked.room_pw
    return NewRoom(asked.game_id, asked.room_name, password, size.min, size.max, options)


async def _join(call: Call, asked: protocol.Enter) -> protocol.Entered:
    peer = call.peer
    call.identity.check(asked.user_id)
    room = await query(listing.find_room, asked.room_id)
    seating = await call.identity.take_over(asked.user_id, room, asked.room_pw)
    if seating is None:
        user = await call.identity.require(asked.user_id)
        seating = await actions.join_room(user, room.id, asked.room_pw, peer.address)
    await peer.enter(room.id, seating.seat.id)
    return _entered(call, peer.table or seating.table, user_id(seating.seat), player_id(seating))


async def _watch(call: Call, asked: protocol.Enter) -> protocol.Entered:
    peer = call.peer
    user = call.identity.check(asked.user_id)
    room = await peer.admit_watcher(asked.room_id, asked.room_pw)
    await peer.enter(room.id, None)
    return _entered(call, _shown(peer), user.alias or user.username if user else "", UNSET)


def _entered(call: Call, table: AnyTable, me: str, key: str | UnsetType) -> protocol.Entered:
    names = view.names_at(table)
    return protocol.Entered(
        user_id=me,
        room_id=table.id,
        users=tuple(names),
        host=view.host_of(table),
        game_id=table.settings.game_id,
        names=names,
        token=call.identity.token,
        player_id=key,
    )


async def _wait_for_seat(call: Call, asked: Asked) -> Reply:
    await call.identity.require(asked.user_id)
    await call.peer.wait_for_seat()
    return Reply()


async def _list(call: Call, asked: protocol.ListRooms) -> protocol.Listed:
    page = await query(listing.page_of_rooms, asked.game_id, asked.page)
    rooms = tuple(map(view.listed, page.rooms))
    names = {shown.host: room.host_name for shown, room in zip(rooms, page.rooms, strict=True)}
    return protocol.Listed(rooms, str(page.page), str(page.page_count), names)


async def _exit(call: Call, asked: protocol.Exit) -> protocol.Exited:
    peer = call.peer
    user = call.identity.check(asked.user_id)
    if (table := peer.table) and not peer.seat and listing.is_named(table, asked.room_id):
        await peer.stop_watching()
        return protocol.Exited(user.alias or user.username if user else "", table.id)
    user = await call.identity.require(asked.user_id)
    seat = await query(seats.of_user, user.pk)
    if seat is None or not seat.is_in(asked.room_id):
        raise _already_exited()
    try:
        with call.exiting():
            await actions.ask(seat.room_id, commands.Leave(), seat.id)
    except Refusal as refusal:
        raise _already_exited() if refusal.code in ("not_member", "room_not_found") else refusal from None
    return protocol.Exited(user.alias or user.username, seat.room_id)


def _already_exited() -> Refusal:
    return Refusal("already_exited", "you are not in this room")


async def _chat(call: Call, asked: protocol.Chat) -> Reply:
    await _own_table(call, asked)
    await call.peer.ask(commands.Chat(asked.message), call.request_id)
    return Reply()


async def _kick(call: Call, asked: protocol.Kick) -> Reply:
    table = await _own_table(call, asked)
    await call.peer.ask(commands.Kick(view.seat_named(table.seats, asked.target_id)), call.request_id)
    return Reply()


async def _play(game_id: str, request: GameRequest, call: Call, asked: Asked) -> Reply:
    table = await _own_table(call, asked)
    if table.settings.game_id != game_id:
        raise Refusal("wrong_game", "that room plays another game")
    version = asked.version if isinstance(asked, AskedMove) else None
    outcome = await call.peer.ask(request.command(table, asked), call.request_id, version)
    return request.reply(outcome.entries)


async def _own_table(call: Call, asked: Asked) -> AnyTable:
    """The sender's room. Socket.IO sends what it buffered while away before a client can join again."""
    peer, user = call.peer, call.identity.check(asked.user_id)
    if peer.seat is None:
        if user is None or (seat := await query(seats.of_user, user.pk)) is None:
            raise Refusal("not_member", "you are not in this room")
        await peer.enter(seat.room_id, seat.id)
    return _shown(peer)


def _shown(peer: Peer) -> AnyTable:
    if peer.table is None:  # it closed in this very instant
        raise Refusal("room_not_found", "room not found")
    return peer.table
