"""The endgame edition as the lobby, the routing and the records know it."""

from django.utils.translation import gettext_lazy

from cards.doudizhu.game import GAME
from cards.doudizhu.options import OptionsRequest
from cards.doudizhu_kit import wording
from gamehall import Offer

OFFER = Offer(
    game=GAME,
    slug="doudizhu",
    title=gettext_lazy("Dou Dizhu: endgame edition"),
    blurb=gettext_lazy("Beat the last play or pass. The first to empty their hand wins."),
    options=OptionsRequest,
    minutes=2,
    describe=wording.describe,
    reasons={
        "thrown_win": gettext_lazy("this threw away a forced win: with open hands, %(cards)s wins"),
        "thrown_win_by_playing": gettext_lazy("this threw away a forced win: with open hands, passing wins"),
    },
    stats=(
        ("plays", gettext_lazy("Plays")),
        ("passes", gettext_lazy("Passes")),
        ("bombs", gettext_lazy("Bombs")),
        ("cardsLeft", gettext_lazy("Cards left")),
    ),
)
