"""Each game's own part of the native socket: its view, moves, events, gestures and signals."""

from collections.abc import Iterator, Mapping
from typing import Any

from devtools.reference.schemas import Json, Schemas, title_of
from gamehall import RealtimeGame
from gamehall.offer import Offer
from rooms import catalog

_EVERY_EVENT = {
    "seat": {"type": ["string", "null"], "description": "Whom it is about, if anybody."},
    "auto": {"type": "boolean", "description": "The clock made this move, or the server did for a person."},
}


def types() -> Iterator[Any]:
    for offer in catalog.offers():
        yield from (offer.game.view_type, *offer.game.events)
        for kinds in _by_kind(offer).values():
            yield from kinds.values()


def describe(schemas: Schemas) -> Json:
    """By gameId: its title, its view, and its moves, events, gestures and signals by their `kind`."""
    return {offer.game.id: _game(offer, schemas) for offer in catalog.offers()}


def _by_kind(offer: Offer) -> dict[str, Mapping[str, Any]]:
    game = offer.game
    if isinstance(game, RealtimeGame):
        return {"move": game.moves, "gesture": game.gestures, "signal": game.signals}
    return {"move": game.moves}


def _game(offer: Offer, schemas: Schemas) -> Json:
    def shape(role: str, kind: str, struct: Any, more: Json) -> Json:
        own = schemas.resolve(schemas.of(struct))
        tag = {"kind": {"type": "string", "const": kind, "description": f"Names the {role}."}}
        properties = tag | more | own["properties"] | tag
        required = sorted({*tag, *more, *own["required"]})
        return schemas.add(
            title_of(offer.slug, kind, role), own | {"properties": properties, "required": required}
        )

    events = {str(each.__struct_config__.tag): each for each in offer.game.events}
    described = {"view": schemas.of(offer.game.view_type)}
    for role, kinds in (_by_kind(offer) | {"event": events}).items():
        more = _EVERY_EVENT if role == "event" else {}
        described[f"{role}s"] = {kind: shape(role, kind, struct, more) for kind, struct in kinds.items()}
    return described
