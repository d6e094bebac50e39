"""Why a move is good in a climbing game. It reads only the seat's own view, so it serves any such game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from gamehall.cards.deck import Hand, without
from gamehall.cards.moves import Give, Pass, PlayCards
from gamehall.evaluation import Reason
from gamehall.moves import Move

NEARLY_OUT = 3
TOP_CARDS = 4


class _Scene(NamedTuple):
    hand: Hand
    """From low to high."""
    rivals: dict[str, int]
    """How many cards each opponent who is still in holds."""
    leader: str | None
    """Who made the play to beat."""

    def height(self, cards: Hand) -> int:
        values = [card.value for card in self.hand]
        return max(values.index(card.value) for card in cards)

    def broken_set(self, cards: Hand) -> Hand:
        """The largest set of equal values of which these cards take only a part."""
        held, taken = (Counter(card.value for card in each) for each in (self.hand, cards))
        value = max((each for each in taken if taken[each] < held[each]), key=held.__getitem__, default=None)
        return tuple(card for card in self.hand if card.value == value)


def reason(
    view: Any, sides: Mapping[str, str | None], seat: str, move: Move, instead_of: Move | None
) -> Reason | None:
    """None for a view that is not a climbing game's."""
    if not all(hasattr(view, name) for name in ("hand", "counts", "last_play")):
        return None
    side = sides[seat]
    rivals = {
        other: count
        for other, count in view.counts.items()
        if count and other != seat and (side is None or sides[other] != side)
    }
    scene = _Scene(tuple(view.hand), rivals, view.last_play and view.last_play.seat)
    other = instead_of.cards if isinstance(instead_of, PlayCards) else None if instead_of is None else ()
    if isinstance(move, PlayCards):
        return next(_for_playing(scene, move.cards, other), None)
    if isinstance(move, Pass):
        is_partners = side is not None and scene.leader is not None and sides[scene.leader] == side
        return Reason("partner_leads", {"seat": scene.leader}) if is_partners else _for_passing(scene, other)
    if isinstance(move, Give) or not scene.hand:
        return None
    return Reason("top_cards", {"cards": scene.hand[-TOP_CARDS:][::-1]})


def _for_passing(scene: _Scene, other: Hand | None) -> Reason | None:
    if not other:
        return None
    broken = scene.broken_set(other)
    return Reason("keeps_set", {"cards": broken}) if broken else Reason("keeps_cards", {"cards": other})


def _for_playing(scene: _Scene, cards: Hand, other: Hand | None) -> Iterator[Reason]:
    """The weightiest first. ``other`` is the play that it is compared with: empty for a pass, or None."""
    rest = without(scene.hand, cards)
    if not rest:
        yield Reason("goes_out")
    yield from _against_a_short_hand(scene, cards, other)
    if other and len(broken := scene.broken_set(other)) > len(scene.broken_set(cards)):
        taken = sum(card.value == broken[0].value for card in cards)
        if taken in (0, len(broken)):
            yield Reason("keeps_set", {"cards": broken})
    if _is_one_value(rest) and (not other or len(without(scene.hand, other)) >= len(rest)):
        yield Reason("leaves_only", {"cards": rest})
    if len(cards) > max(2 if other is None else 1, len(other or ())):
        yield Reason("sheds_many", {"count": len(cards)})
    yield from _by_height(scene, cards, other or ())


def _by_height(scene: _Scene, cards: Hand, other: Hand) -> Iterator[Reason]:
    lowest = scene.hand[0].value
    if any(card.value == lowest for card in cards) and all(card.value != lowest for card in other):
        yield Reason("sheds_lowest")
    if other and scene.height(cards) < scene.height(other):
        yield Reason("keeps_cards", {"cards": tuple(card for card in other if card not in cards)})
    # In a play of several values, the highest card may be an extra one or a wild one.
    are_like_sets = len(other) == len(cards) and _is_one_value(cards) and _is_one_value(other)
    if are_like_sets and scene.height(cards) > scene.height(other):
        yield Reason("harder")
    if scene.leader and not other and not scene.broken_set(cards):
        yield Reason("breaks_nothing")


def _against_a_short_hand(scene: _Scene, cards: Hand, other: Hand | None) -> Iterator[Reason]:
    if scene.leader is not None:
        count = scene.rivals.get(scene.leader, 0)
        if 0 < count <= NEARLY_OUT and not other:
            yield Reason("stops", {"seat": scene.leader, "count": count})
        return
    for seat, count in sorted(scene.rivals.items(), key=lambda each: each[1])[:1]:
        if count <= NEARLY_OUT and len(other or ()) <= count < len(cards):
            yield Reason("too_long_for", {"seat": seat, "count": count})
        elif count == len(cards) == len(other or ()) == 1 and scene.height(cards) > scene.height(other or ()):
            yield Reason("last_card", {"seat": seat})


def _is_one_value(cards: Hand) -> bool:
    return len({card.value for card in cards}) == 1
