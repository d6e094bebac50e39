"""Seasons on other pages, and an evening's time on any."""

from datetime import datetime

from django import template
from django.db.models import Exists, Min, OuterRef, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html

from club.seasons import lookup, showing
from club.seasons.models import Evening, Season

register = template.Library()


@register.simple_tag
def seasons_of(user: lookup.Viewer) -> list[Season]:
    """Their open seasons, each with `next_start` and `is_running`."""
    if user.pk is None:
        return []
    since = timezone.now() - showing.STILL_EXPECTED
    coming = Q(evenings__party=None, evenings__ended_at=None, evenings__starts_at__gt=since)
    own = lookup.seasons_of(user).open()
    return list(
        own.annotate(
            next_start=Min("evenings__starts_at", filter=coming),
            is_running=Exists(Evening.objects.running().filter(season=OuterRef("pk"))),
        )[: lookup.MOST_LISTED]
    )


@register.simple_tag
def organised_by(user: lookup.Viewer) -> list[Season]:
    return list(Season.objects.open().filter(organiser=user.pk or 0).order_by("-created_at"))


@register.filter
def when(moment: datetime, style: str = "evening") -> str:
    """In the moment's own zone, until static/seasons/times.js puts it into the reader's."""
    shown = date_format(moment, "SHORT_DATE_FORMAT" if style == "day" else "DATETIME_FORMAT")
    zone = "" if style == "day" else f" {moment:%Z}"
    return format_html(
        '<time datetime="{}" data-style="{}">{}{}</time>', moment.isoformat(), style, shown, zone
    )
