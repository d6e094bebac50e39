"""Planning, moving and cancelling evenings; their reminders; handing a season on, and closing it."""

from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from django.db.models import F

from accounts import blocks
from accounts.models import User
from club.parties import membership
from club.seasons import reminders
from club.seasons.models import Evening
from tests.harness.api import data_of
from tests.harness.seasons import Person, in_minutes


@pytest.fixture
def news(monkeypatch):
    """What has been sent since it was last asked: the readers' names, or the channel, and the words."""
    sent = []

    def send(user_ids, kind, word, url):
        sent.extend((user.username, word()) for user in User.objects.filter(pk__in=user_ids))

    def since():
        reminders.send_due()
        found, sent[:] = sorted(sent), []
        return found

    monkeypatch.setattr("club.notices.sending.send", send)
    monkeypatch.setattr("club.notices.channel.post", lambda word, url: sent.append(("channel", word())))
    return since


def events(club):
    return icalendar.Calendar.from_ical(club.ben.browser.get(f"{club.page}/calendar.ics").content).walk(
        "VEVENT"
    )


def test_weekly_evenings_keep_their_local_time_and_the_calendar_follows_a_move(new_club):
    club = new_club(seasonName="Tea, cards; 斗地主")
    for _ in range(2):
        planned = data_of(club.ask("evenings", startsAt="2097-03-21T19:30", timeZone="Europe/Paris", weeks=3))
    assert [(each["startsAt"], each["partyId"]) for each in planned["evenings"]] == [
        ("2097-03-21T18:30:00Z", None),
        ("2097-03-28T18:30:00Z", None),
        ("2097-04-04T17:30:00Z", None),
    ]
    first, second, _ = (each["eveningId"] for each in planned["evenings"])
    before = events(club)
    data_of(club.ask("move", eveningId=first, startsAt="2097-03-22 20:00", timeZone="seoul"))
    data_of(club.ask("cancel", eveningId=second))
    moved, last = events(club)
    assert (moved["uid"], last["uid"], moved["sequence"]) == (before[0]["uid"], before[2]["uid"], 1)
    assert (moved.start, moved["summary"]) == (datetime(2097, 3, 22, 11, tzinfo=UTC), "Tea, cards; 斗地主")


def test_a_party_takes_tonights_evening_and_is_otherwise_an_extra_one(club):
    tonight, next_week = club.plan(90), club.plan(7 * 24 * 60)
    club.evening({})
    played, extra = club.evening({club.ben: 1}), club.evening({club.ben: 1}, closes=False)
    parties = {each["eveningId"]: each["partyId"] for each in club.read()["evenings"]}
    assert (parties.pop(tonight), parties.pop(next_week), *parties.values()) == (played, None, extra)
    assert club.ask("cancel", eveningId=tonight)["reason"] == "evening_begun"
    assert club.ask("close")["reason"] == "evening_begun"


def test_what_is_refused_changes_nothing(club):
    evening, before = club.plan(90), club.read()
    body = {"eveningId": evening, "counts": False, "username": "ben", "seasonName": "Mine", **in_minutes(99)}
    for action in ("evenings", "move", "cancel", "count", "configure", "transfer", "close"):
        assert club.ben.post(f"{club.route}/{action}", **body)["reason"] == "not_organiser"
    assert club.ben.post("parties", season=club.id)["reason"] == "not_organiser"
    assert club.ben.browser.post(f"{club.page}/organise", {"action": "close"}).url == club.page
    assert Person("guest7", is_guest=True).post("seasons", seasonName="Mine")["reason"] == "is_guest"
    assert "already passed" in club.ask("evenings", **in_minutes(-120))["message"]
    assert "from 1 to 104" in club.ask("evenings", weeks=10**6, **in_minutes(5))["message"]
    assert "take no password" in club.ann.post("parties", season=club.id, password="sesame")["message"]
    assert club.ask("cancel", eveningId=evening + 1)["reason"] == "evening_not_found"
    assert club.ask("transfer", username="ben")["reason"] == "no_such_player"
    assert club.read() == before
    data_of(club.ask("evenings", weeks=104, **in_minutes(5)))
    assert club.ask("evenings", weeks=104, **in_minutes(10))["reason"] == "season_full"


def test_a_season_is_handed_on_and_closed(club):
    club.evening({club.ben: 1})
    club.plan(24 * 60)
    assert data_of(club.ask("transfer", username=" BEN "))["organiser"] == "ben"
    assert club.ask("close")["reason"] == "not_organiser"
    closed = data_of(club.ben.post(f"{club.route}/close"))
    assert [each["state"] for each in closed["evenings"]] == ["over"]
    assert club.ben.post("parties", season=club.id)["reason"] == "season_closed"
    assert "ben is the champion!" in club.cy.browser.get(club.page).text


def test_a_reminder_goes_out_once_to_followers_and_again_only_for_a_new_time(club, news):
    for person in (club.ben, club.cy):
        assert data_of(person.post(f"{club.route}/follow", on=True))["isFollowing"]
    data_of(club.cy.post(f"{club.route}/follow", on=False))
    evening = club.plan(45)
    assert news() == []
    Evening.objects.update(starts_at=F("starts_at") - timedelta(minutes=20))
    soon = [(reader, "Thursdays: the evening is about to start.") for reader in ("ben", "channel")]
    off = [(reader, "Thursdays: the evening is off for now.") for reader in ("ben", "channel")]
    assert (news(), news()) == (soon, [])
    data_of(club.ask("move", eveningId=evening, **in_minutes(24 * 60)))
    assert news() == off
    data_of(club.ask("move", eveningId=evening, **in_minutes(10)))
    assert news() == soon
    club.evening({}, closes=False)
    assert news() == []


def test_an_evening_that_an_outage_has_long_passed_is_not_announced(club, news):
    club.plan(5)
    Evening.objects.update(starts_at=F("starts_at") - timedelta(hours=2))
    assert news() == []


def test_a_locked_seasons_news_reaches_neither_the_channel_nor_the_blocked(new_club, news):
    club = new_club(password="sesame")
    for person in (club.ben, club.cy):
        data_of(person.post(f"{club.route}/follow", password="sesame"))
    blocks.block(club.ann.user, club.cy.user)
    assert club.cy.post(f"{club.route}/follow")["reason"] == "blocked"
    party = club.evening({}, closes=False)
    assert [reader for reader, _ in news()] == ["ben"]
    assert "cannot join" in club.cy.browser.post(club.page, {"action": "join"}).text
    membership.close(party)
    club.plan(5)
    User.objects.filter(username="ann").update(is_banned=True)
    assert news() == []
