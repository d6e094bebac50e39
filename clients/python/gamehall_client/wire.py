"""What the server sends. `make shapes` writes this file from the server's schemas: do not edit it."""

# fmt: off
from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict


class Announcement(TypedDict):
    text: str


class ChatLine(TypedDict):
    id: int
    username: str | None
    name: str
    seat: str | None
    message: str
    at: int
    aside: bool


class Done(TypedDict):
    pass


class Error(TypedDict):
    code: str
    message: str
    text: str
    roomId: NotRequired[str]


class GameOptions(TypedDict):
    gameId: str
    options: list[list[Any]]


class HeldSeat(TypedDict):
    roomId: str
    gameId: str
    playerId: str


class Hello(TypedDict):
    username: str | None
    name: str | None
    seat: HeldSeat | None
    serverTime: int


class Hint(TypedDict):
    move: dict[str, Any]
    text: str


class Legal(TypedDict):
    moves: list[dict[str, Any]]


class Notice(TypedDict):
    kind: Literal["evening", "invite", "table", "turn"]
    text: str
    url: str


class Party(TypedDict):
    partyId: str
    partyName: str
    inviteCode: str
    isLocked: bool
    organiser: str
    isOrganiserAway: bool
    members: list[PartyMember]
    removed: list[PartyPerson]
    round: PartyRound | None
    standings: list[PartyStanding]
    bracket: list[PartyRound]
    contenders: list[str]
    champion: str | None
    isWalkover: bool
    lastOptions: list[GameOptions]


class PartyLine(TypedDict):
    id: int
    username: str
    name: str
    message: str
    at: int


class PartyMember(TypedDict):
    username: str
    name: str
    isOnline: bool
    sitsOut: bool
    isMissing: bool


class PartyPerson(TypedDict):
    username: str
    name: str


class PartyRemoved(TypedDict):
    partyId: str
    reason: Literal["closed", "left", "removed"]


class PartyRound(TypedDict):
    number: int
    gameId: str
    seating: Seating
    stage: int
    duplicate: bool
    isOver: bool
    tables: list[PartyTable]
    byes: list[str]
    forfeits: list[str]
    waiting: list[str]


class PartyStanding(TypedDict):
    username: str
    name: str
    rank: int
    points: float
    attended: int
    played: int
    won: int
    score: int
    opponentsPoints: float


class PartyTable(TypedDict):
    roomId: str
    usernames: list[str]
    isOver: bool
    hasStarted: bool
    missing: list[str]
    winners: list[str]
    shares: list[float]
    forfeits: list[str]
    isVoid: bool
    bots: int
    matchId: str | None


class PartyYou(TypedDict):
    partyId: str
    isMember: bool
    isOrganiser: bool
    sitsOut: bool
    isKnockedOut: bool
    round: int | None
    roomId: str | None
    outcome: Literal["bye", "forfeited", "lost", "played", "void", "won"] | None
    share: float | None


class Person(TypedDict):
    seat: str
    username: str
    name: str


class Pong(TypedDict):
    version: int | None
    serverTime: int


class QueueStatus(TypedDict):
    status: Literal["idle", "matched", "waiting"]
    gameId: NotRequired[str | None]
    waitedSeconds: NotRequired[int]
    botsOffered: NotRequired[bool]
    roomId: NotRequired[str | None]
    playerId: NotRequired[str | None]


class Removed(TypedDict):
    reason: Literal["away", "closed", "finished", "kicked", "left"]
    roomId: str


class ResultState(TypedDict):
    matchId: str
    reason: str
    winnerTeam: int | None
    standings: list[StandingState]


class RoomState(TypedDict):
    roomId: str
    gameId: str
    roomName: str
    inviteCode: str
    isLocked: bool
    phase: Literal["ended", "playing", "waiting"]
    hostSeat: str | None
    minPlayers: int
    maxPlayers: int
    options: dict[str, Any]
    rated: bool
    seats: list[SeatState]
    watchers: list[WatcherState]
    kicked: list[Person]
    partyId: str | None
    isDuplicate: bool
    startsWhenReady: bool
    isRealtime: bool
    teams: list[int]
    gamesStarted: int
    closesWithHost: bool
    isSuspended: bool
    startsBy: int | None


class SeatState(TypedDict):
    seat: str
    username: str
    name: str
    team: int | None
    isBot: bool
    isProgram: bool
    isOnline: bool
    isAbsent: bool
    isReady: bool
    isAutoplay: bool
    hasLeft: bool
    wins: int
    score: int


Seating = Literal["knockout", "mixed", "swiss"]


class StandingState(TypedDict):
    seat: str
    username: str
    name: str
    won: bool
    side: str | None
    score: int
    rank: int
    left: bool
    stats: dict[str, int]


class State(TypedDict):
    version: int
    serverTime: int
    room: RoomState
    you: You
    toMove: list[str]
    deadline: int | None
    view: Any
    events: list[dict[str, Any]]
    result: ResultState | None


class WaitingNotices(TypedDict):
    notices: list[Notice]


class WatcherState(TypedDict):
    username: str | None
    name: str | None
    wantsSeat: bool


class You(TypedDict):
    seat: str | None
    wantsSeat: bool
