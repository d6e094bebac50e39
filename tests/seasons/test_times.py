"""Local times and zones, as people type them."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.seasons import times
from gamehall.refusal import Refusal

PARIS = ZoneInfo("Europe/Paris")
SPELLINGS = [
    *("2027-03-18T19:30", " 2027-03-18  19:30 ", "2027-03-18t19:30:00", "2027-03-18T19:30:00.000"),
    *(
        "2027/3/18 19.30",
        "18/03/2027 à 19h30",
        "3/18/2027, 7:30 PM",
        "18.03.2027 19:30",
        "2027-03-18 7:30p.m.",
    ),
    *(
        "２０２７－０３－１８ １９：３０",
        "2027–03–18 19:30",
        "2027年3月18日 晚上7点30分",
        "2027. 3. 18. 오후 7:30",
    ),
    "2027-03-18T19:30+01:00",
]


def refusal(read, *typed):
    with pytest.raises(Refusal) as refused:
        read(*typed)
    return refused.value.message


def test_every_spelling_of_a_time_is_the_same_moment():
    assert {typed: times.weekly(typed, PARIS) for typed in SPELLINGS} == {
        typed: [datetime(2027, 3, 18, 18, 30, tzinfo=UTC)] for typed in SPELLINGS
    }
    hours = [
        times.weekly(f"2027-03-18 {typed}", ZoneInfo("UTC"))[0].hour for typed in ("12am", "12 pm", "20h")
    ]
    assert hours == [0, 12, 20]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("next Thursday", "like this"),
        ("27-03-18 19:30", "like this"),
        ("2027-03-18 19:30 am", "like this"),
        ("2027年3月18日 晚上12点", "like this"),
        ("2027-03-18", "time of day"),
        ("2027-03-18 7", "time of day"),
        ("03/04/2027 19:30", "either way round"),
        ("2027-02-30 19:30", "no such date"),
        ("2027-03-18 25:00", "no such date"),
        ("9999-12-31 23:59", "check the year"),
        ("2027-03-18T19:30Z", "offset"),
        ("2027-03-28 02:30", "does not exist in Europe/Paris"),
        ("2027-10-31 02:30", "occurs twice in Europe/Paris"),
    ],
)
def test_a_bad_time_is_refused_with_its_cause(typed, cause):
    assert cause in refusal(times.weekly, typed, PARIS)


def test_an_offset_says_which_of_two_equal_times_is_meant():
    assert [times.weekly(f"2027-10-31T02:30+0{hours}:00", PARIS)[0].hour for hours in (2, 1)] == [0, 1]


def test_a_series_names_the_week_whose_time_does_not_exist():
    assert refusal(times.weekly, "2027-03-14 02:30", PARIS, 4).startswith("2027-03-28 02:30 does not exist")


def test_a_zone_is_found_however_it_is_typed():
    spellings = ("America/New_York", " america / new york ", "New York", "ＡＭＥＲＩＣＡ／ＮＥＷ＿ＹＯＲＫ")
    assert {times.zone(typed).key for typed in spellings} == {"America/New_York"}
    assert times.zone("utc").key == "UTC"
    assert "did you mean Europe/Paris" in refusal(times.zone, "Europe/Pariss")
    for typed in ("EST", "PST", "GMT+8", "UTC-05:00", "+01:00"):
        assert "when the clocks change" in refusal(times.zone, typed)
    for typed in ("Mars/Olympus", "../../etc/passwd", "Europe", "localtime"):
        assert "no time zone" in refusal(times.zone, typed)


@given(st.dates(date(2027, 1, 1), date(2040, 1, 1)), st.sampled_from(times.zone_names()))
def test_a_weekly_evening_keeps_its_time_on_the_clock(day, name):
    zone = times.zone(name)
    local = [each.astimezone(zone) for each in times.weekly(f"{day} 19:30", zone, 53)]
    assert [((each.date() - day).days, f"{each:%H:%M}") for each in local] == [
        (7 * n, "19:30") for n in range(53)
    ]


@given(st.from_regex(times._DATE_AND_TIME, fullmatch=True) | st.text(max_size=64))
def test_any_text_is_a_moment_or_a_refusal(typed):
    try:
        [moment] = times.weekly(typed, PARIS)
    except Refusal as refused:
        code = refused.code
    else:
        code = moment.tzinfo
    assert code in ("invalid_time", UTC)
