"""An organiser in Paris and a player in Seoul, from the season's one link."""

import re

from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations


def test_a_waiting_phone_sees_its_own_time_and_is_let_in_when_the_evening_opens(server, open_page):
    account = server.api.user()
    ann, bo = open_page(timezone_id="Europe/Paris"), open_page(phone=True, timezone_id="Asia/Seoul")
    ann.goto(f"{server.url}/seasons/new")
    ann.locator("main").get_by_role("link", name="Sign in").click()
    ann.get_by_label("Username").fill(account.username)
    ann.get_by_label("Password").fill(account.password)
    ann.get_by_label("Password").press("Enter")
    ann.get_by_label("Season name").fill("<i>Thursdays</i>")
    ann.get_by_role("button", name="Start the season").click()
    ann.get_by_role("link", name="Plan evenings").click()
    expect(ann.get_by_label("Time zone")).to_have_value("Europe/Paris")
    ann.get_by_label("Date and time").fill("2097-03-31T02:30")
    ann.get_by_role("button", name="Add to the calendar").click()
    expect(ann.get_by_role("alert")).to_contain_text("the clocks go forward")
    ann.get_by_label("Date and time").fill("2097-03-21T19:30")
    ann.get_by_role("button", name="Add to the calendar").click()
    expect(ann.locator(".season-now")).to_contain_text(re.compile(r"Thursday, March 21.*7:30\sPM"))

    ann.get_by_role("link", name="Change").click()
    expect(ann.get_by_role("heading", level=1)).to_contain_text(re.compile(r"7:30\sPM GMT\+1"))
    ann.go_back()

    bo.goto(ann.locator("#invite-link").input_value())
    expect(bo.locator(".season-now")).to_contain_text(re.compile(r"Friday, March 22.*3:30\sAM"))
    assert (serious_violations(bo), scrolls_sideways(bo)) == ([], False)
    ann.get_by_role("button", name="Play an extra evening now").click()
    bo.locator(".season-now").get_by_label("Your name").fill("Bo")
    bo.get_by_role("button", name="Join the party").click()
    expect(ann.locator("#members")).to_contain_text("Bo")
