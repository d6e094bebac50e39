"""The messages of /ws/game, as they are spelt on the wire."""

from typing import Generic, TypeVar

from msgspec import UNSET, UnsetType

from arena.gestures import Fault, Position, Rotation, Shoot, Step
from arena.maps import MapName
from arena.options import Options
from arena.play import Stage
from arena.view import Rectangle
from gamehall.fields import ChatText, Password, Reference, RoomName, Wire
from rooms.sockets.requests import RequestId

T = TypeVar("T")

COLORS = {1: "bleu", 2: "rouge"}

MEMBER_COMMANDS = frozenset(
    {
        "player.move",
        "player.shoot",
        "team.assign",
        "match.start",
        "match.chat",
        "match.kick",
        "match.transfer",
        "match.addBot",
    }
)
"""Those for which the socket must have joined the match."""

ERROR_CODES = {
    "already_seated": "already_in_match",
    "game_in_progress": "wrong_state",
    "no_such_player": "not_member",
    "not_host": "not_creator",
    "room_full": "match_full",
    "room_not_found": "not_found",
    "too_few_players": "not_ready",
}
"""This protocol's names for a room's refusals. Any other keeps its own."""

CLOSURES = {"host_left": "creator_left", "host_away": "creator_away"}


# From a client.


class Request(Wire, frozen=True):
    """What stands beside `data` in every command."""

    type: Reference
    match_uid: Reference | None = None


class CreateData(Options, frozen=True):
    room_name: RoomName = ""
    password: Password = ""


class JoinData(Wire, frozen=True):
    password: Password = ""


class MemberData(Wire, frozen=True):
    username: Reference


class AssignData(MemberData, frozen=True):
    team_id: int | None


class ChatData(Wire, frozen=True):
    message: ChatText


MoveData, ShootData = Step, Shoot


# From the server.


class Event(Wire, Generic[T], frozen=True):
    type: str
    match_uid: str | None
    round_number: int | None
    data: T
    server_time: int
    request_id: RequestId | UnsetType = UNSET


class Stats(Wire, frozen=True):
    damage: int = 0
    kills: int = 0
    deaths: int = 0
    match_time: int = 0
    alive_time: int = 0


class Whereabouts(Wire, frozen=True):
    username: str
    position: Position
    rotation: Rotation


class Player(Whereabouts, frozen=True):
    team_id: int | None
    hp: int
    name: str
    connected: bool
    stats: Stats
    is_bot: bool
    is_absent: bool
    """Away for longer than the grace period."""
    has_left: bool


class Team(Wire, frozen=True):
    team_id: int
    color: str
    players: list[str]
    score: int


class Spawn(Wire, frozen=True):
    team_id: int
    position: Position
    rotation: Rotation


class MapView(Wire, frozen=True):
    name: MapName
    bounds: Rectangle
    walls: list[Rectangle]
    spawns: list[Spawn]


class Round(Wire, frozen=True):
    round_number: int
    winner_team_id: int | None
    reason: str


class Snapshot(Wire, frozen=True):
    state: Stage
    players: list[Player]
    teams: list[Team]
    rounds: list[Round]
    creator_username: str | None
    deadline: int | None
    options: Options
    map: MapView
    version: int
    auto_start: bool
    winner_team_id: int | UnsetType | None = UNSET
    reason: str | UnsetType = UNSET


class Created(Wire, frozen=True):
    creator_username: str
    state: Stage
    invite_code: str


class Member(Wire, frozen=True):
    username: str


class PlayerJoined(Member, frozen=True):
    team_id: int | None
    name: str
    is_bot: bool


class PlayerLeft(Member, frozen=True):
    reason: str
    """`disconnected` if the player keeps their place; otherwise `left`, `kicked`, `banned` or `away`."""


class Connection(Member, frozen=True):
    connected: bool


class Chat(Member, frozen=True):
    name: str
    message: str


class Teams(Wire, frozen=True):
    teams: list[Team]


class RoundStarted(Wire, frozen=True):
    state: Stage
    players: list[Player]
    deadline: int | None


class RoundEnded(Wire, frozen=True):
    state: Stage
    winner_team_id: int | None
    teams: list[Team]
    reason: str


class MatchEnded(RoundEnded, frozen=True):
    players: list[Player]


class Closed(Wire, frozen=True):
    reason: str


class World(Wire, frozen=True):
    players: list[Whereabouts]


class Corrected(Wire, frozen=True):
    position: Position
    seq: int | None
    reason: Fault


class Fired(Member, frozen=True):
    origin: Position
    end: Position


class Died(Member, frozen=True):
    by_username: str


class Damaged(Died, frozen=True):
    damage: int
    hp: int


class Error(Wire, frozen=True):
    code: str
    message: str
    event: str | None
    text: str
    """The message in the client's language."""


# In a replay.


class Moment(World, frozen=True):
    at: int


class Shot(Fired, frozen=True):
    at: int


class Frame(Wire, frozen=True):
    """The part of a snapshot that changes, with the movement and the shots since the frame before."""

    state: Stage
    round_number: int
    deadline: int | None
    players: list[Player]
    teams: list[Team]
    rounds: list[Round]
    trail: list[Moment]
    shots: list[Shot]
    winner_team_id: int | UnsetType | None
    reason: str | UnsetType
    options: Options | UnsetType
    map: MapView | UnsetType
    """Like the options, only in the first frame."""
