"""The figures of the admin's first page: who is online, the live rooms, and matches a day."""

from datetime import timedelta
from typing import Any

from django import template
from django.db.models import Count, Q
from django.utils import timezone

from accounts import metrics
from matches import charts
from matches.models import Match
from rooms import catalog
from rooms.models import Room, Seat

register = template.Library()

DAYS = 30
LISTED = 12


@register.simple_tag
def people_online() -> dict[str, Any]:
    seats = Seat.objects.filter(is_online=True, user__isnull=False)
    listed = seats.select_related("room").defer("room__snapshot").order_by("name")[:LISTED]
    return {"count": seats.count(), "seats": listed}


@register.simple_tag
def live_rooms() -> dict[str, Any]:
    rooms = Room.objects.open()
    counts = rooms.aggregate(count=Count("id"), playing=Count("id", filter=Q(state=Room.State.PLAYING)))
    return {**counts, "rooms": rooms.defer("snapshot").order_by("-created_at")[:LISTED]}


@register.simple_tag
def matches_a_day() -> dict[str, Any]:
    today = timezone.now().date()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    rows = Match.objects.filter(day__gte=days[0]).values_list("day", "game_id").annotate(count=Count("*"))
    counts = {(day, game_id): count for day, game_id, count in rows}
    offers = catalog.offers()
    columns = [[counts.get((day, offer.game.id), 0) for offer in offers] for day in days]
    axis, bars = charts.stacked_bars(columns)
    return {
        "axis": axis,
        "days": [
            {"date": day, "bar": bar, "total": sum(column)}
            for day, bar, column in zip(days, bars, columns, strict=True)
        ],
        "games": [(offer.title, sum(column[at] for column in columns)) for at, offer in enumerate(offers)],
        "today": sum(columns[-1]),
    }


@register.simple_tag
def strain() -> dict[str, bool]:
    gauges = {
        "is_full": metrics.FULL,
        "are_bots_hurried": metrics.BOTS_HURRIED,
        "are_bots_full": metrics.BOTS_FULL,
    }
    return {name: metrics.is_on(gauge) for name, gauge in gauges.items()}
