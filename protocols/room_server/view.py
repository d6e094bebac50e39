"""What the room server shows of any room, whatever its game."""

from collections.abc import Iterable, Iterator

from accounts import usernames
from gamehall import facts
from gamehall.facts import Departure, Fact
from gamehall.table import AnyTable, Seat
from protocols.room_server import protocol
from protocols.room_server.protocol import Notice, RoomSize, flag, user_id
from rooms.models import Room

_CHANGE_NO_MEMBER = (facts.Chatted, facts.TimedOut, facts.PlayedFor)


def seat_named(seats: Iterable[Seat], typed: str) -> str:
    """The id of the seat with this userId, or "". Letter case counts only where it tells two apart."""
    alike = [seat for seat in seats if usernames.key(user_id(seat)) == usernames.key(typed)]
    found = alike if len(alike) == 1 else [seat for seat in alike if user_id(seat) == typed]
    return found[0].id if found else ""


def host_of(table: AnyTable) -> str:
    return user_id(host) if (host := table.seat(table.host)) else ""


def names_at(table: AnyTable) -> dict[str, str]:
    return {user_id(seat): seat.name for seat in table.seats}


def listed(room: Room) -> protocol.ListedRoom:
    return protocol.ListedRoom(
        room_id=room.id,
        room_name=room.name,
        host=room.host_alias or room.host_username,
        is_locked=flag(room.is_locked),
        room_pw="",
        game_id=room.game_id,
        headcount=str(room.headcount),
        room_size=RoomSize(str(room.min_players), str(room.max_players)),
        invite_code=room.invite_code,
        state=str(room.state),
    )


def state(table: AnyTable) -> protocol.RoomState:
    return protocol.RoomState(
        version=table.version,
        room_id=table.id,
        game_id=table.settings.game_id,
        host=host_of(table) or None,
        min_players=table.settings.min_players,
        max_players=table.settings.max_players,
        is_playing=table.playing,
        members=tuple(_member(table, seat) for seat in table.seats),
    )


def changes_state(fact: Fact) -> bool:
    return type(fact).__module__ == facts.__name__ and not isinstance(fact, _CHANGE_NO_MEMBER)


def announce(table: AnyTable, fact: Fact) -> Iterator[tuple[Notice, str | None]]:
    """The notifications for one of the room's own facts, each with the seat that does not get it."""
    match fact:
        case facts.Joined(seat):
            yield protocol.JoinNotice(user_id(seat)), seat.id
        case facts.Left(seat, reason):
            if reason is Departure.KICKED:
                yield protocol.KickNotice(user_id(seat)), None
            yield protocol.ExitNotice(user_id(seat)), seat.id
        case facts.HostChanged(seat_id) if host := table.seat(seat_id):
            yield protocol.HostNotice(user_id(host)), None
        case facts.Chatted(seat_id, name, text, username):
            speaker = table.seat(seat_id)
            yield protocol.ChatNotice(user_id(speaker) if speaker else username, name, text), None


def _member(table: AnyTable, seat: Seat) -> protocol.Member:
    return protocol.Member(
        user_id=user_id(seat),
        name=seat.name,
        is_bot=seat.is_bot,
        is_online=seat.online,
        is_removable=not table.playing and seat.absent and seat.id != table.host,
        wins=seat.wins,
    )
