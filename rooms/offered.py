"""Which of the installed games may be chosen for a new room. The hall's settings, a layer above, say so."""

from collections.abc import Iterable

from gamehall.offer import Offer
from gamehall.refusal import Refusal
from rooms import catalog


class _Withheld:
    game_ids: frozenset[str] = frozenset()


def withhold(game_ids: Iterable[str]) -> None:
    _Withheld.game_ids = frozenset(game_ids)


def offers() -> tuple[Offer, ...]:
    """Never empty: if the only game left on offer is uninstalled, the others come back."""
    installed = catalog.offers()
    return tuple(offer for offer in installed if offer.game.id not in _Withheld.game_ids) or installed


def require(game_id: str) -> None:
    """An unknown id passes, since it makes a plain room."""
    if (offer := catalog.offer_for(game_id)) and offer not in offers():
        raise Refusal("game_not_offered", "this hall does not offer that game")


def find(game_id: str) -> Offer:
    """A game that is on offer, where a plain room would not do."""
    require(game_id)
    if (offer := catalog.offer_for(game_id)) is None:
        raise Refusal("invalid_message", "there is no such game")
    return offer
