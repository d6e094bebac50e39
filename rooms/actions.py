"""Open, join and leave rooms: the same steps behind REST, the pages and every socket protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth.hashers import check_password, make_password
from msgspec.structs import replace

from accounts import limits
from accounts.callers import refuse_banned
from accounts.models import Block, User
from accounts.seats import HeldSeat
from gamehall.facts import Departure
from gamehall.game import AnyGame, RealtimeGame
from gamehall.moves import Command, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Practice, Seat, Settings
from rooms import catalog, hooks, listing, models, offered, party_members, seats
from rooms.live.blocking import hashing, query
from rooms.live.clock import RNG
from rooms.live.messages import Outcome
from rooms.live.runtime import hub
from rooms.rules import commands, opening, orders, practice
from rooms.rules.draft import Draft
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
    with_bots: bool = False
    player_name: str | None = None
    """The host's name at this table, if it is not their usual one."""
    invite_code: str = ""
    password_hash: str = ""
    """For a room that follows another: a code that its players can work out, and the same lock."""
    practice: Practice | None = None


@dataclass(frozen=True)
class Seating:
    """A user's seat, and the table as it was when they took it."""

    table: AnyTable
    seat: Seat
    player_id: str

    @property
    def held(self) -> HeldSeat:
        return HeldSeat(self.table.id, self.table.settings.game_id, self.player_id)


async def create_room(user: User, new: NewRoom, address: str, request_id: str | None = None) -> Seating:
    """Open a room with ``user`` as its host."""
    offered.require(new.game_id)
    game = catalog.game_for(new.game_id)
    size, options = game.configure(new.options, new.min_players, new.max_players)
    if held := await query(seats.held_by, user):
        seating = await _seating(user, (await ask(held.room_id, commands.Look())).table)
        if orders.is_repeat(seating.table, Order(commands.Look(), seating.seat.id, request_id)):
            return seating
        raise seats.already_seated(held.room_id)
    hub().require_room()  # early, so that a crowd that is turned away costs little
    await query(limits.spend, limits.NEW_ROOMS, address)
    if isinstance(game, RealtimeGame) and (openings := hub().environment.realtime_openings):
        await openings.wait_in_line()
    host = await query(seat_for, user.pk, new.player_name)
    password_hash = await hashing(make_password, new.password) if new.password else new.password_hash
    chosen = Settings(
        game_id=catalog.canonical_id(new.game_id),
        name=new.name or host.name,
        invite_code=new.invite_code or await query(unused_invite_code),
        min_players=size.least,
        max_players=size.most,
        locked=bool(password_hash),
        auto_start=new.auto_start,
        practice=new.practice,
    )
    draft = opening.open_room(
        game, chosen, options, host, now=hub().now(), rng=hub().rng, request_id=request_id
    )
    if new.with_bots:
        draft.fill_with_bots()
    if new.practice:
        draft.extend(practice.teams(draft.table, new.practice))
    draft.password_hash = password_hash
    await hub().open([draft])
    return await _seating(user, draft.table)


async def join_room(
    user: User, reference: str, password: str | None, address: str, name: str | None = None
) -> Seating:
    """Seat ``user`` in the room with this id or invite code. A member keeps the seat they have."""
    room = await query(listing.find_room, reference)
    held = await query(seats.held_by, user)
    if held and held.room_id != room.id:
        raise seats.already_seated(held.room_id)
    if not held and room.is_locked and not await query(is_invited, user.pk, room.id, room.password_hash):
        await unlock(room, password, str(user.pk), address)
    return await sit(user, room.id, name=name)


async def sit(user: User, room_id: str, instead_of: str | None = None, name: str | None = None) -> Seating:
    """Seat a user who has already shown that they may enter, if asked in the seat of one who dropped."""
    seat = await query(_seat_in, room_id, user.pk, name)
    outcome = await ask(room_id, commands.TakeOver(instead_of, seat) if instead_of else commands.Join(seat))
    return await _seating(user, outcome.table)


async def admit_watcher(
    room: models.Room, user_id: int | None, password: str | None, socket: str, address: str
) -> None:
    """Refuse unless the watcher has the password or an invitation, or is in the room or its party already."""
    if room.is_locked and user_id is not None:
        table = (await ask(room.id, commands.Look())).table
        is_inside = user_id in [each.user_id for each in table.seats + table.watchers]
        if is_inside or await query(party_members.includes, table.settings.party, user_id):
            return
        if user_id not in table.kicked and await query(is_invited, user_id, room.id, room.password_hash):
            return
    await unlock(room, password, str(user_id or socket), address)


