"""The messages of /api/ws, as they are spelt on the wire."""

from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Meta, UnsetType

from gamehall.cards import Card
from gamehall.fields import Password, Reference, Wire
from rooms.sockets.requests import RequestId

NAME = "doudizhu"

T = TypeVar("T")


class Request(Wire, frozen=True):
    """What stands beside `data` in every command."""

    type: Reference
    """Names the message."""
    player_id: Reference | None = None
    """If given, it must be the socket's own."""
    room_id: Reference | None = None
    """If given, it must be the socket's own."""
    version: int | None = None
    """That of the state which a move answers. It is refused if the turn has moved on."""


class ReadyData(Wire, frozen=True):
    ready: bool = True
    """False takes it back."""


class PlayData(Wire, frozen=True):
    cards: Annotated[list[Card], Meta(max_length=55)]
    """The cards to play, in any order."""


class KickData(Wire, frozen=True):
    player_id: Reference
    """The public id of the player to remove."""


class WatchData(Wire, frozen=True):
    password: Password = ""
    """The room's password, if it is locked."""


class Event(Wire, Generic[T], frozen=True):
    type: str
    """Names the message."""
    data: T
    """What the message carries."""
    timestamp: int
    """When it was sent, in Unix seconds."""
    request_id: RequestId | UnsetType = UNSET
    """That of the command which caused it, if it had one."""


class ChatEvent(Event[str], frozen=True, kw_only=True):
    player_id: str
    """The speaker: the recipient's own playerId, or else a public id."""
    room_id: str
    """The room's id."""
    name: str
    """Their name at the table."""


class PlayerView(Wire, frozen=True):
    id: str
    """The recipient's own playerId, or for anybody else a public id that opens nothing."""
    name: str
    """Their name at the table."""
    cards: tuple[Card, ...]
    """Their hand, which is empty for anybody but the recipient."""
    card_count: int
    """How many cards they hold."""
    is_ready: bool
    """They are ready for the next game."""
    is_online: bool
    """They have a socket at the table."""
    is_bot: bool
    """One of the server's own bots."""
    is_autoplay: bool
    """The server is playing their hand."""
    is_removable: bool
    """They have been away for the grace period, so any member may remove them."""
    has_left: bool
    """They have given up their seat in the running match."""
    has_passed: bool
    """They passed on the last play."""
    wins: int
    """The games that they have won in this room."""


class LastPlay(Wire, frozen=True):
    player_id: str
    """Who played it."""
    cards: tuple[Card, ...]
    """The cards that were played."""
    card_type: int
    """1 single, 2 pair, 3 trio, 4 trio with a single, 5 trio with a pair, 6 straight, 7 run of pairs, 8
    bomb, 9 rocket."""


class OptionsView(Wire, frozen=True):
    turn_seconds: int
    """The time for a move, or 0 for no limit."""
    hand_size: int | None
    """The cards dealt to each, or null for the default."""
    trios: bool
    """A trio may go alone or with a pair."""
    custom_deal: bool
    """The hands were set up."""


class State(Wire, frozen=True):
    id: str
    """The room's id."""
    players: list[PlayerView]
    """In joining order."""
    current_turn: int
    """The index in `players` of whoever is to move."""
    state: int
    """0 waiting, 1 playing, 2 ended."""
    last_play: LastPlay | None
    """The play to beat, or null when the player to move leads."""
    round_count: int
    """The games started in this room."""
    max_players: int
    """The number of seats."""
    min_players: int
    """The fewest with whom a game starts."""
    version: int
    """The room's version, which only rises."""
    deadline: int | None
    """When the clock runs out, in Unix milliseconds, or null with no clock."""
    host_id: str | None
    """The host's id."""
    options: OptionsView
    """The room's options."""
    rated: bool
    """It moves its players' ratings."""
    server_time: int
    """The server's clock, in Unix milliseconds."""
    winner_id: str | UnsetType | None = UNSET
    """The winner, or null if there is none yet or the game was interrupted."""
    match_id: str | UnsetType = UNSET
    """The match's id in the records."""
    reason: str | UnsetType = UNSET
    """After a game: `won`, `forfeit` or `interrupted`."""


class GameOver(Wire, frozen=True):
    winner_id: str | None
    """The winner, or null if there is none yet or the game was interrupted."""
    match_id: str
    """The match's id in the records."""
    reason: str
    """`won`, `forfeit` or `interrupted`."""


class Hint(Wire, frozen=True):
    cards: tuple[Card, ...]
    """Empty for a pass."""


class Seated(Wire, frozen=True):
    player_id: str
    """The new seat's secret."""
