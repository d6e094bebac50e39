"""Whatever arrives under /api/, and from wherever, the answer is the envelope."""

import pytest
from django.db import OperationalError
from django.test import Client

from accounts import actions

pytestmark = pytest.mark.django_db
JSON = "application/json"


def outcome(reply):
    envelope = reply.json()
    assert envelope["status"] == reply.status_code
    assert envelope["code"] == (0 if reply.status_code == 200 else 1)
    assert envelope["message"]
    assert reply.status_code == 200 or envelope["data"] is None
    return reply.status_code, envelope.get("reason")


@pytest.mark.parametrize("path", ["/api/auth/guest", "/api/auth/guest/"])
@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (JSON, '{"name": "Zoë"}'.encode()),
        ("application/json; charset=UTF-8", '{"name": "Zoë"}\r\n'.encode("utf-8-sig")),
        (JSON, '{"name": "Zoë"}'.encode("utf-16")),
        ("", b'{"name": "Zo\\u00eb", "unknown": [1]}'),
        ("text/plain", '{"name": "Zoë"}'.encode()),
        ("application/x-www-form-urlencoded", '{"name": "Zoë"}'.encode()),
        ("application/x-www-form-urlencoded", b"name=Zo%C3%AB"),
    ],
)
def test_a_body_is_read_however_the_client_labelled_it(client, path, content_type, body):
    reply = client.generic("POST", path, body, content_type, headers={"Accept": "text/html"})
    assert outcome(reply) == (200, None)
    assert reply.json()["data"]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "name is required"),
        (b"null", "name is required"),
        (b'{"name": ', "line 1, column 10"),
        (b'["Ana"]', "JSON object"),
        (b'{"name": "Zo\xeb"}', "UTF-8"),
        (b"[" * 60_000, "nested too deeply"),
        (b'{"name": ' + b"9" * 5000 + b"}", "too long a number"),
        (b'{"name": NaN}', "name must be text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(client, body, cause):
    reply = client.generic("POST", "/api/auth/guest", body, JSON)
    assert outcome(reply) == (400, "invalid_message")
    assert cause in reply.json()["message"]


def test_a_body_may_fill_64_kib_and_no_more(client):
    body = b'{"name": "Ana"}'.ljust(64 * 1024)
    assert outcome(client.post("/api/auth/guest", body, JSON)) == (200, None)
    assert outcome(client.post("/api/auth/guest", body + b" ", JSON)) == (413, "too_large")


@pytest.mark.parametrize("debug", [False, True])
@pytest.mark.parametrize("path", ["/api", "/api/", "/api/nothing", "/api/auth/me//", "/api/auth/me%0A"])
def test_an_unknown_route(client, settings, debug, path):
    settings.DEBUG = debug
    assert outcome(client.get(path)) == outcome(client.post(path)) == (404, "no_route")


def test_a_wrong_method_is_told_the_right_one(client):
    reply = client.delete("/api/auth/login")
    assert (outcome(reply), reply["Allow"]) == ((405, "method_not_allowed"), "POST, OPTIONS")
    assert outcome(client.options("/api/auth/login")) == (200, None)


def test_a_host_that_is_not_ours(client):
    assert outcome(client.get("/api/auth/me", headers={"Host": "elsewhere.test"})) == (400, "bad_request")


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (RuntimeError("inner detail"), (500, "server_error")),
        (OperationalError("inner detail"), (503, "unavailable")),
    ],
)
def test_our_own_failure_shows_nothing_of_itself(monkeypatch, fault, expected):
    def fail(*_, **__):
        raise fault

    monkeypatch.setattr(actions, "create_guest", fail)
    reply = Client(raise_request_exception=False).post("/api/auth/guest", {"name": "Ana"})
    assert outcome(reply) == expected
    assert b"inner detail" not in reply.content


@pytest.mark.parametrize("authorization", ["Bearer", "Bearer nonsense", "Bearer é", "Token abc"])
def test_a_bad_authorization_header(client, authorization):
    reply = client.get("/api/auth/me", headers={"Authorization": authorization})
    assert (outcome(reply), reply["WWW-Authenticate"]) == ((401, "unauthorized"), "Bearer")


def test_another_origin_may_call_with_a_token(client, ana):
    origin = {"Origin": "https://app.example.org"}
    preflight = client.options("/api/auth/me", headers={**origin, "Access-Control-Request-Method": "GET"})
    assert outcome(preflight) == (200, None)
    assert "authorization" in preflight["Access-Control-Allow-Headers"]
    reply = client.get(
        "/api/auth/me", headers={**origin, "Authorization": f"bearer {actions.issue_token(ana)}"}
    )
    assert outcome(reply) == (200, None)
    for each in (preflight, reply, client.get("/api/nothing", headers=origin)):
        assert each["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in each


def test_the_session_counts_only_from_our_pages_with_their_csrf_token(ana, revoked):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(ana)
    browser.cookies["csrftoken"] = csrf = "c" * 32
    own, other = {"Origin": "http://testserver"}, {"Origin": "http://testserver:81"}
    assert outcome(browser.get("/api/auth/me")) == (200, None)
    assert outcome(browser.get("/api/auth/me", headers=other)) == (401, "unauthorized")
    assert outcome(browser.post("/api/auth/logout", headers={**other, "X-CSRFToken": csrf})) == (
        401,
        "unauthorized",
    )
    assert outcome(browser.post("/api/auth/logout", headers=own)) == (403, "csrf_failed")
    assert revoked == []

    assert outcome(browser.post("/api/auth/logout", headers={**own, "X-CSRFToken": csrf})) == (200, None)
    assert outcome(browser.get("/api/auth/me")) == (401, "unauthorized")
    assert len(revoked) == 1
