"""A moderator makes only the decision that they chose, once, and within their rights."""

import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from club.models import Report


@pytest.fixture
def moderator(client, db):
    user = User.objects.create_user("mod", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=["change_report", "change_user"]))
    client.force_login(user, "accounts.passwords.Backend")
    return user


@pytest.fixture
def troll(db):
    return User.objects.create_user("troll")


def decide(client, report, outcome, **terms):
    page = client.post(f"/admin/club/report/{report.pk}/decide/", {"outcome": outcome, **terms}, follow=True)
    report.refresh_from_db()
    return page


def test_a_second_report_shows_the_ban_in_force_and_leaves_it_unless_told(client, moderator, troll):
    first, second, third = (Report.objects.create(reported=troll, reason="rude") for _ in range(3))
    next_report = decide(client, first, "banned", reason="insults", hours=24)
    troll.refresh_from_db()
    ban = (troll.ban_reason, troll.banned_until)
    assert f"Banned until {troll.banned_until:%Y-%m-%d %H:%M}" in next_report.text

    decide(client, second, "banned")
    assert "keeps the ban" in decide(client, third, "banned", reason="worse").text
    troll.refresh_from_db()
    assert (second.outcome, third.outcome, (troll.ban_reason, troll.banned_until)) == ("banned", "open", ban)

    decide(client, third, "banned", reason="worse", replace="on")
    assert (third.outcome, third.reported.ban_reason, third.reported.banned_until) == (
        "banned",
        "worse",
        None,
    )


def test_a_decided_report_stays_decided_and_no_button_decides_nothing(client, moderator, troll):
    report = Report.objects.create(reported=troll, reason="rude")
    assert "Choose a decision" in decide(client, report, "", reason="insults").text
    decide(client, report, "banned")

    page = decide(client, report, "dismissed")

    assert "already been decided" in page.text and 'name="outcome"' not in page.text
    assert (report.outcome, report.reported.is_banned) == ("banned", True)


def test_the_right_to_decide_reports_is_not_the_right_to_ban_or_mute(client, moderator, troll):
    moderator.user_permissions.remove(Permission.objects.get(codename="change_user"))
    report = Report.objects.create(reported=troll, reason="rude")

    assert 'value="banned"' not in client.get(f"/admin/club/report/{report.pk}/change/").text
    assert {decide(client, report, outcome).status_code for outcome in ("banned", "muted")} == {403}
    assert client.post(f"/admin/accounts/user/{troll.pk}/ban/").status_code == 403
    decide(client, report, "dismissed")
    assert (report.outcome, report.reported.is_banned, report.reported.is_muted) == (
        "dismissed",
        False,
        False,
    )
