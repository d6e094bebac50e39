"""What the server sends, as plain dictionaries in its own spelling. Its page /docs/ describes each field."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypedDict

Json = dict[str, Any]
Move = Json
"""A `kind`, and whatever that kind takes."""


class HeldSeat(TypedDict):
    roomId: str
    gameId: str
    playerId: str


class Hello(TypedDict):
    username: str | None
    name: str | None
    seat: HeldSeat | None
    serverTime: int


class Seat(TypedDict):
    seat: str
    username: str
    name: str
    team: int | None
    isBot: bool
    isProgram: bool
    isOnline: bool
    isReady: bool
    isAutoplay: bool
    hasLeft: bool
    wins: int
    score: int


class Room(TypedDict):
    roomId: str
    gameId: str
    roomName: str
    inviteCode: str
    isLocked: bool
    isRealtime: bool
    phase: Literal["waiting", "playing", "ended"]
    hostSeat: str | None
    minPlayers: int
    maxPlayers: int
    options: Json
    rated: bool
    seats: list[Seat]
    watchers: list[Json]
    partyId: str | None
    gamesStarted: int
    startsBy: int | None


class You(TypedDict):
    seat: str | None
    wantsSeat: bool


class Standing(TypedDict):
    seat: str
    username: str
    name: str
    won: bool
    side: str | None
    score: int
    rank: int
    left: bool
    stats: dict[str, int]


class Result(TypedDict):
    matchId: str
    reason: str
    standings: list[Standing]


class State(TypedDict):
    version: int
    serverTime: int
    room: Room
    you: You
    toMove: list[str]
    deadline: int | None
    view: Any
    events: list[Json]
    result: Result | None


class Member(TypedDict):
    username: str
    name: str
    isOnline: bool
    sitsOut: bool


class PartyTable(TypedDict):
    roomId: str
    usernames: list[str]
    isOver: bool


class Round(TypedDict):
    number: int
    gameId: str
    seating: str
    isOver: bool
    tables: list[PartyTable]
    byes: list[str]


class PartyStanding(TypedDict):
    rank: int
    username: str
    name: str
    points: int
    played: int
    won: int


class PartyState(TypedDict):
    partyId: str
    partyName: str
    inviteCode: str
    organiser: str
    members: list[Member]
    round: Round | None
    standings: list[PartyStanding]


Choose = Callable[[State, list[Move]], Move | Awaitable[Move]]
"""A bot: given the state and the legal moves, it returns one of them."""
