"""Web Push, against a service on loopback."""

import threading
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from accounts.models import User
from club.notices import devices, push, subscriptions
from club.notices.models import Device
from club.notices.notice import Notice
from gamehall import fields
from gamehall.refusal import Refusal
from tests.harness.api import data_of
from tests.harness.machine import wait_until
from tests.harness.play import Client, guest, seat_players, start, take_turn
from tests.harness.push import HANG, Browser, encoded


def subscribe(client, receiver, name, language="en"):
    browser = receiver.browser(name)
    headers = {"Authorization": f"Bearer {client.token}", "Accept-Language": language}
    data_of(client.server.http.post("/api/push", json=browser.subscription, headers=headers).json())
    return browser


def devices_of(client):
    return data_of(client.server.api.get("account/data", client.token))["notices"]["devices"]


@pytest.fixture
def invite(server, friends):
    """Ann invites Bob, whose page is hidden, to a new room. It returns the notice that his socket gets."""
    ann, bob = friends
    bob.do("page.visible", visible=False)

    def invite():
        ann.do("room.leave")
        room = ann.create("doudizhu").room["roomId"]
        data_of(server.api.post("invites", ann.token, username=bob.account.username, room=room))
        return bob.hear("notice")

    return invite


def test_a_push_is_the_notice_encrypted_for_the_device_and_signed_by_the_hall(
    server, friends, receiver, invite
):
    phone, french = subscribe(friends[1], receiver, "phone"), subscribe(friends[1], receiver, "fr", "fr")
    notice = invite()
    request = receiver.next("phone")
    assert phone.read(request) == notice
    key, claims = request.signature()
    assert (key, claims["aud"]) == (data_of(server.api.get("push"))["publicKey"], f"http://{receiver.host}")
    assert 0 < int(request.headers["TTL"]) <= 30 * 60
    assert french.read(receiver.next("fr"))["text"].startswith("P0 vous invite")


def test_nothing_is_pushed_with_a_page_in_view_or_of_an_unwanted_kind(server, friends, receiver, invite):
    bob = friends[1]
    phone = subscribe(bob, receiver, "phone")
    other_page = Client(server, bob.account)
    invite()
    other_page.do("page.visible", visible=False)
    assert data_of(server.api.post("push/kinds", bob.token, kinds=[])) == {"kinds": []}
    invite()
    server.api.post("push/kinds", bob.token, kinds=["invite"])
    wanted = invite()
    assert phone.read(receiver.next("phone")) == wanted


def test_a_service_that_hangs_refuses_or_redirects_keeps_no_other_waiting(friends, receiver, invite):
    answers = {"hung": HANG, "gone": (410, {}), "lost": (404, {}), "moved": (307, {"Location": "/elsewhere"})}
    for name, answer in answers.items():
        subscribe(friends[1], receiver, name)
        receiver.answers[name] = [answer]
    phone = subscribe(friends[1], receiver, "phone")
    assert invite() == phone.read(receiver.next("phone"))
    wait_until(lambda: len(devices_of(friends[1])) == 3, "the two dead subscriptions to be dropped")
    invite()
    receiver.next("moved")
    receiver.next("moved")  # so the first push is done with
    assert receiver.requests["elsewhere"].empty()


def test_a_429_holds_back_every_push_to_that_device_and_loses_none(friends, receiver, invite):
    phone = subscribe(friends[1], receiver, "phone")
    receiver.answers["phone"] = [(429, {"Retry-After": "1"})]
    first, second = invite(), invite()
    requests = [receiver.next("phone") for _ in range(3)]
    assert [phone.read(each) for each in requests] == [first, first, second]
    assert requests[1].at - requests[0].at >= 1


def test_a_device_goes_when_it_is_removed_or_its_token_signs_out(server, receiver):
    account = server.api.user()
    ann = Client(server, account)
    other = data_of(server.api.post("auth/login", username=account.username, password=account.password))
    kept, removed = subscribe(ann, receiver, "kept"), subscribe(ann, receiver, "removed")
    subscribe(Client(server, other["token"]), receiver, "shared")
    server.api.delete("push", server.api.guest(), **kept.subscription)
    assert len(devices_of(ann)) == 3
    server.api.delete("push", ann.token, **removed.subscription)
    server.api.post("auth/logout", other["token"])
    assert len(devices_of(ann)) == 1


def test_a_round_and_a_quick_match_say_that_the_table_is_ready(server, receiver):
    ann, bob = guest(server, "Ann"), guest(server, "Bob")
    phone = subscribe(bob, receiver, "phone")
    bob.do("page.visible", visible=False)
    party = data_of(server.api.post("parties", ann.token))["partyId"]
    server.api.post(f"parties/{party}/join", bob.token)
    [table] = data_of(server.api.post(f"parties/{party}/rounds", ann.token, gameId="hearts"))["round"][
        "tables"
    ]
    ready = {"kind": "table", "text": "Your table is ready: Hearts.", "url": f"/rooms/{table['roomId']}"}
    assert ann.hear("notice") == phone.read(receiver.next("phone")) == ready
    assert bob.do("notices.list") == {"notices": [ready]}
    server.api.post(f"parties/{party}/close", ann.token)
    assert bob.do("notices.list") == {"notices": []}

    ticket = data_of(server.api.post("queue", bob.token, gameId="spades", bots=True))
    assert phone.read(receiver.next("phone"))["url"] == f"/rooms/{ticket['roomId']}"
    bob.do("room.leave")


