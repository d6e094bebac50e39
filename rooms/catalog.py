"""The games that this server offers: those in `settings.GAMES`, and any that are installed as plug-ins."""

from collections.abc import Sequence
from functools import cache

from django.conf import settings

from gamehall.game import AnyGame
from gamehall.offer import Offer
from rooms import plugins
from rooms.rules.plain import PLAIN


@cache
def offers() -> tuple[Offer, ...]:
    return plugins.load(settings.GAMES)


def default_among(choices: Sequence[Offer]) -> Offer:
    """The game of a request that names none. Programs rely on it being the endgame edition."""
    return next((offer for offer in choices if offer.game.id == "doudizhu"), choices[0])


def offer_for(game_id: str) -> Offer | None:
    return next((offer for offer in offers() if offer.game.id.casefold() == game_id.casefold()), None)


def game_for(game_id: str) -> AnyGame:
    """The rules of a room with this id. An unknown id makes a plain room."""
    return offer.game if (offer := offer_for(game_id)) else PLAIN


def canonical_id(game_id: str) -> str:
    return offer.game.id if (offer := offer_for(game_id)) else game_id


def title_of(game_id: str) -> str:
    return str(offer.title) if (offer := offer_for(game_id)) else game_id
