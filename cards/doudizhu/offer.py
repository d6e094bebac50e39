"""Dou Dizhu as the lobby, the routing and the records know it."""

from django.urls import include, path
from django.utils.translation import gettext_lazy

from cards.doudizhu import marks, view, wording
from cards.doudizhu.consumer import DouDizhuPeer
from cards.doudizhu.game import GAME
from cards.doudizhu.options import OptionsRequest
from cards.doudizhu.reference import REFERENCE
from rooms.catalog import Offer
from rooms.sockets.consumer import socket_route

OFFER = Offer(
    game=GAME,
    slug="doudizhu",
    title=gettext_lazy("Dou Dizhu"),
    blurb=gettext_lazy("Beat the last play or pass. The first to empty their hand wins."),
    frame=view.with_open_hands,
    describe=wording.describe,
    stats=(
        ("plays", gettext_lazy("Plays")),
        ("passes", gettext_lazy("Passes")),
        ("bombs", gettext_lazy("Bombs")),
        ("cardsLeft", gettext_lazy("Cards left")),
    ),
    options=OptionsRequest,
    reference=REFERENCE,
    marks=marks.thrown_wins,
    sockets=[socket_route("api/ws", DouDizhuPeer)],
    urls=[path("", include("cards.doudizhu.urls"))],
)
