"""Locked seasons, and seasons in a members' hall."""

import re

from django.test import Client

from accounts.models import User
from club.parties import lookup, membership
from tests.harness.api import data_of

FILES = ("", "/calendar.ics", "/standings.csv", "/party")


def calendar_key(person, club):
    return re.search(r"calendar\.ics(\?key=[\w-]+)", person.browser.get(club.page).text)[1]


def test_a_locked_season_is_for_those_who_gave_its_password_or_played(new_club):
    club = new_club(password="sesame")
    party = club.evening({club.ben: 1}, closes=False)
    assert club.cy.post(f"parties/{party}/join")["reason"] == "wrong_password"
    for refused in (club.cy.get(club.route), club.cy.post(f"{club.route}/follow", password="wrong")):
        assert refused["reason"] == "wrong_password"
    for stranger in (Client(), club.cy.browser):
        replies = [stranger.get(club.page + each) for each in FILES]
        assert {(each.status_code, "Thursdays" in each.text) for each in replies} == {(403, False)}
    data_of(club.cy.post(f"{club.route}/unlock", password="sesame"))
    for person in (club.ann, club.ben, club.cy):
        assert data_of(person.get(club.route))["isLocked"]
        assert {person.browser.get(club.page + each).status_code for each in FILES} == {200}
        assert person.program.get(f"{club.page}/calendar.ics").status_code == 200


def test_a_visitor_gives_the_password_once_until_it_is_changed(new_club):
    club, visitor = new_club(password="sesame"), Client()
    assert "not this season" in visitor.post(club.page, {"password": "wrong"}).text
    assert "Thursdays" in visitor.post(club.page, {"password": "sesame"}, follow=True).text
    for _ in range(2):
        party = club.evening({}, closes=False)
        assert visitor.post(club.page, {"action": "join", "name": "Di"}).url == f"/parties/{party}"
        assert lookup.includes(party, User.objects.get(name="Di").pk)
        membership.close(party)

    data_of(club.cy.post(f"{club.route}/follow", password="sesame"))
    data_of(club.ask("configure", password="barley"))
    assert club.cy.get(club.route)["reason"] == "wrong_password"
    party = club.evening({}, closes=False)
    assert "needs its password" in visitor.post(club.page, {"action": "join"}).text
    assert visitor.post(club.page, {"action": "join", "password": "barley"}).url == f"/parties/{party}"


def test_in_a_members_hall_a_calendar_app_needs_a_members_own_key(club, settings):
    settings.ACCESS = "members"
    app, calendar = Client(), f"{club.page}/calendar.ics"
    assert [app.get(club.page + each).status_code for each in FILES] == [302, 403, 302, 302]
    assert app.get(f"/api/{club.route}").status_code == 401
    bens, cys = calendar_key(club.ben, club), calendar_key(club.cy, club)
    assert app.get(calendar + bens).status_code == app.get(calendar + cys).status_code == 200
    other = data_of(club.ann.post("seasons", seasonName="Fridays"))["seasonId"]
    assert app.get(f"/seasons/{other}/calendar.ics{bens}").status_code == 403
    User.objects.filter(username="ben").update(is_banned=True)
    User.objects.filter(username="cy").update(password="changed")
    assert app.get(calendar + bens).status_code == app.get(calendar + cys).status_code == 403
