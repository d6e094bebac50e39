"""A replay is watched, and an admin looks into a match, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness.api import PASSWORD
from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.doudizhu import Player, play_out, start, start_position, take_turn


def test_a_replay_is_stepped_scrubbed_played_linked_and_downloaded(server, open_page):
    match_id = play_out(start_position(server, "35K", "46"))[0]["matchId"]
    page = open_page()
    page.goto(f"{server.url}/matches/{match_id}")
    page.get_by_role("link", name="Watch the replay").click()
    caption, held = page.locator("#caption"), page.locator(".open-hand .card")

    expect(caption).to_have_text("The match starts")
    expect(held).to_have_count(5)
    page.get_by_label("Next step").click()
    expect(caption).to_contain_text("P0 plays 3♥")
    page.keyboard.press("ArrowRight")
    expect(held).to_have_count(3)
    page.get_by_label("Previous step").click()
    expect(held).to_have_count(4)

    page.get_by_role("slider").fill("3")
    expect(page).to_have_url(f"{server.url}/matches/{match_id}/replay?step=3")
    page.reload()
    expect(caption).to_contain_text("P0 plays 5♥")
    assert serious_violations(page) == []

    page.get_by_label("Play the replay").click()
    expect(caption).to_have_text("P1 wins")
    expect(page.get_by_label("Play the replay")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON").click()
    assert json.loads(download.value.path().read_text())["steps"][-1]["text"] == "P1 wins"


def test_pausing_holds_the_step(server, open_page):
    match_id = play_out(start_position(server, "3579", "468T"))[0]["matchId"]
    page = open_page()
    page.clock.install(time=0)
    page.goto(f"{server.url}/matches/{match_id}/replay")
    expect(page.locator("#caption")).to_have_text("The match starts")
    page.clock.pause_at(3600)

    page.keyboard.press("Space")
    page.clock.run_for(2100)
    page.keyboard.press("Space")
    paused_at = page.get_by_role("slider").input_value()
    page.clock.run_for(5000)

    assert 0 < int(paused_at) < 7
    expect(page.get_by_role("slider")).to_have_value(paused_at)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_record_pages_fit_a_phone_and_are_accessible(server, open_page, scheme):
    ana, ben = server.api.user(), server.api.user()
    room = server.api.create_room(ana, maxPlayers=2)
    seats = [room, server.api.join_room(room["roomId"], ben)]
    match_id = play_out(start([Player(server, seat, "").connect() for seat in seats]))[0]["matchId"]
    page = open_page(phone=True, color_scheme=scheme)

    for path in ("/leaderboard", f"/players/{ana.username}", f"/matches/{match_id}"):
        page.goto(server.url + path)
        expect(page.locator(".avatar").first).to_be_visible()
        assert (serious_violations(page), scrolls_sideways(page)) == ([], False), path


def test_an_admin_inspects_a_running_match_and_bans_a_player(server, open_page, admin_name):
    ana, ben = players = start_position(server, "35K", "46Q", turnSeconds=0)
    take_turn(players)
    ben.send("chat", "you are all terrible")
    ana.socket.wait_for("chat")
    page = open_page()
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill(admin_name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".day-chart rect").first).to_be_visible()

    page.get_by_role("link", name="Matches today").click()
    page.locator("#searchbar").fill(ben.seated["username"])
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.locator("#result_list .field-id a").click()
    expect(page.locator("#chat")).to_contain_text("P1 says: you are all terrible")
    page.get_by_role("link", name="Show the hands").click()
    expect(page.frame_locator("iframe").locator(".open-hand .card")).to_have_count(5)
    assert serious_violations(page) == []

    page.get_by_role("row").filter(has_text="P1").get_by_role("link", name="Ban", exact=True).click()
    page.locator("[name=reason]").fill("Rude")
    page.locator(".submit-row button").click()

    assert ben.socket.wait_closed() == 4403
    expect(page.get_by_role("button", name="Lift the ban")).to_be_visible()
    ana.wait_state(lambda state: state["players"][1]["hasLeft"])
    page.reload()
    expect(page.locator("#incidents")).to_contain_text("P1 is banned and removed")
    page.get_by_role("link", name="History").click()
    expect(page.locator("#change-history")).to_contain_text("Looked at the hands")
