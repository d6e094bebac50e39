"""GAMEHALL_ACCESS at every door, and the invitations that open them."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import StringIO

import pytest
from django import test
from django.core.management import CommandError, call_command
from django.db import connections
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from django.utils.regex_helper import normalize

from accounts.models import Invitation
from protocols import routing as protocol_routing
from rooms import routing
from tests.harness.api import PASSWORD, data_of
from tests.harness.play import Client

WAYS_IN = {
    "/accounts/login/", "/accounts/logout/", "/accounts/register/", "/accounts/reset/1/1/", "/admin/login/",
    "/api/auth/login", "/api/auth/logout", "/api/auth/register", "/setup/1/", "/logo.png", "/jsi18n/",
    "/i18n/setlang/", "/icon-1.png", "/manifest.json",
}  # fmt: skip


def every_address(patterns, prefix=""):
    for pattern in patterns:
        template, holes = normalize(pattern.pattern.regex.pattern)[0]
        address = prefix + template % dict.fromkeys(holes, "1")
        yield from (
            every_address(pattern.url_patterns, address)
            if isinstance(pattern, URLResolver)
            else [f"/{address}"]
        )


def invitation(server, *arguments):
    return re.fullmatch(r"http://\S+\?invitation=(\w+)\n", server.manage("invite", *arguments).stdout)[1]


def register(server, username, token=None, **body):
    return server.api.post("auth/register", token, username=username, password=PASSWORD, **body)


def test_a_members_hall_is_closed_at_every_address_and_socket_to_strangers_and_old_guests(new_server):
    server = new_server().start()
    old = server.api.create_room(playerName="Old")
    server.stop()
    server.env["GAMEHALL_ACCESS"] = " Members "
    server.start()
    addresses = set(every_address(get_resolver().url_patterns))
    assert len(addresses) > 100
    for headers in ({}, {"Authorization": f"Bearer {old['token']}"}):
        for address in sorted(addresses):
            if address in WAYS_IN or f"{address}/" in WAYS_IN:
                continue
            reply = server.http.get(address, headers=headers)
            is_sent_to_sign_in = reply.status_code == 302 and "/login/" in reply.headers["location"]
            assert is_sent_to_sign_in or reply.status_code in (401, 403), (address, reply.status_code)
            assert server.http.post(address, headers=headers).status_code in (302, 401, 403), address

    routes = [*routing.sockets, *protocol_routing.sockets]
    seat = {"roomId": old["roomId"], "playerId": old["playerId"]}
    for address in every_address(routes):
        for query in ({}, {"token": old["token"]}, seat, {"roomId": old["roomId"], "watch": 1}):
            assert server.socket(address, **query).wait_closed() == 4401, (address, query)
    engine = server.socket("/socket.io/", EIO=4, transport="websocket").connection
    engine.recv()
    engine.send("40")
    assert engine.recv().startswith("44")
    assert [server.http.get(path).status_code for path in ("/healthz", "/readyz", "/static/site.css")] == [
        200
    ] * 3

    assert register(server, "old", old["token"])["reason"] == "invitation_required"
    server.api.post(f"rooms/{old['roomId']}/leave", playerId=old["playerId"])
    member = data_of(register(server, "ana", invitation=invitation(server)))
    assert Client(server, member["token"]).hello["username"] == "ana"


def test_an_invitation_lets_in_as_many_as_it_says_even_at_once(transactional_db, settings):
    settings.ACCESS, settings.RATE_LIMITS = "members", False

    def invite(*arguments):
        call_command("invite", *arguments, stdout=(link := StringIO()))
        return link.getvalue()

    def sign_up(username, link):
        body = {"username": username, "password": PASSWORD, "invitation": link}
        with closing(connections["default"]):
            return test.Client().post("/api/auth/register", body, "application/json").json()

    link = invite("--uses", "2")
    with ThreadPoolExecutor(6) as crowd:
        replies = list(crowd.map(lambda number: sign_up(f"ana{number}", link), range(6)))
    assert sorted(reply.get("reason", "") for reply in replies) == ["", "", *["bad_invitation"] * 4]
    link = invite()
    Invitation.objects.update(expires_at=timezone.now())
    assert "expired" in sign_up("late", link)["message"]
    with pytest.raises(CommandError, match="--uses"):
        invite("--uses", "0")


@pytest.mark.parametrize("path", ["auth/guest", "rooms", "parties"])
def test_an_accounts_hall_makes_no_guest_by_any_route(client, db, settings, path):
    settings.ACCESS = "accounts"
    reply = client.post(f"/api/{path}", {"name": "Ana", "playerName": "Ana"})
    assert (reply.status_code, reply.json()["reason"]) == (403, "no_guests")
