"""Hints and verdicts in the reader's language. Only their facts are ever stored."""

from collections.abc import Mapping
from typing import Any

from django.utils.formats import number_format
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec import convert

from gamehall.cards.deck import SUIT_SIGNS, Hand
from gamehall.cards.wording import names_of
from gamehall.coaching.judging import Grade, is_only_ranked
from gamehall.evaluation import Reason
from gamehall.game import TurnGame
from gamehall.offer import Offer
from gamehall.wire import read_kind

CLAUSES: dict[str, Any] = {
    # Any game.
    "forced": _("no other move is allowed"),
    "rule_of_thumb": _("this is the bot's own choice, with no other move measured against it"),
    "level": _("of the moves that the bot tried out, none did clearly better"),
    "ahead": _("of the moves that the bot tried out, this one did clearly best"),
    "keeps_cards": _("it keeps %(cards)s for later"),
    # Climbing games.
    "goes_out": _("it empties the hand"),
    "stops": ngettext_lazy(
        "%(name)s has only %(count)s card left, and this may keep them from leading again",
        "%(name)s has only %(count)s cards left, and this may keep them from leading again",
        "count",
    ),
    "too_long_for": ngettext_lazy(
        "%(name)s has only %(count)s card left, too few to answer in kind",
        "%(name)s has only %(count)s cards left, too few to answer in kind",
        "count",
    ),
    "last_card": _("%(name)s has one card left, and a higher single is harder to go out on"),
    "partner_leads": _("the play to beat comes from a partner, %(name)s"),
    "keeps_set": _("it does not break up %(cards)s"),
    "leaves_only": _("it leaves only %(cards)s to play"),
    "sheds_many": _("it gets rid of %(count)s cards at once"),
    "harder": _("a higher play is harder to beat"),
    "sheds_lowest": _("it gets rid of the lowest card in the hand"),
    "breaks_nothing": _("it sheds cards without breaking up a pair or a larger set"),
    "top_cards": _("the best cards in the hand are %(cards)s"),
    # Trick games.
    "strength": _("aces and kings in the hand come to %(count)s, and trumps to %(trumps)s"),
    "gives_points": _("it passes on %(cards)s, which counts %(count)s points"),
    "gives_high": _("it passes on %(cards)s, high enough to take tricks"),
    "makes_void": _("it leaves no %(suit)s in the hand, so that any card can go when that suit is led"),
    "takes": _("it takes the trick"),
    "takes_needed": ngettext_lazy(
        "it beats the cards on the table, and the bid still needs %(count)s trick",
        "it beats the cards on the table, and the bid still needs %(count)s tricks",
        "count",
    ),
    "partner_wins": _("a partner, %(name)s, has the best card of this trick so far"),
    "cannot_win": _("no card that may be played can take this trick"),
    "free_trick": _("this trick holds no points, so it is a safe one to take"),
    "costs_points": ngettext_lazy(
        "%(cards)s takes the trick, and %(count)s point with it",
        "%(cards)s takes the trick, and %(count)s points with it",
        "count",
    ),
    "ducks": _("it cannot take this trick"),
    "ducks_for_bid": _("it cannot take this trick, and the bid needs no more"),
    "unloads": ngettext_lazy(
        "it hands %(count)s point to whoever takes the trick",
        "it hands %(count)s points to whoever takes the trick",
        "count",
    ),
    "sheds_high": _("it gets rid of a higher card without taking the trick"),
    "highest_loser": _("it is the highest card that cannot take this trick"),
    "void_discards": _("%(name)s has no %(suit)s left, and can throw points on a lead of that suit"),
    "void_trumps": _("%(name)s has no %(suit)s left, and may trump a lead of that suit"),
    "other_is_top": _("nobody else holds a card above %(cards)s in its suit"),
    "is_bottom": _("anybody who follows in %(suit)s must play a higher card"),
    "is_top": _("nobody else holds a higher %(suit)s"),
    "lower_lead": _("a lower lead is more likely to be overtaken"),
}
"""By `Reason.code`. An `Offer` adds those of its game's own reasons."""


class Wording:
    """Moves come as clients write them, and ``names`` are by seat."""

    def __init__(self, offer: Offer, names: Mapping[str, str]) -> None:
        self._offer, self._names = offer, names

    def hint(self, reason: Reason) -> str:
        return _sentence(gettext("%(reason)s."), reason=self._clause(reason))

    def verdict(
        self, grade: Grade, best: Mapping[str, Any], loss: float | None, reason: Reason | None
    ) -> str:
        best_move, clause = self.move(best), self._clause(reason)
        if loss is None and grade is Grade.BEST:
            return gettext("The bot would have done the same.")
        if loss is None:
            template = gettext("The bot would have chosen %(best)s, but the difference was not measured.")
            return _sentence(template, best=best_move)
        if grade is Grade.GOOD:
            template = gettext("A fair move, though %(best)s may have been a little better.")
            return _sentence(template, best=best_move)
        finding = gettext("nothing was clearly better") if grade is Grade.BEST else self._gain(best, loss)
        if clause:
            return _sentence(gettext("%(finding)s: %(reason)s."), finding=finding, reason=clause)
        return _sentence(gettext("%(reason)s."), reason=finding)

    def move(self, move: Mapping[str, Any]) -> str:
        if self._offer.name_move:
            return self._offer.name_move(read_kind(self._offer.game.moves, move, "move"), self._names)
        match move:
            case {"kind": "play" | "give", "cards": cards}:
                return names_of(convert(cards, Hand))
            case {"kind": "pass"} | {"kind": "bid", "points": 0}:
                return gettext("a pass")
            case {"kind": "bid", "points": number} | {"kind": "bid", "tricks": number}:
                return gettext("a bid of %(number)s") % {"number": number}
            case {"kind": "show"}:
                return gettext("showing the hand")
            case {"yes": yes}:
                return gettext("saying yes") if yes else gettext("saying no")
        return self._plainly(move)

    def _plainly(self, value: object) -> str:
        if isinstance(value, Mapping | list | tuple):
            return " ".join(map(self._plainly, value.values() if isinstance(value, Mapping) else value))
        return self._names.get(str(value), str(value))

    def _gain(self, move: Mapping[str, Any], loss: float) -> str:
        game = self._offer.game
        assert isinstance(game, TurnGame)
        unit, best = game.measure.unit, self.move(move)
        if is_only_ranked(game, game.moves[move["kind"]]):
            return gettext("%(best)s was better") % {"best": best}
        if unit == "chance":
            template = gettext("%(best)s would have added about %(number)s%% to the chance of winning")
            return template % {"best": best, "number": round(100 * loss)}
        # Always with a decimal, so that the unit is a plural.
        words = {"best": best, "number": number_format(round(loss, 1), 1)}
        if unit == "levels":
            return gettext("%(best)s was better by about %(number)s levels") % words
        return gettext("%(best)s was better by about %(number)s points") % words

    def _clause(self, reason: Reason | None) -> str:
        """Empty for a stored reason that its game no longer words."""
        template = reason and {**CLAUSES, **self._offer.reasons}.get(reason.code)
        if reason is None or template is None:
            return ""
        facts = dict(reason.facts)
        if "cards" in facts:
            facts["cards"] = names_of(convert(facts["cards"], Hand))
        if "seat" in facts:
            facts["name"] = self._names[facts["seat"]]
        if "suit" in facts:
            facts["suit"] = SUIT_SIGNS[facts["suit"]]
        return str(template % facts)


def _sentence(template: str, **words: str) -> str:
    return str(capfirst(template % words))
