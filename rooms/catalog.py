"""The games that this server offers, as `settings.GAMES` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.urls import URLPattern, URLResolver
from django.utils.module_loading import import_string

from rooms.room_server.extension import Extension
from rooms.rules.facts import Entry, Fact
from rooms.rules.game import AnyGame
from rooms.rules.plain import PLAIN
from rooms.rules.table import AnyTable
from rooms.sockets.reference import Protocol

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Offer:
    """A game, with everything that the rest of the server needs to present it."""

    game: AnyGame
    slug: str
    """The folder of its templates and static files."""
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    frame: Callable[[AnyTable], object]
    """One step of a replay, with every hand open, in the form that the game's `board.js` draws."""
    describe: Callable[[AnyTable, Fact], str | None]
    """A sentence for one of the game's own facts, given the table after it, or None to leave it out."""
    stats: Sequence[tuple[str, "StrOrPromise"]] = ()
    """The keys of a player's statistics, with their headings."""
    team_names: Mapping[int, "StrOrPromise"] = field(default_factory=dict)
    marks: Callable[[Sequence[tuple[Entry, AnyTable]]], Mapping[int, str]] | None = None
    """Comments on a finished match's steps, by their entry's ``seq``. It may block, and may refuse."""
    room_server: Extension | None = None
    """Its requests and notifications, if it is played on the room server."""
    options: type | None = None
    """The struct that reads its options from a request, for the API reference."""
    reference: Protocol | None = None
    """Its own socket protocol, if it has one."""
    sockets: Sequence[URLPattern] = ()
    urls: Sequence[URLPattern | URLResolver] = ()


@cache
def offers() -> tuple[Offer, ...]:
    return tuple(import_string(path) for path in settings.GAMES)


def offer_for(game_id: str) -> Offer | None:
    return next((offer for offer in offers() if offer.game.id.casefold() == game_id.casefold()), None)


def game_for(game_id: str) -> AnyGame:
    """The rules of a room with this id. An unknown id makes a plain room."""
    return offer.game if (offer := offer_for(game_id)) else PLAIN


def canonical_id(game_id: str) -> str:
    return offer.game.id if (offer := offer_for(game_id)) else game_id


def title_of(game_id: str) -> str:
    return str(offer.title) if (offer := offer_for(game_id)) else game_id
