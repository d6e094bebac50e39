"""Dou Dizhu as the lobby, the routing and the records know it."""

from django.utils.translation import gettext, gettext_lazy

from cards.doudizhu import view
from cards.doudizhu.cards import Card
from cards.doudizhu.consumer import DouDizhuPeer
from cards.doudizhu.game import GAME, CardTable
from cards.doudizhu.options import OptionsRequest
from cards.doudizhu.reference import REFERENCE
from cards.doudizhu.rules import Passed, Played
from rooms.catalog import Offer
from rooms.rules.facts import Fact
from rooms.sockets.consumer import socket_route

_SUITS = "♥♦♣♠"
_RANKS = {11: "J", 12: "Q", 13: "K", 14: "A", 15: "2"}


def _card_name(card: Card) -> str:
    if card.suit < len(_SUITS):
        return f"{_RANKS.get(card.value, card.value)}{_SUITS[card.suit]}"
    return {16: gettext("Small joker"), 17: gettext("Big joker"), 18: gettext("Super")}[card.value]


def _describe(table: CardTable, fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case Played(seat, cards):
            played = " ".join(map(_card_name, cards))
            return gettext("%(name)s plays %(cards)s") % {"name": names[seat], "cards": played}
        case Passed(seat):
            return gettext("%(name)s passes") % {"name": names[seat]}
    return None


OFFER = Offer(
    game=GAME,
    slug="doudizhu",
    title=gettext_lazy("Dou Dizhu"),
    blurb=gettext_lazy("Beat the last play or pass. The first to empty their hand wins."),
    frame=view.with_open_hands,
    describe=_describe,
    stats=(
        ("plays", gettext_lazy("Plays")),
        ("passes", gettext_lazy("Passes")),
        ("bombs", gettext_lazy("Bombs")),
        ("cardsLeft", gettext_lazy("Cards left")),
    ),
    options=OptionsRequest,
    reference=REFERENCE,
    sockets=[socket_route("api/ws", DouDizhuPeer)],
)
