"""The arena as the lobby, the routing and the records know it."""

from django.utils.translation import gettext, gettext_lazy

from arena.game import GAME
from arena.play import Hit, RoundEnded, RoundStarted
from arena.rules import ArenaTable
from gamehall import Fact, Offer


def _describe(table: ArenaTable, fact: Fact) -> str | None:
    play = table.current.play
    match fact:
        case Hit(shooter, target):
            names = {seat.id: seat.name for seat in table.current.players}
            hit = {"name": names[shooter], "target": names[target], "hp": play.fighter(target).hp}
            if hit["hp"]:
                return gettext("%(name)s hits %(target)s, who has %(hp)s hp left") % hit
            return gettext("%(name)s takes out %(target)s") % hit
        case RoundStarted():
            return gettext("Round %(number)s starts") % {"number": play.round}
        case RoundEnded(winner):
            endings = {
                1: gettext("Blue wins round %(number)s"),
                2: gettext("Red wins round %(number)s"),
                None: gettext("Round %(number)s is a draw"),
            }
            return endings[winner] % {"number": play.round}
    return None


OFFER = Offer(
    game=GAME,
    slug="arena",
    title=gettext_lazy("Arena"),
    blurb=gettext_lazy("Two against two. Use the cover, aim well, and be the last team standing."),
    minutes=5,
    describe=_describe,
    stats=(
        ("damage", gettext_lazy("Damage")),
        ("kills", gettext_lazy("Kills")),
        ("deaths", gettext_lazy("Deaths")),
        ("matchTime", gettext_lazy("Seconds played")),
        ("aliveTime", gettext_lazy("Seconds alive")),
    ),
    team_names={1: gettext_lazy("Blue"), 2: gettext_lazy("Red")},
)
