"""Find any match, and say on one page what happened in it."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from csp.decorators import csp_replace
from django.apps import apps
from django.contrib import admin
from django.contrib.admin.exceptions import NotRegistered
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST

from accounts import usernames
from accounts.models import User
from gamehall.fields import tidy
from gamehall.refusal import Refusal
from matches import history, narration, pages, replays
from matches.admin import export
from matches.models import Match, Player
from matches.scoresheet import Scoresheet
from rooms import catalog, chat, listing, party_members
from rooms.admin import GameFilter, ReadOnlyAdmin
from rooms.models import Room
from rooms.rules.commands import Interrupt


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin[Match]):
    list_display = ("id", "game", "started_at", "player_names", "result", "is_rated", "is_locked")
    list_filter = (GameFilter, "outcome", "day")
    sortable_by = ("started_at",)
    search_fields = ("id",)
    search_help_text = _(
        "An id, the name of a player or a table, a game, an outcome, or a date (2026-12-31)."
    )
    ordering = ("-started_at", "-id")
    actions = ("export_csv", "interrupt")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return history.with_players(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        text = tidy(search_term).replace(",", " ")
        # A title may be several words, or translated, or the start of a longer one.
        for title in sorted((str(offer.title) for offer in catalog.offers()), key=len, reverse=True):
            text, count = re.subn(rf"(?<!\w){re.escape(title)}(?!\w)", " ", text, flags=re.IGNORECASE)
            if count:
                titled = [offer.game.id for offer in catalog.offers() if str(offer.title).startswith(title)]
                queryset = queryset.filter(game_id__in=titled)
        for word in dict.fromkeys(text.split()):
            queryset = queryset.filter(_matching(word))
        return queryset, False

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("<str:object_id>/replay/", guarded(self.replay_view), name="matches_match_replay"),
            path("<str:object_id>/act/", guarded(self.act_view), name="matches_match_act"),
            *super().get_urls(),
        ]

    @admin.display(description=_("game"))
    def game(self, match: Match) -> str:
        return catalog.title_of(match.game_id)

    @admin.display(description=_("players"))
    def player_names(self, match: Match) -> str:
        return format_html_join(", ", "<bdi>{}</bdi>", ((player.name,) for player in match.players.all()))

    @admin.display(description=_("outcome"))
    def result(self, match: Match) -> str:
        return narration.headline(match)

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export_csv(self, request: HttpRequest, matches: QuerySet[Match]) -> StreamingHttpResponse:
        return export.download(matches)

    @admin.action(description=_("Interrupt the match"), permissions=["moderate"])
    def interrupt(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        orders = [(match, match.room_id, Interrupt(match.id)) for match in matches.filter(outcome="running")]
        if not orders:
            self.message_user(request, _("Only a running match can be interrupted."), "warning")
        self.give_orders(request, orders, gettext_noop("Interrupted."))

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        match = self._match(request, object_id)
        running = replays.running_with_its_hands(match)
        context: dict[str, Any] = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "match": match,
            "sheet": (sheet := Scoresheet(match)),
            "title": f"{sheet.title} · {sheet.headline}",
            "seated": set(match.room.seats.values_list("id", flat=True)),
            "hides_hands": running is not None,
            "may_see_hands": running and _may_see_hands(request, running),
        }
        try:
            context["timeline"] = timeline = replays.timeline(match)
            context["chat"] = [moment for moment in timeline if moment.is_chat]
            context["incidents"] = [moment for moment in timeline if moment.is_incident]
        except Refusal as refusal:
            context["refusal"] = refusal
        return render(request, "admin/matches/match/report.html", context)

    @method_decorator([xframe_options_sameorigin, csp_replace({"frame-ancestors": ["'self'"]})])
    def replay_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """The replay as the match's page frames it. It alone can show a match that is still running."""
        match = self._match(request, object_id)
        if running := replays.running_with_its_hands(match):
            if not _may_see_hands(request, running):
                raise PermissionDenied
            self.log_change(
                request, running, gettext_noop("Looked at the hands while the match was running.")
            )
        try:
            context = pages.replay_context(match, chat.MODERATOR)
        except Refusal as refusal:
            raise Http404(refusal.text) from None
        return render(request, "admin/matches/match/replay.html", context)

    @method_decorator(require_POST)
    def act_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """Run an action of any list on one row, under that list's permissions, and come back to the match."""
        match = self._match(request, object_id)
        try:
            label, name, key = request.POST["deed"].split()
            model_admin = self.admin_site.get_model_admin(apps.get_model(label))
            rows = model_admin.get_queryset(request).filter(pk=key)
        except (LookupError, ValueError, NotRegistered):
            raise BadRequest from None
        if (action := model_admin.get_actions(request).get(name)) is None:
            raise PermissionDenied
        action[0](model_admin, request, rows)
        return redirect("admin:matches_match_change", match.id)

    def _match(self, request: HttpRequest, object_id: str) -> Match:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            match = history.find_match(object_id, request.user)
        except Refusal as refusal:
            raise Http404(refusal.text) from None
        if party_members.would_spoil(match.room_id, request.user.pk):
            raise PermissionDenied
        return match


def _may_see_hands(request: HttpRequest, match: Match) -> bool:
    """Never in one's own match, whatever one's rights."""
    is_playing = any(player.user_id == request.user.pk for player in match.players.all())
    return request.user.has_perm("matches.see_running_hands") and not is_playing


def _matching(word: str) -> Q:
    with suppress(ValueError):
        if "-" in word:
            return Q(day=date.fromisoformat(word))
    key = listing.as_typed(word)
    by_id = Q(id=key) | Q(room_id=key)
    if Match.objects.filter(by_id).exists():  # a search for names would read every match's players
        return by_id
    people = User.objects.filter(Q(username_key__has=usernames.key(word)) | Q(name__has=word))
    players = Player.objects.filter(Q(user__in=people) | Q(name__has=word))
    rooms = Room.objects.filter(name__has=word)
    found = Q(id__in=players.values("match_id")) | Q(room_id__in=rooms.values("id"))
    if offer := catalog.offer_for(word):
        found |= Q(game_id=offer.game.id)
    if key in Match.Outcome.values:
        found |= Q(outcome=key)
    return found