async def unlock(room: models.Room, password: str | None, who: str, address: str) -> None:
    """Refuse unless the room is unlocked or the password is right."""
    if not room.is_locked:
        return
    if not password:
        raise Refusal("wrong_password", "this room needs its password")
    await hashing(check_lock, room.id, room.password_hash, password, who, address)


async def leave_room(user: User, room_id: str) -> None:
    await ask(room_id, commands.Leave(), await _seat_id(user, room_id))


async def add_bot(user: User, room_id: str) -> AnyTable:
    return (await ask(room_id, commands.AddBot(), await _seat_id(user, room_id))).table


async def play_against_bots(user: User, game_id: str, options: Mapping[str, object], address: str) -> Seating:
    return await create_room(user, room_of_bots(game_id, options), address)


def room_of_bots(game_id: str, options: Mapping[str, object]) -> NewRoom:
    """A room full of bots, whose game starts as soon as its host connects."""
    game = offered.find(game_id).game
    options = {**game.short_match, **options}
    return NewRoom(game_id, max_players=game.quick_size, options=options, auto_start=True, with_bots=True)


def reserve(game: AnyGame, chosen: Settings, options: object, people: Sequence[Seat]) -> Draft:
    """A room that waits for these players, with bots in the other places. `Hub.open` stores it."""
    wait_ms = min(round(settings.GRACE_SECONDS * 1000), opening.LONGEST_WAIT_MS)
    chosen = replace(chosen, invite_code=new_invite_code(hub().rng), auto_start=True, wait_ms=wait_ms)
    return opening.open_reserved(game, chosen, options, people, now=hub().now(), rng=hub().rng)


async def expel(user_id: int, reason: Departure, party_id: str = "") -> None:
    """Take away a user's seat, even in mid-game. With ``party_id``, only one at that party's tables."""
    seat = await query(seats.of_user, user_id)
    if seat and party_id in ("", seat.party):
        await ask_unless_gone(seat.room_id, commands.Remove(seat.id, reason))


async def ask_unless_gone(room_id: str, command: Command) -> None:
    """For a removal or a closing, which has its way if the seat or the room has just gone."""
    try:
        await ask(room_id, command)
    except Refusal as refusal:
        if refusal.code not in ("room_not_found", "no_such_player"):
            raise


async def ask(room_id: str, command: Command, seat: str | None = None) -> Outcome:
    """Give a room one command: a member's, or with no seat the server's or an admin's."""
    return await hub().ask(room_id, Order(command, seat))


def seat_for(user_id: int, name: str | None = None) -> Seat:
    """A new seat for a user as they are now: a socket's own copy is as old as the socket. It blocks."""
    user = User.objects.filter(pk=user_id).first()
    if user is None:
        raise Refusal("unauthorized", "you have been signed out")
    refuse_banned(user)
    return new_seat(user, name)


def new_seat(user: User, name: str | None = None) -> Seat:
    return Seat(
        new_id(RNG),
        user.username,
        name or user.name,
        user.pk,
        user.alias,
        user.is_guest,
        user.is_muted,
        is_program=user.is_program,
    )


def _seat_in(room_id: str, user_id: int, name: str | None) -> Seat:
    blockers = Block.objects.filter(blocked_id=user_id).values("blocker__username")
    room = models.Room.objects.filter(id=room_id, host_username__in=blockers)
    if room.exclude(seats__user_id=user_id).exists():
        raise Refusal("blocked", "the host of this room has blocked you")
    return seat_for(user_id, name)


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


def unused_invite_code() -> str:
    """Rooms and parties share `/join/{code}`. It blocks."""
    rooms = models.Room.objects.open()
    while True:
        code = new_invite_code(RNG)
        if not (rooms.filter(invite_code=code).exists() or party_members.has_invite_code(code)):
            return code


def is_invited(user_id: int | None, target: str, password_hash: str) -> bool:
    """Whether an invitation opens the room or party ``target`` without its password. It blocks."""
    return user_id is not None and any(opens(user_id, target, password_hash) for opens in hooks.invited)


def check_lock(target: str, password_hash: str, password: str, who: str, address: str) -> None:
    """Refuse a wrong password to the room or party ``target``, and too many guesses. It hashes."""
    with limits.guessing(target, who, address):
        if not check_password(password, password_hash):
            raise Refusal("wrong_password", "wrong room password")
