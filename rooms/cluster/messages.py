"""What workers say to one another. Any of it may be lost, and nothing depends on one copy arriving."""

from typing import Any

from msgspec import Raw, Struct

from rooms.cluster.packing import Packed, PackedEntry, PackedRefusal
from rooms.live.presence import Attachment


class _Message(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


# To a room's owner


class Forward(_Message, frozen=True):
    """An order. It keeps its id however often it is sent, and counts only in the epoch that it names."""

    id: str
    epoch: int
    room_id: str
    command: Packed
    seat: str | None
    request_id: str | None
    version: int | None
    wants_table: bool = True
    """False from a worker that follows the room, and so has the table already."""


class RoomSockets(Struct, frozen=True, array_like=True):
    """All of one worker's sockets in one room. Those still ``arriving`` have an `Attach` under way."""

    settled: list[Attachment]
    arriving: list[str]


class SocketReport(_Message, frozen=True):
    """The rooms that the sender shows: sent at every beat, and when a socket goes."""

    rooms: dict[str, RoomSockets]


# From a room's owner


class Answer(_Message, frozen=True):
    """A `Forward` is taken or refused, or else the room is not here."""

    id: str
    epoch: int
    taken: bool = False
    version: int = 0
    table: Raw = Raw()
    entries: tuple[PackedEntry, ...] = ()
    repeated: bool = False
    refusal: PackedRefusal | None = None


class Relay(_Message, frozen=True):
    """An update, once for all of a worker's sockets. A turn game's table is sent only with a welcome."""

    room_id: str
    version: int
    table: Raw = Raw()
    entries: tuple[PackedEntry, ...] = ()
    signals: tuple[Packed, ...] = ()
    welcome: str | None = None
    replaced: str | None = None


class ReportReply(_Message, frozen=True):
    """The reply to a `SocketReport`: each room's version, and the sockets that a newer one has replaced."""

    versions: dict[str, int]
    replaced: dict[str, list[str]]


# To everyone


class Adopted(_Message, frozen=True):
    epochs: dict[str, int]


class Published(_Message, frozen=True):
    """A message to a topic. Each worker numbers its own, so that a gap shows a loss."""

    number: int
    topic: str
    data: Any


class Pulse(_Message, frozen=True):
    """Sent at every beat, so that the loss of the sender's last `Published` shows too."""

    published: int
    has_room: bool = False


class Nudge(_Message, frozen=True):
    """The database has news, which would otherwise be found at the next beat."""


class Readings(_Message, frozen=True):
    """The sender's metrics, which are decoded only if somebody asks."""

    data: Raw


class Echo(_Message, frozen=True):
    """From a worker to itself, to see that Redis carries messages both ways."""

    number: int


Message = (
    Forward
    | SocketReport
    | Answer
    | Relay
    | ReportReply
    | Adopted
    | Published
    | Pulse
    | Nudge
    | Readings
    | Echo
)
