"""The puzzle pages and the position editor."""

from datetime import UTC, datetime

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache

from accounts import address
from accounts.actions import ensure_player
from accounts.envelope import STATUS_OF_REFUSAL
from cards.doudizhu import notation
from cards.doudizhu.cards import DECK
from cards.doudizhu.game import GAME
from cards.doudizhu.notation import Position
from gamehall import fields
from gamehall.refusal import Refusal
from matches.puzzles import analysis
from matches.puzzles.api import Cards
from matches.puzzles.making import Level
from rooms import actions
from rooms.live.blocking import wait_for
from rooms.pages.showing import reason

LEVEL_NAMES = {
    Level.EASY: gettext_lazy("Easy"),
    Level.MEDIUM: gettext_lazy("Medium"),
    Level.HARD: gettext_lazy("Hard"),
}
DAILY_LEVEL = Level.MEDIUM


class PositionForm(msgspec.Struct, frozen=True, rename="camel"):
    mover: Cards = ""
    opponent: Cards = ""
    to_beat: Cards = ""
    trios: bool = False

    def position(self) -> Position:
        return notation.read_position(self.mover, self.opponent, self.to_beat, self.trios)


@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    day = datetime.now(UTC).date()
    return _puzzle(request, DAILY_LEVEL, day.isoformat(), tab="daily", day=day)


def numbered(request: HttpRequest, level: str, number: int) -> HttpResponse:
    if level not in LEVEL_NAMES or not 0 < number < 10**9:
        raise Http404
    return _puzzle(request, Level(level), str(number), tab=level, number=number)


def practice(request: HttpRequest) -> HttpResponse:
    """Play a position from the editor against perfect defence."""
    try:
        position = fields.read(request.GET.dict(), PositionForm).position()
    except Refusal as refusal:
        return _editor(request, request.GET.dict(), reason(refusal))
    return _page(request, "puzzle", tab="editor", position=_written(position))


@never_cache
def editor(request: HttpRequest) -> HttpResponse:
    """A POST opens a table for two with the position as its deal."""
    if request.method != "POST":
        return _editor(request, request.GET.dict())
    typed = request.POST.dict()
    try:
        position = fields.read(typed, PositionForm).position()
        if position.to_beat:
            raise Refusal("invalid_hand", "a table starts with a free lead, so remove the cards to beat")
        user = ensure_player(request, fields.tidy(typed.get("name", "")) or gettext("Guest"))
        options = {"deal": _deal(position), "trios": position.trios}
        new = actions.NewRoom(GAME.id, min_players=2, max_players=2, options=options)
        seating = wait_for(actions.create_room, user, new, address.of_request(request))
    except Refusal as refusal:
        return _editor(request, typed, reason(refusal))
    return redirect("rooms:room", seating.table.id)


def _puzzle(request: HttpRequest, level: Level, seed: str, **context: object) -> HttpResponse:
    context["level_name"] = LEVEL_NAMES[level]
    try:
        puzzle = analysis.puzzle(level, seed, address.of_request(request))
    except Refusal as refusal:
        return _page(request, "puzzle", STATUS_OF_REFUSAL[refusal.code], error=reason(refusal), **context)
    return _page(request, "puzzle", 200, position=_written(puzzle.position), odds=puzzle.odds, **context)


def _editor(request: HttpRequest, typed: object, error: str = "") -> HttpResponse:
    return _page(request, "editor", tab="editor", form=typed, error=error, spellings=notation.SPELLINGS)


def _page(request: HttpRequest, name: str, status: int = 200, /, **context: object) -> HttpResponse:
    return render(request, f"puzzles/{name}.html", {"levels": LEVEL_NAMES.items(), **context}, status=status)


def _written(position: Position) -> object:
    mover, opponent, to_beat = map(notation.write, (position.mover, position.opponent, position.to_beat))
    return msgspec.to_builtins(PositionForm(mover, opponent, to_beat, position.trios))


def _deal(position: Position) -> list[list[object]]:
    """The hands with suits, as a room's options spell them."""
    stock = {value: [card for card in DECK if card.value == value] for value in notation.LETTERS}
    hands = (position.mover, position.opponent)
    return [[msgspec.to_builtins(stock[value].pop()) for value in hand] for hand in hands]
