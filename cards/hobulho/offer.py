"""HOBULHO as the lobby, the room server and the records know it."""

from collections.abc import Mapping

from django.utils.translation import gettext, gettext_lazy

from cards.hobulho import rules
from cards.hobulho.game import GAME, BluffTable
from cards.hobulho.options import OptionsRequest
from cards.hobulho.rules import Downfall, Kind
from gamehall import Fact, Move, Offer

_KINDS = {
    Kind.CAKE: gettext_lazy("Cake"),
    Kind.DURIAN: gettext_lazy("Durian"),
    Kind.EGGPLANT: gettext_lazy("Eggplant"),
    Kind.INSECT: gettext_lazy("Insect"),
    Kind.MINT: gettext_lazy("Mint"),
    Kind.PIZZA: gettext_lazy("Pizza"),
}


def _describe(table: BluffTable, fact: Fact) -> str | None:
    """Says only what the whole table saw, since an admin may read it while the game runs."""
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case rules.Attacked(claim) | rules.HandedOn(claim):
            holes = {"name": names[claim.seat], "target": names[claim.target], "kind": _KINDS[claim.kind]}
            return gettext("%(name)s hands %(target)s a card: “%(kind)s”") % holes
        case rules.Tossed(seat):
            return gettext("%(name)s looks at the card") % {"name": names[seat]}
        case rules.Judged(seat, verdict, card, taker):
            sentence = (
                gettext("%(name)s says “True”. The card is %(kind)s, and %(taker)s takes it")
                if verdict
                else gettext("%(name)s says “Bluff”. The card is %(kind)s, and %(taker)s takes it")
            )
            return sentence % {"name": names[seat], "kind": _KINDS[card], "taker": names[taker]}
        case rules.Discarded():
            return gettext("The card is discarded unseen")
        case rules.WentOut(seat, Downfall.THREE_OF_A_KIND):
            return gettext("%(name)s is out with three of a kind") % {"name": names[seat]}
        case rules.WentOut(seat, Downfall.EMPTY_HAND):
            return gettext("%(name)s is out with no card to play") % {"name": names[seat]}
        case rules.WentOut(seat):
            return gettext("%(name)s is out for leaving") % {"name": names[seat]}
    return None


def _name_move(move: Move, names: Mapping[str, str]) -> str:
    match move:
        case rules.Attack(target, claim, card):
            holes = {"card": _KINDS[card] if card else gettext("the card"), "kind": _KINDS[claim]}
            return gettext("%(card)s to %(target)s as “%(kind)s”") % {**holes, "target": names[target]}
        case rules.Judge(verdict):
            return gettext("saying “True”") if verdict else gettext("saying “Bluff”")
    return gettext("looking at the card")


OFFER = Offer(
    game=GAME,
    slug="hobulho",
    title=gettext_lazy("HOBULHO"),
    blurb=gettext_lazy("Pass a card face down and say what it is, or lie. Three of a kind and you are out."),
    options=OptionsRequest,
    minutes=10,
    describe=_describe,
    name_move=_name_move,
    stats=(
        ("bluffsMade", gettext_lazy("Bluffs made")),
        ("bluffsCaught", gettext_lazy("Bluffs caught")),
        ("rightJudgements", gettext_lazy("Right judgements")),
        ("cardsTaken", gettext_lazy("Cards taken")),
    ),
)
