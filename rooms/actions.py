"""Open, join and leave rooms: the same steps behind REST, the pages and every socket protocol."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.contrib.auth.hashers import check_password, make_password

from accounts.callers import refuse_banned
from accounts.models import User
from accounts.seats import HeldSeat
from gamehall.facts import Departure
from gamehall.moves import Command, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat, Settings
from intake import limits
from rooms import catalog, listing, models, seats
from rooms.live.blocking import query, slowly
from rooms.live.clock import RNG, now
from rooms.live.messages import Outcome
from rooms.live.runtime import hub
from rooms.rules import commands, opening, orders
from rooms.rules.ids import new_id, new_invite_code


@dataclass(frozen=True)
class NewRoom:
    game_id: str
    name: str = ""
    password: str = ""
    min_players: int | None = None
    max_players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    """The game's options as they were sent; the game reads them."""
    auto_start: bool = False
    player_name: str | None = None
    """The host's name at this table, if it is not their usual one."""
    invite_code: str = ""
    password_hash: str = ""
    """For a room that follows another: a code that its players can work out, and the same lock."""


@dataclass(frozen=True)
class Seating:
    """A user's seat, and the table as it was when they took it."""

    table: AnyTable
    seat: Seat
    player_id: str

    @property
    def held(self) -> HeldSeat:
        return HeldSeat(self.table.id, self.table.settings.game_id, self.player_id)


async def create_room(
    user: User, new: NewRoom, address: str | None, request_id: str | None = None
) -> Seating:
    """Open a room with ``user`` as its host. Rooms that the server itself opens have no address."""
    game = catalog.game_for(new.game_id)
    size, options = game.configure(new.options, new.min_players, new.max_players)
    if held := await query(seats.held_by, user):
        seating = await _seating(user, (await ask(held.room_id, commands.Look())).table)
        if orders.is_repeat(seating.table, Order(commands.Look(), seating.seat.id, request_id)):
            return seating
        raise seats.already_seated(held.room_id)
    if address is not None:
        await query(limits.spend, limits.NEW_ROOMS, address)
    host = await query(_seat_for, user, new.player_name)
    password_hash = await slowly(make_password, new.password) if new.password else new.password_hash
    settings = Settings(
        game_id=catalog.canonical_id(new.game_id),
        name=new.name or host.name,
        invite_code=new.invite_code or await query(_unused_invite_code),
        min_players=size.least,
        max_players=size.most,
        locked=bool(password_hash),
        auto_start=new.auto_start,
    )
    draft = opening.open_room(game, settings, options, host, now=now(), rng=RNG, request_id=request_id)
    await hub().open(draft, password_hash)
    return await _seating(user, draft.table)


async def join_room(
    user: User, reference: str, password: str | None, address: str, name: str | None = None
) -> Seating:
    """Seat ``user`` in the room with this id or invite code. A member keeps the seat they have."""
    room = await query(listing.find_room, reference)
    held = await query(seats.held_by, user)
    if held is None:
        await unlock(room, password, str(user.pk), address)
    elif held.room_id != room.id:
        raise seats.already_seated(held.room_id)
    return await sit(user, room.id, name=name)


async def sit(user: User, room_id: str, instead_of: str | None = None, name: str | None = None) -> Seating:
    """Seat a user who has already shown that they may enter, if asked in the seat of one who dropped."""
    seat = await query(_seat_for, user, name)
    outcome = await ask(room_id, commands.TakeOver(instead_of, seat) if instead_of else commands.Join(seat))
    return await _seating(user, outcome.table)


async def unlock(room: models.Room, password: str | None, who: str, address: str) -> None:
    """Refuse unless the room is unlocked or the password is right."""
    if not room.is_locked:
        return
    if not password:
        raise Refusal("wrong_password", "this room needs its password")
    await slowly(_check_password, room, password, who, address)


async def leave_room(user: User, room_id: str) -> None:
    await ask(room_id, commands.Leave(), await _seat_id(user, room_id))


async def add_bot(user: User, room_id: str) -> AnyTable:
    return (await ask(room_id, commands.AddBot(), await _seat_id(user, room_id))).table


async def play_against_bots(user: User, game_id: str, address: str) -> Seating:
    """A room full of bots, whose game starts as soon as ``user`` connects."""
    if catalog.offer_for(game_id) is None:
        raise Refusal("invalid_message", "there is no such game")
    size = catalog.game_for(game_id).quick_size
    seating = await create_room(user, NewRoom(game_id, max_players=size, auto_start=True), address)
    await fill_with_bots(seating.table)
    return seating


async def fill_with_bots(table: AnyTable) -> None:
    while table.has_vacancy:
        table = (await ask(table.id, commands.AddBot(), table.host)).table


async def expel(user_id: int, reason: Departure) -> None:
    """Take away a user's seat, if they have one, even in mid-game."""
    if seat := await query(seats.of_user, user_id):
        await ask(seat.room_id, commands.Remove(seat.id, reason))


async def ask(room_id: str, command: Command, seat: str | None = None) -> Outcome:
    """Give a room one command: a member's, or with no seat the server's or an admin's."""
    return await hub().ask(room_id, Order(command, seat))


def _seat_for(user: User, name: str | None) -> Seat:
    # A socket's user is as old as the socket, and may have been renamed, muted or deleted since.
    fresh = User.objects.filter(pk=user.pk).first()
    if fresh is None:
        raise Refusal("unauthorized", "you have been signed out")
    refuse_banned(fresh)
    return Seat(
        new_id(RNG), fresh.username, name or fresh.name, fresh.pk, fresh.alias, fresh.is_guest, fresh.is_muted
    )


async def _seating(user: User, table: AnyTable) -> Seating:
    seat, row = table.seat_of(user.pk), await query(seats.of_user, user.pk)
    if seat is None or row is None or row.id != seat.id:  # they left again, from another tab
        raise Refusal("not_member", "you are not in this room")
    return Seating(table, seat, row.player_id)


async def _seat_id(user: User, room_id: str) -> str:
    seat = await query(seats.of_user, user.pk)
    if seat is None or seat.room_id != room_id:
        raise Refusal("not_member", "you are not in this room")
    return seat.id


def _unused_invite_code() -> str:
    while models.Room.objects.open().filter(invite_code=(code := new_invite_code(RNG))).exists():
        pass
    return code


def _check_password(room: models.Room, password: str, who: str, address: str) -> None:
    with limits.guessing(room.id, who, address):
        if not check_password(password, room.password_hash):
            raise Refusal("wrong_password", "wrong room password")
