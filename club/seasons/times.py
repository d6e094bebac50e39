"""Read a local time and a time zone as people type them, and work out the moments that they mean."""

import re
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from gamehall.fields import normalise
from gamehall.refusal import Refusal

LAST_YEAR = 2199
_DATE_AND_TIME = re.compile(
    r"(?P<first>\d{1,4}) ?[-/.年년] ?(?P<second>\d\d?) ?[-/.月월] ?(?P<third>\d{1,4})(?!\d) ?[.日일]?"
    r"(?:[t, ]*(?:at |à )?(?P<half_before>上午|下午|晚上|오전|오후)? ?"
    r"(?P<hour>\d\d?)(?: ?[:.h点时시] ?(?:(?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:\.\d+)?)? ?[分분]?)?)?"
    r" ?(?P<half>[ap]\.? ?m\.?)? ?(?P<offset>z|[-+]\d\d(?::?\d\d)?)?)?"
)
_MORNING = ("a", "上午", "오전")
_AT_NIGHT, _FIRST_EVENING_HOUR = "晚上", 5
_NOT_PLACES = ("Factory", "localtime", "EST", "MST", "HST")
"""Whoever types EST means New York's clocks, but the zone of that name has no summer time."""


def zone(typed: str) -> ZoneInfo:
    """By its IANA name in any case, or by its city alone."""
    key = re.sub(r" ?[/\\] ?", "/", _plain(typed)).replace(" ", "_")
    if name := _zones().get(key):
        return ZoneInfo(name)
    if re.fullmatch(r"[a-z]{2,4}|(utc|gmt)?_?[-+][\d_:.]+", key):
        raise Refusal(
            "invalid_time_zone",
            "an abbreviation or an offset does not say when the clocks change: give a time zone such as "
            "Europe/Paris",
        )
    for near in get_close_matches(key, _zones(), n=1, cutoff=0.8):
        raise Refusal(
            "invalid_time_zone",
            "there is no time zone “%(typed)s”: did you mean %(zone)s?",
            typed=typed,
            zone=_zones()[near],
        )
    raise Refusal(
        "invalid_time_zone", "there is no time zone “%(typed)s”: give one such as Europe/Paris", typed=typed
    )


def zone_names() -> list[str]:
    """Those to choose from in a form."""
    return [*sorted({name for name in _zones().values() if "/" in name and "Etc/" not in name}), "UTC"]


def weekly(typed: str, where: ZoneInfo, weeks: int = 1) -> list[datetime]:
    """In UTC: the typed time, and the same time on the clocks in each of the following weeks."""
    local, offset = _read(typed)
    return [_moment(local + timedelta(weeks=week), where, None if week else offset) for week in range(weeks)]


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones().difference(_NOT_PLACES))
    cities = {name.rpartition("/")[2].lower(): name for name in names if not name.startswith("Etc/")}
    return cities | {name.lower(): name for name in names}


def _plain(typed: str) -> str:
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", normalise("NFKC", typed)).lower().split())


def _read(typed: str) -> tuple[datetime, timedelta | None]:
    """The time on the clocks, and its offset from UTC if one was typed."""
    found = _DATE_AND_TIME.fullmatch(_plain(typed))
    if found is None or 4 not in (len(found["first"]), len(found["third"])):
        raise Refusal("invalid_time", "write the date and time like this: 2027-03-18 19:30")
    half = found["half"] or found["half_before"]
    if not found["hour"] or not (found["minute"] or half or found.end("hour") < len(found.string)):
        raise Refusal("invalid_time", "add the time of day, like this: 2027-03-18 19:30")
    hour = _hour_of_the_day(int(found["hour"]), half) if half else int(found["hour"])
    try:
        local = datetime(*_date(found), hour, int(found["minute"] or 0), int(found["seconds"] or 0))  # noqa: DTZ001
        offset = _offset(found["offset"]) if found["offset"] else None
    except ValueError:
        raise Refusal("invalid_time", "there is no such date or time as “%(typed)s”", typed=typed) from None
    if not 1970 <= local.year <= LAST_YEAR:
        raise Refusal("invalid_time", "check the year: it reads %(year)s", year=local.year)
    return local, offset


def _hour_of_the_day(hour: int, half: str) -> int:
    """19:30 am contradicts itself, and "twelve at night" could be either end of its day."""
    is_morning = half.startswith(_MORNING)
    if (is_morning and hour > 12) or (half == _AT_NIGHT and hour <= 12 and hour % 12 < _FIRST_EVENING_HOUR):
        raise Refusal("invalid_time", "write the date and time like this: 2027-03-18 19:30")
    return hour if hour > 12 else hour % 12 + (0 if is_morning else 12)


def _date(found: re.Match[str]) -> tuple[int, int, int]:
    first, second, third = (int(found[part]) for part in ("first", "second", "third"))
    if len(found["first"]) == 4:
        return first, second, third
    if first != second and max(first, second) <= 12:
        raise Refusal(
            "invalid_time", "the day and the month could be either way round: write it like 2027-03-18 19:30"
        )
    return third, min(first, second), max(first, second)


def _offset(typed: str) -> timedelta | None:
    return datetime.fromisoformat(f"2000-01-01T00:00{typed.upper()}").utcoffset()


def _moment(local: datetime, where: ZoneInfo, offset: timedelta | None) -> datetime:
    first, second = (local.replace(tzinfo=where, fold=fold) for fold in (0, 1))
    named = {"time": f"{local:%Y-%m-%d %H:%M}", "zone": where.key}
    if first.timestamp() > second.timestamp():
        raise Refusal(
            "invalid_time",
            "%(time)s does not exist in %(zone)s, because the clocks go forward: choose another time",
            **named,
        )
    if offset is None and first.timestamp() < second.timestamp():
        raise Refusal(
            "invalid_time",
            "%(time)s occurs twice in %(zone)s, because the clocks go back: choose another time",
            **named,
        )
    for reading in (first, second):
        if offset in (None, reading.utcoffset()):
            return reading.astimezone(UTC)
    raise Refusal(
        "invalid_time", "the time's offset from UTC is not that of %(zone)s: leave it out", zone=where.key
    )
