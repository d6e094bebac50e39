"""The games that this server offers: those in `settings.GAMES`, and any that are installed as plug-ins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.templatetags.static import static
from django.urls import URLPattern, URLResolver
from django.utils.module_loading import import_string

import gamehall
from gamehall.facts import Entry
from gamehall.game import AnyGame
from gamehall.table import AnyTable
from protocols.room_server.extension import Extension
from rooms import plugins
from rooms.rules.plain import PLAIN
from rooms.sockets.reference import Protocol


@dataclass(frozen=True)
class Offer(gamehall.Offer):
    """A game's own offer, with what the server adds round it: an older protocol, more pages, or marks."""

    marks: Callable[[Sequence[tuple[Entry, AnyTable]]], Mapping[int, str]] | None = None
    """Comments on a finished match's steps, by their entry's ``seq``. It may block, and may refuse."""
    room_server: Extension | None = None
    """Its requests and notifications, if it is played on the room server."""
    options: type | None = None
    """The struct that reads its options from a request, if that is not the game's `options_type`."""
    reference: Protocol | None = None
    """Its own socket protocol, if it has one."""
    sockets: Sequence[URLPattern] = ()
    urls: Sequence[URLPattern | URLResolver] = ()

    def static(self, name: str) -> str | None:
        """The address of one of the game's own files, if it has it."""
        path = f"{self.slug}/{name}"
        return static(path) if _has_static(path) else None

    def template(self, name: str) -> str | None:
        path = f"{self.slug}/{name}"
        return path if _has_template(path) else None

    @property
    def icon(self) -> str:
        return self.static("icon.svg") or static("table/icon.svg")

    @property
    def rules_template(self) -> str:
        return self.template("rules.html") or "rooms/plain_rules.html"

    @property
    def options_template(self) -> str:
        return self.template("options.html") or "rooms/plain_options.html"


@cache
def _has_static(path: str) -> bool:
    return bool(finders.find(path))


@cache
def _has_template(path: str) -> bool:
    try:
        get_template(path)
    except TemplateDoesNotExist:
        return False
    return True


@cache
def offers() -> tuple[Offer, ...]:
    listed = [import_string(path) for path in settings.GAMES]
    return tuple(map(_with_additions, [*listed, *plugins.offers(beside=listed)]))


def _with_additions(offer: gamehall.Offer) -> Offer:
    fields = dict(vars(offer))
    for path in settings.GAME_ADDITIONS.get(offer.game.id, ()):
        fields |= import_string(path)
    return Offer(**fields)


def offer_for(game_id: str) -> Offer | None:
    return next((offer for offer in offers() if offer.game.id.casefold() == game_id.casefold()), None)


def game_for(game_id: str) -> AnyGame:
    """The rules of a room with this id. An unknown id makes a plain room."""
    return offer.game if (offer := offer_for(game_id)) else PLAIN


def canonical_id(game_id: str) -> str:
    return offer.game.id if (offer := offer_for(game_id)) else game_id


def title_of(game_id: str) -> str:
    return str(offer.title) if (offer := offer_for(game_id)) else game_id
