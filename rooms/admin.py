"""Rooms and seats in the admin. Nothing is edited here: every action is an order to the room's actor."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_noop, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.terms import ActionWithTerms
from accounts.admin.users import UserAdmin
from accounts.models import User
from gamehall.facts import Departure
from gamehall.fields import tidy
from gamehall.moves import Command
from gamehall.refusal import Refusal
from rooms import actions, catalog, listing, party_members, transcript
from rooms.live.blocking import wait_for
from rooms.models import Room, Seat
from rooms.rules import commands

ModelT = TypeVar("ModelT", bound=Model)

CHAT_LINES_A_PAGE = 500


class ReadOnlyAdmin(admin.ModelAdmin[ModelT]):
    """Django's "change" permission allows the actions, and never a form."""

    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 25

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: ModelT | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ModelT | None = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django lets an address filter on any column, which would spell a secret out letter by letter."""
        offered = [each for each in self.list_filter if isinstance(each, str)]
        return lookup.split("__", maxsplit=1)[0] in offered or any(
            lookup == getattr(each, "parameter_name", None) for each in self.list_filter
        )

    def give_orders(
        self, request: HttpRequest, orders: Iterable[tuple[Any, str, Command]], log_entry: str
    ) -> None:
        """Each order is what to log it under, the room, and the command."""
        done = 0
        for subject, room_id, command in orders:
            try:
                wait_for(actions.ask, room_id, command)
            except Refusal as refusal:
                text = gettext("%(subject)s: %(reason)s") % {"subject": subject, "reason": refusal.text}
                self.message_user(request, text, "warning")
            else:
                self.log_change(request, subject, log_entry)
                done += 1
        if done:
            text = ngettext("%(count)d order was carried out.", "%(count)d orders were carried out.", done)
            self.message_user(request, text % {"count": done})


class GameFilter(admin.SimpleListFilter):
    title = _("game")
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(offer.game.id, offer.title) for offer in catalog.offers()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(game_id=self.value()) if self.value() else queryset


class StateFilter(admin.SimpleListFilter):
    """Closed rooms pile up, so they are listed only when asked or searched for."""

    title = _("state")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("playing", _("Playing")), ("closed", _("Closed")), ("aside", _("Set aside"))]

    def choices(self, changelist: Any) -> Any:
        first, *rest = super().choices(changelist)
        return [first if changelist.query else {**first, "display": _("All that are open")}, *rest]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "closed":  # counted from the ids alone, without reading each room's large row
            return queryset.exclude(id__in=Room.objects.open().values("id"))
        if self.value() == "aside":
            return queryset.exclude(set_aside="")
        if not self.value() and request.GET.get("q"):
            return queryset
        rooms = queryset.filter(closed_at=None)
        return rooms.filter(state=Room.State.PLAYING) if self.value() == "playing" else rooms


def link_to(row: Model) -> str:
    address = reverse(f"admin:{row._meta.label_lower.replace('.', '_')}_change", args=[row.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, row)


@admin.register(Room)
class RoomAdmin(ReadOnlyAdmin[Room]):
    list_display = ("name", "game", "status", "headcount", "host_name", "locked", "invite_code", "created_at")
    list_filter = (StateFilter, GameFilter)
    sortable_by = ("created_at",)
    search_fields = ("name",)
    search_help_text = _("An id, an invite code, or part of the name of a room or its host.")
    ordering = ("-created_at",)
    actions = ("close",)
    fields = (
        ("name", "id", "invite_code"),
        ("game", "status", "locked"),
        ("host_name", "min_players", "max_players"),
        ("created_at", "closed_at"),
    )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        room = context["original"]
        lines = transcript.rows().filter(room=room)
        is_spoiler = party_members.would_spoil(room.id, request.user.pk)
        pages = Paginator(lines.none() if is_spoiler else lines, CHAT_LINES_A_PAGE)
        page = pages.get_page(request.GET.get("chat", pages.num_pages))
        context |= {"chat": transcript.read(page), "chat_page": page}
        return super().render_change_form(request, context, *args, **options)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).defer("snapshot")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Room], search_term: str
    ) -> tuple[QuerySet[Room], bool]:
        if not (text := tidy(search_term)):
            return queryset, False
        key = listing.as_typed(text)
        named = Q(*(Q(name__has=word) | Q(host_name__has=word) for word in text.split()))
        return queryset.filter(Q(id=key) | Q(invite_code=key.upper()) | named), False

    @admin.display(description=_("game"))
    def game(self, room: Room) -> str:
        return catalog.title_of(room.game_id)

    @admin.display(description=_("state"))
    def status(self, room: Room) -> str:
        if room.set_aside:
            return gettext("Set aside, as it cannot be read: %(cause)s") % {"cause": room.set_aside}
        return gettext("Closed") if room.closed_at else room.get_state_display()

    @admin.display(description=_("locked"), boolean=True)
    def locked(self, room: Room) -> bool:
        return room.is_locked

    @admin.action(description=_("Close the room"), permissions=["moderate"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        orders = [(room, room.id, commands.Close()) for room in rooms]
        self.give_orders(request, orders, gettext_noop("Closed."))


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin[Seat]):
    list_display = ("name", "account", "table", "is_online", "is_muted")
    list_display_links = None
    list_filter = ("is_online", "is_muted")
    search_fields = ("name__has", "username__has", "room__name__has", "=room__id")
    ordering = ("room", "joined_seq")
    actions = ("kick", "mute", "unmute", "ban")
    action_form = ActionWithTerms
    fields = list_display

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return super().get_queryset(request).select_related("room", "user").defer("room__snapshot")

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_user")

    @admin.display(description=_("user"), ordering="username")
    def account(self, seat: Seat) -> str:
        return link_to(seat.user) if seat.user else gettext("Bot")

    @admin.display(description=_("room"), ordering="room__name")
    def table(self, seat: Seat) -> str:
        return link_to(seat.room)

    @admin.action(description=_("Kick from the room"), permissions=["moderate"])
    def kick(self, request: HttpRequest, seats: QuerySet[Seat]) -> None:
        self._order(
            request, seats, lambda seat: commands.Remove(seat, Departure.KICKED), gettext_noop("Kicked.")
        )

    @admin.action(description=_("Mute in this room"), permissions=["moderate"])
    def mute(self, request: HttpRequest, seats: QuerySet[Seat]) -> None:
        self._order(request, seats, lambda seat: commands.Mute(seat, True), gettext_noop("Muted in a room."))

    @admin.action(description=_("Unmute in this room"), permissions=["moderate"])
    def unmute(self, request: HttpRequest, seats: QuerySet[Seat]) -> None:
        self._order(
            request, seats, lambda seat: commands.Mute(seat, False), gettext_noop("Unmuted in a room.")
        )

    @admin.action(description=_("Ban and disconnect"), permissions=["ban"])
    def ban(self, request: HttpRequest, seats: QuerySet[Seat]) -> None:
        users = User.objects.filter(pk__in=[seat.user_id for seat in seats if seat.user_id])
        UserAdmin(User, self.admin_site).ban(request, users)

    def _order(
        self, request: HttpRequest, seats: QuerySet[Seat], command: Callable[[str], Command], log_entry: str
    ) -> None:
        # A seat's row goes with its player, so the entry is kept in the history of the user.
        orders = [(seat.user or seat.room, seat.room_id, command(seat.id)) for seat in seats]
        self.give_orders(request, orders, log_entry)
