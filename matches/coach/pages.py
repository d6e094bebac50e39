"""The review's page, and the forms that lead into a retry or a lesson."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from msgspec import to_builtins

from accounts.address import of_request
from gamehall import fields
from gamehall.game import TurnGame
from gamehall.refusal import Refusal
from matches import history, replays
from matches.coach import practice, reviews
from matches.coach.api import RetryRequest
from matches.coach.decisions import own_steps
from matches.models import Match, Player
from matches.pages import explains_refusals
from matches.scoresheet import Scoresheet
from rooms import actions
from rooms.actions import NewRoom
from rooms.live.blocking import wait_for
from rooms.pages import lobby
from rooms.pages.boards import board_data
from rooms.pages.entering import about_to_sit, offer_or_404
from rooms.pages.showing import ShownRoom, own_room, reason
from rooms.sockets import state


@never_cache
@explains_refusals
def review(request: HttpRequest, reference: str) -> HttpResponse:
    match = history.find_match(reference, request.user)
    offer, game = reviews.coached(match)
    seat = fields.read_one(request.GET.get("seat", ""), fields.Reference, "seat")
    player = reviews.player_in(match, seat) if seat else _likeliest(match, request.user.pk)
    own = own_room(request)
    context = {
        "match": match,
        "sheet": Scoresheet(match, request.user.pk),
        "player": player,
        "own": own,
        "leaves_others": own and _is_waiting_with_others(own),
        "game_data": board_data(offer),
        "review_data": {"matchId": match.id, "seat": player.seat, **_positions(game, match, player.seat)},
    }
    return render(request, "coach/review.html", context)


def _is_waiting_with_others(own: ShownRoom) -> bool:
    return not (own.is_playing or own.room.party) and own.room.seats.exclude(user=None).count() > 1


def _likeliest(match: Match, user_id: int | None) -> Player:
    """The reader's own seat, or else a person's."""
    return max(match.players.all(), key=lambda each: (each.user_id == (user_id or 0), not each.is_bot))


def _positions(game: TurnGame[Any, Any], match: Match, seat: str) -> dict[str, Any]:
    """The state that the seat was shown before each of its moves, and the hands that it could not see."""
    steps = list(replays.steps_of(match))
    positions = {}
    for step in own_steps(game, steps, seat):
        table = steps[step - 1][1]
        shown = state.for_seat(game, table, state.public(game, table, [], table.changed_at), seat)
        positions[step] = {
            "state": {name: part for name, part in to_builtins(shown).items() if name != "room"},
            "hands": to_builtins(getattr(game.open_view(table), "hands", None)),
        }
    return {"room": to_builtins(state.room_of(game, steps[0][1])), "positions": positions}


@never_cache
@explains_refusals
def retry(request: HttpRequest, reference: str) -> HttpResponse:
    match = history.find_match(reference, request.user)
    page = reverse("matches:review", args=[match.id])
    if request.method != "POST":
        return redirect(page)
    asked = fields.read(request.POST.dict(), RetryRequest)
    new = practice.retry_room(match, asked.step, asked.seat)
    try:
        return _sit_down(request, new)
    except Refusal as refusal:
        messages.error(request, reason(refusal))
        return redirect(f"{page}?seat={asked.seat}&step={asked.step}")


@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """With `skip`, the lesson gives way to a real game against easy bots."""
    offer = offer_or_404(slug)
    if offer.lesson is None:
        raise Http404
    if request.method != "POST":
        return redirect("rooms:lobby")
    try:
        if "skip" in request.POST:
            return _sit_down(request, actions.room_of_bots(offer.game.id, {"botLevel": "easy"}))
        return _sit_down(request, practice.lesson_room(offer))
    except Refusal as refusal:
        return lobby.page(request, error=reason(refusal))


def _sit_down(request: HttpRequest, new: NewRoom) -> HttpResponse:
    """A practice table is given up without asking. One with other people needs the form's `leave`."""
    user = about_to_sit(request, fields.tidy(request.POST.get("name", "")) or gettext("Guest"))
    own = own_room(request)
    if own and (own.room.is_practice or (request.POST.get("leave") == own.room.id and not own.is_playing)):
        wait_for(actions.leave_room, user, own.room.id)
    return redirect("rooms:room", wait_for(actions.create_room, user, new, of_request(request)).table.id)