def test_a_turn_is_told_to_other_pages_and_pushed_once_none_is_in_view(server, receiver):
    players = start(seat_players(server, "doudizhu", 2, handSize=10, turnSeconds=0))
    waiting = next(player for player in players if not player.is_on_turn)
    phone, lobby = subscribe(waiting, receiver, "phone"), Client(server, waiting.account)
    take_turn(players)
    notice = lobby.hear("notice")
    assert (notice["kind"], notice["url"]) == ("turn", f"/rooms/{waiting.room['roomId']}")
    assert (waiting.sync().heard("notice"), receiver.requests["phone"].qsize()) == ([], 0)
    lobby.socket.close()
    waiting.do("page.visible", visible=False)
    assert phone.read(receiver.next("phone")) == notice


def test_a_turn_is_pushed_once_a_minute_and_only_to_those_who_want_it(db):
    ann, bob, cy = users = [User.objects.create_user(name) for name in ("ann", "bob", "cy")]
    for user in (ann, bob):
        user.devices.create(endpoint=f"http://127.0.0.1/{user.pk}")
    devices.choose_kinds(bob, ["invite"])
    ids = [user.pk for user in users]
    assert devices.claim_turns(ids) == [ann.pk]
    ann.devices.create(endpoint="http://127.0.0.1/new")
    assert devices.claim_turns(ids) == []
    Device.objects.update(turn_pushed_at=timezone.now() - timedelta(seconds=61))
    assert devices.claim_turns([ann.pk, cy.pk]) == [ann.pk]


def test_a_full_queue_drops_pushes_until_a_hung_one_times_out(
    transactional_db, receiver, settings, monkeypatch, caplog
):
    settings.PUSH_HOSTS = [receiver.host]
    monkeypatch.setattr(push, "_places", places := threading.BoundedSemaphore(2))
    monkeypatch.setattr(push, "TIMEOUT_SECONDS", 5)
    phone, ann = receiver.browser("phone"), User.objects.create_user("ann")
    receiver.answers["phone"] = [HANG]
    devices.add(ann, "", "en", fields.read(phone.subscription, subscriptions.Subscription))
    device = ann.devices.get()
    for text in "abc":
        push.enqueue(device.pk, Notice("invite", text, "/"))
    assert [phone.read(receiver.next("phone"))["text"] for _ in range(2)] == ["a", "b"]
    for _ in range(2):
        wait_until(lambda: places.acquire(blocking=False), "its place in the queue to be free")
    assert "A push was dropped" in caplog.text


@pytest.mark.parametrize(
    ("header", "seconds"), [("120", 120), ("", 60), ("soon", 60), ("-5", 1), ("9" * 30, 86400)]
)
def test_retry_after_is_read_within_bounds(header, seconds):
    assert push.pause_for(header) == timedelta(seconds=seconds)
    assert 290 < push.pause_for(http_date(timezone.now().timestamp() + 300)).total_seconds() <= 300


# These are only checked, and nothing is sent.
GOOD = Browser("https://fcm.googleapis.com/fcm/send/abc:d-e_f").subscription


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"endpoint": "https://push.example.org/1"}, "to the host push.example.org"),
        ({"endpoint": "https://fcm.googleapis.com.example.org/1"}, "to the host"),
        ({"endpoint": "https://fcm.googleapis.com@example.org/1"}, "URL of a push service"),
        ({"endpoint": "https://fcm.googleapis.com:99999/1"}, "URL of a push service"),
        ({"endpoint": "https://web..push.apple.com/1"}, "URL of a push service"),
        ({"endpoint": "http://127.0.0.1/1"}, "to the host 127.0.0.1"),
        ({"endpoint": "http://fcm.googleapis.com/1"}, "HTTPS"),
        ({"keys": {**GOOD["keys"], "auth": "é"}}, "keys.auth"),
        ({"keys": {**GOOD["keys"], "p256dh": encoded(b"\4" + bytes(64))}}, "keys.p256dh"),
        ({"keys": {"auth": GOOD["keys"]["auth"]}}, "p256dh is required"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(change, cause):
    with pytest.raises(Refusal, match=cause):
        subscriptions.check(fields.read(GOOD | change, subscriptions.Subscription))


def test_the_browser_makers_services_are_allowed_and_a_user_keeps_ten_devices(db):
    ann = User.objects.create_user("ann")
    hosts = ["web.push.apple.com", "updates.push.services.mozilla.com", "wns2-par02p.notify.windows.com"]
    endpoints = [f"https://{host}/w/?token=a%2b{number}" for host in hosts for number in range(4)]
    for endpoint in endpoints:
        devices.add(ann, "", "en", fields.read(GOOD | {"endpoint": endpoint}, subscriptions.Subscription))
    assert [device.endpoint for device in ann.devices.order_by("pk")] == endpoints[2:]
