"""Accounts where only a real server shows it: races, open sockets and a browser."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.card_page import CardPage, Opponent


def post(server, path, token=None, /, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.post(f"{server.url}/api/{path}", json=body, headers=headers, timeout=120).json()


def test_of_four_who_race_for_a_username_one_gets_it(server):
    name = f"ana{uuid4().hex}"
    spellings = [name, name.upper(), name.title(), name]
    with ThreadPoolExecutor(4) as crowd:
        replies = crowd.map(
            lambda each: post(server, "auth/register", username=each, password="lantern-9"), spellings
        )
    assert Counter(reply.get("reason") for reply in replies) == {None: 1, "username_taken": 3}


def test_a_guest_finds_their_seat_and_registers_after_leaving_it(server):
    token = post(server, "auth/guest", name="Bo")["data"]["token"]
    room = post(server, "rooms", token, playerName="Bo")["data"]
    me = httpx.get(
        f"{server.url}/api/auth/me", headers={"Authorization": f"Bearer {token}"}, timeout=60
    ).json()
    assert me["data"]["seat"] == {
        "roomId": room["roomId"],
        "gameId": "doudizhu",
        "playerId": room["playerId"],
    }

    account = {"username": f"bo{uuid4().hex}", "password": "lantern-9"}
    assert post(server, "auth/register", token, **account)["reason"] == "seated"
    post(server, f"rooms/{room['roomId']}/leave", token)
    assert post(server, "auth/register", token, **account)["data"]["name"] == "Bo"


def test_signing_out_closes_the_tokens_socket(server):
    token = post(server, "auth/guest", name="Cy")["data"]["token"]
    with connect(f"{server.ws_url}/ws/game?token={token}", open_timeout=60) as socket:
        socket.send(json.dumps({"type": "ping"}))
        assert json.loads(socket.recv(60))["type"] == "pong"
        post(server, "auth/logout", token)
        assert json.loads(socket.recv(60))["data"]["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed):
            socket.recv(60)
    assert socket.close_code == 4401


def register(page, server):
    page.goto(f"{server.url}/accounts/")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill(f"Zoë{uuid4().hex}")
    page.get_by_label("Password").fill("lantern-9")
    page.get_by_label("Type it again").fill("lantern-9")
    page.get_by_role("button", name="Create the account").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_new_password_in_another_tab_leaves_the_game_going(server, open_page):
    register(page := open_page(), server)
    ann = CardPage(page, server).host("Ann", "34", "5K")
    bo = Opponent(server, ann.room_id, "Bo")
    ann.ready()
    ann.wait_for_turn()

    tab = page.context.new_page()
    tab.goto(f"{server.url}/accounts/password/")
    tab.get_by_label("Current password").fill("lantern-9")
    tab.get_by_label("New password").fill("another456")
    tab.get_by_label("Type it again").fill("another456")
    tab.get_by_role("button", name="Change the password").click()
    expect(tab.get_by_label("Your name")).to_be_visible()
    tab.close()

    ann.play("3 of hearts")
    bo.play("5")
    expect(ann.pile).to_contain_text("Single 5")


def test_ana_registers_on_her_phone_and_makes_a_token_for_her_bot(server, open_page):
    register(page := open_page(phone=True), server)
    page.get_by_label("Your name").fill("<b>Zoë</b>")
    page.get_by_role("button", name="Save the name").click()
    expect(page.get_by_text("Your name is saved.")).to_be_visible()
    page.get_by_label("What is the new token for?").fill("My bot")
    page.get_by_role("button", name="Create a token").click()
    headers = {"Authorization": f"Bearer {page.get_by_label('Your new token').input_value()}"}
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert (
        httpx.get(f"{server.url}/api/auth/me", headers=headers, timeout=60).json()["data"]["name"]
        == "<b>Zoë</b>"
    )

    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("The token is revoked.")).to_be_visible()
    assert httpx.get(f"{server.url}/api/auth/me", headers=headers, timeout=60).status_code == 401


@pytest.mark.parametrize(
    ("body", "status"), [(b"--broken", 400), (b" " * 100_000, 413)], ids=["broken", "huge"]
)
def test_the_server_itself_answers_a_bad_form_in_the_envelope(server, body, status):
    headers = {"Content-Type": "multipart/form-data"}
    reply = httpx.post(f"{server.url}/api/auth/guest", content=body, headers=headers, timeout=60)
    assert reply.status_code == reply.json()["status"] == status


def test_a_password_changed_from_the_shell_closes_the_open_sockets(server):
    account = server.api.user()
    socket = server.socket("/ws/play", token=account.token)
    socket.wait_for("hello")
    typed = "import getpass; getpass.getpass = lambda prompt: 'a new secret'"
    run = (
        f"from django.core.management import call_command as run; run('changepassword', {account.username!r})"
    )

    server.manage("shell", "-c", f"{typed}; {run}")

    assert socket.wait_closed() == 4401
