"""A season as files: its evenings as a calendar, and its table as CSV."""

from contextlib import suppress
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import access, callers, links
from accounts.models import User
from club.seasons import door, lookup, record
from club.seasons.models import Season
from club.seasons.scoring import as_number
from gamehall.refusal import Refusal
from matches import spreadsheets
from rooms.pages.showing import reason

USUAL_LENGTH = timedelta(hours=3)
REFRESH_EVERY = timedelta(hours=1)


def calendar_link(request: HttpRequest, season: Season) -> str:
    """A calendar app has no cookie, so where not everybody may read the calendar, the link holds a key."""
    link = links.origin(request) + reverse("seasons:calendar", args=[season.id])
    is_private = season.is_locked or access.is_members_only()
    user = request.user
    return f"{link}?key={_key(user, season)}" if is_private and isinstance(user, User) else link


@never_cache
@require_safe
def calendar(request: HttpRequest, reference: str) -> HttpResponse:
    """The hall's middleware lets everybody through to this view, because of the key."""
    try:
        season = _season_for_calendar(request, reference)
    except Refusal as refusal:
        status = 404 if refusal.code == "season_not_found" else 403
        return HttpResponse(reason(refusal), content_type="text/plain; charset=utf-8", status=status)
    response = _download("text/calendar", f"season-{season.id}.ics")
    response.write(_as_calendar(season, links.origin(request) + season.get_absolute_url()))
    return response


@door.with_season
def standings(request: HttpRequest, season: Season) -> HttpResponse:
    read = record.read(season)
    response = _download("text/csv", f"season-{season.id}.csv")
    columns = ["rank", "username", "name", "points", "evenings", *map(str, read.counted)]
    write_row = spreadsheets.start(response, columns)
    for row in read.table:
        who = read.people[row.player].username, read.names[row.player]
        each = (as_number(row.points[at.pk]) if at.pk in row.points else "" for at in read.counted)
        write_row([row.rank, *who, as_number(row.total), len(row.points), *each])
    return response


def _download(content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content_type=f"{content_type}; charset=utf-8", headers=headers)


def _season_for_calendar(request: HttpRequest, reference: str) -> Season:
    token = callers.bearer(request.headers.get("Authorization", ""))
    caller = callers.by_token(token) if token else callers.by_session(request)
    user = caller.user if caller else None
    with suppress(Refusal):
        user = _holder_of(request.GET.get("key", ""), lookup.find(reference)) or user
    access.admit(user)
    season = lookup.find(reference)
    if not (lookup.may_see(user, season) if user else door.may_enter(request, season)):
        raise lookup.needs_password()
    return season


def _key(user: User, season: Season) -> str:
    """It opens this one calendar, until the user's password changes."""
    signed = salted_hmac(__name__, f"{season.id} {user.pk} {user.password}", algorithm="sha256")
    return f"{user.pk}-{signed.hexdigest()[:32]}"


def _holder_of(key: str, season: Season) -> User | None:
    user_id = key.partition("-")[0]
    if not (user_id.isdecimal() and len(user_id) < 16):
        return None
    user = User.objects.filter(pk=int(user_id), is_banned=False).first()
    return user if user and constant_time_compare(key, _key(user, season)) else None


def _as_calendar(season: Season, link: str) -> bytes:
    import icalendar  # noqa: PLC0415 (slow to import)

    whole = icalendar.Calendar()
    whole.add("prodid", "-//Gamehall//Seasons//EN")
    whole.add("version", "2.0")
    whole.add("name", season.name)
    whole.add("x-wr-calname", icalendar.vText(season.name))
    whole.add("refresh-interval", icalendar.vDuration(REFRESH_EVERY), parameters={"VALUE": "DURATION"})
    now = timezone.now()
    for evening in season.evenings.order_by("starts_at"):
        event = icalendar.Event()
        event.add("uid", f"{season.id}-{evening.pk}@gamehall")
        event.add("dtstamp", now)
        event.add("sequence", evening.times_moved)
        event.add("dtstart", evening.starts_at)
        event.add("dtend", evening.starts_at + USUAL_LENGTH)
        event.add("summary", season.name)
        event.add("url", link)
        event.add("description", link)  # some calendars show no URL
        whole.add_component(event)
    return bytes(whole.to_ical())
