"""The coach's offers, for pages of the layers below."""

from functools import cache
from typing import Any

from django import template
from django.contrib.auth.models import AnonymousUser
from msgspec import to_builtins

from accounts.models import User
from gamehall.coaching.judging import can_be_judged
from gamehall.game import TurnGame
from gamehall.lesson import LEARNER
from gamehall.offer import Offer
from gamehall.wire import write_kind
from rooms import catalog, offered

register = template.Library()


@register.filter
def has_coach(offer: Offer | None) -> bool:
    return offer is not None and can_be_judged(offer.game)


@register.simple_tag
def lessons_for(user: User | AnonymousUser) -> list[Offer]:
    """The games with a lesson that this visitor has never played."""
    played = set(user.careers.values_list("game_id", flat=True)) if isinstance(user, User) else set()
    return [offer for offer in offered.offers() if offer.lesson and offer.game.id not in played]


@register.simple_tag
def guide_to(offer: Offer) -> dict[str, Any]:
    """Each tip of the game's lesson, with the view that it is about."""
    assert offer.lesson is not None
    tips = [
        {"view": view, "text": str(tip.text), "move": write_kind(offer.game.moves, tip.move)}
        for tip, view in zip(offer.lesson.tips, _rehearsed_views(offer.game.id), strict=False)
    ]
    return {"tips": tips, "closing": str(offer.lesson.closing)}


@cache
def _rehearsed_views(game_id: str) -> list[object]:
    offer = catalog.offer_for(game_id)
    assert offer is not None
    assert offer.lesson is not None
    assert isinstance(offer.game, TurnGame)
    return [to_builtins(offer.game.view_for(table, LEARNER)) for table in offer.lesson.rehearse(offer.game)]
