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

NAME = "arena"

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
    """Names the message."""
    match_uid: Reference | None = None
    """The room's id or invite code. It may be left out once the socket has joined."""


class CreateData(Options, frozen=True):
    room_name: RoomName = ""
    """The name that the lobby shows."""
    password: Password = ""
    """Locks the room."""


class JoinData(Wire, frozen=True):
    password: Password = ""
    """The room's password, if it is locked."""


class MemberData(Wire, frozen=True):
    username: Reference
    """Their username."""


class AssignData(MemberData, frozen=True):
    team_id: int | None
    """The team: 1, 2, or null for none."""


class ChatData(Wire, frozen=True):
    message: ChatText
    """What is said."""


MoveData, ShootData = Step, Shoot


# From the server.


class Event(Wire, Generic[T], frozen=True):
    type: str
    """Names the message."""
    match_uid: str | None
    """The room's id."""
    round_number: int | None
    """The round, from 1."""
    data: T
    """What the message carries."""
    server_time: int
    """The server's clock, in Unix milliseconds."""
    request_id: RequestId | UnsetType = UNSET
    """That of the command which caused it, if it had one."""


class Stats(Wire, frozen=True):
    damage: int = 0
    """The hit points that they took from others."""
    kills: int = 0
    """Last hits given."""
    deaths: int = 0
    """Last hits taken."""
    match_time: int = 0
    """Whole seconds in running rounds."""
    alive_time: int = 0
    """The part of them spent alive."""


class Whereabouts(Wire, frozen=True):
    username: str
    """Their username."""
    position: Position
    """Where the body stands, in metres."""
    rotation: Rotation
    """Where it faces: y is a heading in degrees."""


class Player(Whereabouts, frozen=True):
    team_id: int | None
    """The team: 1, 2, or null for none."""
    hp: int
    """The hit points that they have left."""
    name: str
    """Their name at the table."""
    connected: bool
    """They have a socket in the match."""
    stats: Stats
    """The game's statistics, by name."""
    is_bot: bool
    """One of the server's own bots."""
    is_absent: bool
    """Away for longer than the grace period."""
    has_left: bool
    """They have given up their seat in the running match."""


class Team(Wire, frozen=True):
    team_id: int
    """The team: 1, 2, or null for none."""
    color: str
    """The team's colour."""
    players: list[str]
    """Its members."""
    score: int
    """The rounds that it has won."""


class Spawn(Wire, frozen=True):
    team_id: int
    """The team: 1, 2, or null for none."""
    position: Position
    """Where the body stands, in metres."""
    rotation: Rotation
    """Where it faces: y is a heading in degrees."""


class MapView(Wire, frozen=True):
    name: MapName
    """`yard` or `open`."""
    bounds: Rectangle
    """The edge of the ground."""
    walls: list[Rectangle]
    """What stops bodies and shots."""
    spawns: list[Spawn]
    """Where the players start."""


class Round(Wire, frozen=True):
    round_number: int
    """The round, from 1."""
    winner_team_id: int | None
    """The winning team, or null if there is none."""
    reason: str
    """`eliminated` or `timeout`."""


class Snapshot(Wire, frozen=True):
    state: Stage
    """The match's phase."""
    players: list[Player]
    """Those who are seated."""
    teams: list[Team]
    """Both teams, with their scores."""
    rounds: list[Round]
    """The rounds that have ended."""
    creator_username: str | None
    """Who runs the lobby."""
    deadline: int | None
    """When the clock runs out, in Unix milliseconds, or null with no clock."""
    options: Options
    """The room's options."""
    map: MapView
    """The ground."""
    version: int
    """The room's version, which only rises."""
    auto_start: bool
    """It starts by itself once everybody has connected."""
    winner_team_id: int | UnsetType | None = UNSET
    """The winning team, or null if there is none."""
    reason: str | UnsetType = UNSET
    """After the end: `won`, `score`, `forfeit` or `interrupted`."""


class Created(Wire, frozen=True):
    creator_username: str
    """Who runs the lobby."""
    state: Stage
    """The match's phase."""
    invite_code: str
    """A short code that serves wherever the room's id does."""


class Member(Wire, frozen=True):
    username: str
    """Their username."""


class PlayerJoined(Member, frozen=True):
    team_id: int | None
    """The team: 1, 2, or null for none."""
    name: str
    """Their name at the table."""
    is_bot: bool
    """One of the server's own bots."""


class PlayerLeft(Member, frozen=True):
    reason: str
    """`disconnected` if the player keeps their place; otherwise `left`, `kicked`, `banned` or `away`."""


class Connection(Member, frozen=True):
    connected: bool
    """They have a socket in the match."""


class Chat(Member, frozen=True):
    name: str
    """Their name at the table."""
    message: str
    """What is said."""


class Teams(Wire, frozen=True):
    teams: list[Team]
    """Both teams, with their scores."""


class RoundStarted(Wire, frozen=True):
    state: Stage
    """The match's phase."""
    players: list[Player]
    """Everybody, at their spawns."""
    deadline: int | None
    """When the clock runs out, in Unix milliseconds, or null with no clock."""


class RoundEnded(Wire, frozen=True):
    state: Stage
    """The match's phase."""
    winner_team_id: int | None
    """The winning team, or null if there is none."""
    teams: list[Team]
    """Both teams, with their scores."""
    reason: str
    """`eliminated` or `timeout`."""


class MatchEnded(RoundEnded, frozen=True):
    players: list[Player]
    """Everybody, with their final statistics."""


class Closed(Wire, frozen=True):
    reason: str
    """`creator_left`, `creator_away`, `admin`, or `unknown` if the news was lost."""


class World(Wire, frozen=True):
    players: list[Whereabouts]
    """All four bodies."""


class Corrected(Wire, frozen=True):
    position: Position
    """Where the server holds the body to be."""
    seq: int | None
    """That of the refused move."""
    reason: Fault
    """`too_fast` or `blocked`."""


class Fired(Member, frozen=True):
    origin: Position
    """Where the shot began."""
    end: Position
    """Where it stopped."""


class Died(Member, frozen=True):
    by_username: str
    """Who fired the shot."""


class Damaged(Died, frozen=True):
    damage: int
    """The hit points that it took."""
    hp: int
    """The hit points that they have left."""


class Error(Wire, frozen=True):
    code: str
    """A stable code."""
    message: str
    """The cause in English."""
    event: str | None
    """The type of the command that was refused."""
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
