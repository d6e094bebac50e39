"""The messages of /api/ws, as they are spelt on the wire."""

from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Meta, UnsetType

from cards.doudizhu.cards import Card
from gamehall.fields import Password, Reference, Wire
from rooms.sockets.requests import RequestId

T = TypeVar("T")


class Request(Wire, frozen=True):
    """What stands beside `data` in every command."""

    type: Reference
    player_id: Reference | None = None
    room_id: Reference | None = None
    version: int | None = None


class ReadyData(Wire, frozen=True):
    ready: bool = True


class PlayData(Wire, frozen=True):
    cards: Annotated[list[Card], Meta(max_length=55)]


class KickData(Wire, frozen=True):
    player_id: Reference


class WatchData(Wire, frozen=True):
    password: Password = ""


class Event(Wire, Generic[T], frozen=True):
    type: str
    data: T
    timestamp: int
    request_id: RequestId | UnsetType = UNSET


class ChatEvent(Event[str], frozen=True, kw_only=True):
    player_id: str
    room_id: str
    name: str


class PlayerView(Wire, frozen=True):
    id: str
    name: str
    cards: tuple[Card, ...]
    card_count: int
    is_ready: bool
    is_online: bool
    is_bot: bool
    is_autoplay: bool
    is_removable: bool
    has_left: bool
    has_passed: bool
    wins: int


class LastPlay(Wire, frozen=True):
    player_id: str
    cards: tuple[Card, ...]
    card_type: int


class OptionsView(Wire, frozen=True):
    turn_seconds: int
    hand_size: int | None
    trios: bool
    custom_deal: bool


class State(Wire, frozen=True):
    id: str
    players: list[PlayerView]
    current_turn: int
    state: int
    last_play: LastPlay | None
    round_count: int
    max_players: int
    min_players: int
    version: int
    deadline: int | None
    host_id: str | None
    options: OptionsView
    rated: bool
    server_time: int
    winner_id: str | UnsetType | None = UNSET
    match_id: str | UnsetType = UNSET
    reason: str | UnsetType = UNSET


class GameOver(Wire, frozen=True):
    winner_id: str | None
    match_id: str
    reason: str


class Hint(Wire, frozen=True):
    cards: tuple[Card, ...]
    """Empty for a pass."""


class Seated(Wire, frozen=True):
    player_id: str
