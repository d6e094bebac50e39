"""Small wordings that the record pages and the admin share."""

from datetime import datetime, timedelta

import regex
from django import template
from django.utils.formats import date_format
from django.utils.html import format_html

from matches import narration
from matches.models import Player
from rooms import catalog

# As in static/i18n.js: no script needs more marks than these on one letter.
_STACKED_MARKS = regex.compile(r"(\p{Script=Inherited}{2})\p{Script=Inherited}+|(\p{Mn}{5})\p{Mn}+")

register = template.Library()
register.filter("reason", narration.reason)
register.filter("team_name", narration.team_name)
register.filter("game_title", catalog.title_of)


@register.filter
def clock(length: timedelta | int) -> str:
    """A length of time, or of milliseconds, as 4:05 or 1:04:05."""
    seconds = int(length.total_seconds()) if isinstance(length, timedelta) else length // 1000
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


@register.filter
def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


@register.filter
def side_name(side: str, game_id: str) -> str:
    """Empty for a side that the game gives no name."""
    offer = catalog.offer_for(game_id)
    return str(offer.side_names.get(side, "")) if offer else ""


@register.filter
def have_scores(players: list[Player]) -> bool:
    return any(player.score for player in players)


@register.filter
def points(score: int) -> str:
    return str(score).replace("-", "−")


@register.filter
def unstacked(text: str) -> str:
    """Without the piles of accents that would overprint the line above."""
    return _STACKED_MARKS.sub(r"\1\2", text)


@register.filter
def local_time(moment: datetime) -> str:
    """In UTC, until matches/records.js puts it into the reader's own time zone."""
    shown = date_format(moment, "DATETIME_FORMAT")
    return format_html('<time datetime="{}">{} UTC</time>', moment.isoformat(timespec="seconds"), shown)


@register.filter
def trend(change: int) -> str:
    """The class that colours a change of rating."""
    return "up" if change > 0 else "down" if change < 0 else ""
