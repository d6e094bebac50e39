"""Inviting, being told and turning notifications on, on a phone."""

import json

from playwright.sync_api import expect

from tests.harness.api import data_of
from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.machine import wait_until
from tests.harness.network import Network
from tests.harness.play import Client, play_out, start

# A test must not reach the browser maker's service, so this stands in for the browser's part in subscribing.
SUBSCRIBE_LOCALLY = """{
  const json = %s;
  const held = { ...json, toJSON: () => json, unsubscribe: async () => localStorage.removeItem("held") };
  PushManager.prototype.getSubscription = async () => (localStorage.held ? held : null);
  PushManager.prototype.subscribe = async () => (localStorage.held = 1) && held;
}"""
NOTE_SOCKETS = """window.sockets = [];
WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""


def acquaintances(server):
    ann, bob = (Client(server, server.api.user()) for _ in range(2))
    bob.enter(ann.create("doudizhu", handSize=1).room["roomId"])
    play_out(start([ann, bob]))
    for player in (ann, bob):
        player.do("room.leave")
        player.socket.close()
    return ann.account, bob.account


def signed_in(page, server, account, path):
    page.goto(f"{server.url}/accounts/login/?next={path}")
    page.fill("[name=username]", account.username)
    page.fill("[name=password]", account.password)
    page.press("[name=password]", "Enter")
    page.wait_for_url(server.url + path)
    return page


def test_one_tap_brings_a_friend_to_a_locked_table_and_a_round_finds_them_on_any_page(server, open_page):
    ann, bob = acquaintances(server)
    room = server.api.create_room(ann, gameId="hearts", password="secret")["roomId"]
    bobs = signed_in(open_page(phone=True), server, bob, "/leaderboard")
    bobs.add_init_script(NOTE_SOCKETS)
    wait_until(lambda: data_of(server.api.get("people", ann))["people"][0]["isOnline"], "Bob's socket")
    network = Network(anns := open_page(phone=True), is_down=True)
    signed_in(anns, server, ann, f"/rooms/{room}")
    with anns.expect_response("**/sheet.js"):  # before she is at the table, as on a slow line
        anns.get_by_role("button", name="Invite", exact=True).first.click()
    network.come_back()
    expect(anns.locator("#known-people li")).to_contain_text("Online")
    anns.locator("#known-people").get_by_role("button", name="Invite").click()
    expect(anns.locator("#known-people")).to_contain_text("Invited")
    expect(bobs.locator("#notices")).to_contain_text(f"{ann.name} invites you to a table: Hearts.")
    bobs.goto(server.url)  # it is still there on the next page
    expect(bobs.locator("#known-people li")).to_contain_text(ann.name)
    expect(bobs.locator("#notices")).to_contain_text("invites you")
    assert (serious_violations(bobs), scrolls_sideways(bobs)) == ([], False)
    bobs.locator("#notices").get_by_role("link", name="Join").click()
    bobs.get_by_role("button", name="Take a seat").click()
    bobs.wait_for_url(f"**/rooms/{room}")
    bobs.wait_for_function("() => performance.getEntries().some(({ name }) => name.endsWith('/banners.js'))")
    expect(bobs.locator("body")).to_have_attribute("data-connection", "open")
    assert bobs.evaluate("sockets.filter((each) => each.readyState <= WebSocket.OPEN).length") == 1

    bobs.goto(f"{server.url}/leaderboard")
    party = data_of(server.api.post("parties", ann))["partyId"]
    for account in (bob, ann):
        data_of(server.api.post(f"rooms/{room}/leave", account))
        data_of(server.api.post(f"parties/{party}/join", account))
    [table] = data_of(server.api.post(f"parties/{party}/rounds", ann, gameId="hearts"))["round"]["tables"]
    expect(bobs.locator("#notices p")).to_have_text(["Your table is ready: Hearts."])
    bobs.locator("#notices a").click()
    bobs.wait_for_url(f"**/rooms/{table['roomId']}")
    server.api.post(f"parties/{party}/close", ann)


def test_a_tap_turns_notifications_on_and_the_worker_shows_a_push(server, whole_browser, open_page, receiver):
    ann = server.api.user()
    page = open_page(phone=True, browser=whole_browser, permissions=["notifications"])
    page.add_init_script(SUBSCRIBE_LOCALLY % json.dumps(receiver.browser("phone").subscription))
    signed_in(page, server, ann, "/accounts/")

    def stored():
        return data_of(server.api.get("account/data", ann))["notices"]

    page.get_by_role("button", name="Turn notifications on").click()
    expect(page.locator("#push-switch")).to_contain_text("Notifications are on for this device.")
    page.get_by_label("It is your turn").uncheck()
    wait_until(lambda: "turn" not in stored()["pushedKinds"], "the choice to be saved")
    assert [each["service"] for each in stored()["devices"]] == [receiver.host]

    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("1") and registrations, "the worker's registration")
    notice = json.dumps({"kind": "table", "text": "Your table is ready.", "url": "/rooms/x"})
    pushed = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": notice}
    shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => n.title)"
    devtools.send("ServiceWorker.deliverPushMessage", pushed)
    assert wait_until(lambda: page.evaluate(shown), "the notification") == ["Your table is ready."]

    page.reload()
    page.get_by_role("button", name="Turn notifications off").click()
    expect(page.get_by_role("button", name="Turn notifications on")).to_be_visible()
    assert stored()["devices"] == []

    page.add_init_script("delete window.PushManager; navigator.standalone = false;")
    page.reload()
    expect(page.locator("#push-switch")).to_contain_text("Add to Home Screen")
