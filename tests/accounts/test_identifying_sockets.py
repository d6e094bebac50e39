"""A socket is known by its token, or by the session of one of our own pages."""

import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import transaction
from django.test import Client

from accounts import actions, sanctions
from accounts.signals import access_revoked
from accounts.sockets import identify
from gamehall.refusal import Refusal

pytestmark = pytest.mark.django_db(transaction=True)


def scope(query="", **headers):
    pairs = [(name.encode(), value.encode()) for name, value in {"host": "hall.test:81", **headers}.items()]
    return {"type": "websocket", "query_string": query.encode(), "headers": pairs}


def who(scope, token=None):
    try:
        return async_to_sync(identify)(scope, token)
    except Refusal as refusal:
        return refusal.code


def browser_of(user):
    browser = Client()
    browser.force_login(user)
    return browser, f"theme=dark; sessionid={browser.session.session_key}"


def test_a_token_counts_in_the_query_the_header_or_the_handshake_from_any_origin(ana, token):
    caller = who(scope(f"roomId=1&token={token}", origin="https://app.example.org"))
    assert caller == who(scope(authorization=f"Bearer {token}")) == who(scope(), token)
    assert caller.user == ana
    assert token not in repr(caller)
    assert who(scope()) is who(scope("token=")) is None
    assert {who(scope("token=%00%ff")), who(scope(), {"not": "text"}), who(scope(), "\ud800")} == {
        "unauthorized"
    }
    sanctions.ban(ana)
    assert who(scope(), token) == "banned"


def test_the_session_counts_only_from_our_own_origin(ana):
    _, cookie = browser_of(ana)
    assert who(scope(cookie=cookie, origin="http://hall.test:81")).user == ana
    assert who(scope(cookie=cookie, origin="http://hall.test:82")) is who(scope(cookie=cookie)) is None
    assert who(scope("token=stale", cookie=cookie, origin="http://hall.test:81")) == "unauthorized"
    sanctions.ban(ana)
    assert who(scope(cookie=cookie, origin="http://hall.test:81")) == "banned"


def test_signing_out_names_the_sockets_of_that_browser_only(ana, revoked):
    (phone, phone_cookie), (_, laptop_cookie) = browser_of(ana), browser_of(ana)
    on_phone, on_laptop = (
        scope(cookie=each, origin="http://hall.test:81") for each in (phone_cookie, laptop_cookie)
    )
    credential = who(on_phone).credential
    phone.post("/accounts/logout/")
    assert revoked == [(ana.pk, credential, False)]
    assert who(on_phone) is None
    assert who(on_laptop).credential != credential

    actions.change_password(ana, "another secret")
    assert who(on_laptop) is None


def test_a_ban_is_announced_only_once_it_is_committed(ana):
    heard = []

    def hear(banned, **_):
        heard.append(banned)

    access_revoked.connect(hear)
    with transaction.atomic():
        sanctions.ban(ana)
        assert heard == []
    assert heard == [True]
    access_revoked.disconnect(hear)


@pytest.fixture
def token(ana):
    return actions.issue_token(ana)


async def test_five_hundred_sockets_are_known_while_the_shared_thread_is_stuck(ana, token):
    release = threading.Event()
    stuck = asyncio.ensure_future(sync_to_async(release.wait)())
    try:
        async with asyncio.timeout(60):
            callers = await asyncio.gather(*(identify(scope(), token) for _ in range(500)))
    finally:
        release.set()
        await stuck
    assert [caller.user for caller in callers] == [ana] * 500
