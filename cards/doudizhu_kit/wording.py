"""Moves in words, for a match's timeline."""

from typing import Any

from django.utils.translation import gettext

from cards.doudizhu_kit.plays import Passed, Played
from gamehall import Fact, Table
from gamehall.cards.wording import names_of


def describe(table: Table[Any, Any], fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case Played(seat, cards):
            return gettext("%(name)s plays %(cards)s") % {"name": names[seat], "cards": names_of(cards)}
        case Passed(seat):
            return gettext("%(name)s passes") % {"name": names[seat]}
    return None
