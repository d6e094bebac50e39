"""A form acts once, whether its repeats arrive with the first request, after it, or after its answer."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from limits import RateLimitItemPerMinute

from accounts import limits
from tests.harness.api import PASSWORD
from tests.harness.machine import ROOT


def token_on(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


def send_together(visitor, path, form, times=3):
    """Every request leaves with the cookies from before any answer, as in a double tap."""
    requests = [visitor.http.build_request("POST", path, data=form) for _ in range(times + 1)]

    def send(request):
        return visitor.http.send(request, follow_redirects=False)

    with ThreadPoolExecutor(times) as pool:
        answers = list(pool.map(send, requests[1:]))
    return [*answers, send(requests[0])]


def send_often(visitor, page, path=None, **fields):
    """Send the form on ``page`` five times. The answers must agree. Returns the page that they lead to."""
    form = {"csrfmiddlewaretoken": token_on(visitor.get(page)), **fields}
    answers = send_together(visitor, path or page, form)
    assert len({answer.cookies.get("sessionid") for answer in answers}) == 1
    answers.append(visitor.http.post(path or page, data=form, follow_redirects=False))
    assert {answer.status_code for answer in answers} == {302}
    [location] = {answer.headers["location"] for answer in answers}
    return visitor.get(location)


def me(visitor):
    return visitor.get("/api/auth/me").json()["data"]


def headcount(server, room_id):
    return len(server.api.get(f"rooms/{room_id}")["data"]["members"])


def test_every_form_of_the_site_carries_the_token_that_tells_a_repeat():
    forms = [
        (path.name, form)
        for path in (ROOT / "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text(), re.DOTALL)
    ]
    assert len(forms) > 10
    assert [name for name, form in forms if "{% csrf_token %}" not in form] == []


@pytest.mark.parametrize(
    ("page", "path", "leads_to"),
    [
        ("/", "/", "/"),
        ("/", "/new/landlord/bots", "/rooms/"),
        ("/", "/quick/hobulho", "/quick/hobulho"),
        ("/new/doudizhu", None, "/rooms/"),
        ("/parties/new", None, "/parties/"),
    ],
)
def test_a_new_visitor_becomes_one_guest(visitor, page, path, leads_to):
    ann = visitor()
    assert send_often(ann, page, path, name="Ann").url.path.startswith(leads_to)
    assert me(ann)["name"] == "Ann"


def test_no_ghost_takes_the_last_seat_and_leaving_twice_is_no_error(server, visitor):
    room_id = server.api.create_room(playerName="Ann", maxPlayers=2)["roomId"]
    bo = visitor()
    assert send_often(bo, f"/join/{room_id}", name="Bo").url.path == f"/rooms/{room_id}"
    assert headcount(server, room_id) == 2
    assert send_often(bo, f"/rooms/{room_id}", f"/rooms/{room_id}/leave").url.path == "/"
    assert headcount(server, room_id) == 1
    assert send_often(bo, f"/join/{room_id}").url.path == f"/rooms/{room_id}"
    assert headcount(server, room_id) == 2


def test_a_refused_visitor_is_one_guest_and_is_told_why_each_time(server, visitor):
    door = f"/join/{server.api.create_room(playerName='Ann', maxPlayers=2)['roomId']}"
    visitor().post(door, name="Bo")
    cy = visitor()
    answers = send_together(cy, door, {"csrfmiddlewaretoken": token_on(cy.get(door)), "name": "Cy"})
    assert all("Room is full" in answer.text for answer in answers)
    assert {answer.cookies["sessionid"] for answer in answers} == {cy.http.cookies["sessionid"]}


def test_the_forms_of_an_account_from_its_first_to_its_last(visitor):
    ann, username, other = visitor(), f"ann{secrets.token_hex(4)}", "another phrase 7"
    send_often(ann, "/accounts/register/", username=username, password=PASSWORD, repeat=PASSWORD)
    send_often(ann, "/accounts/", "/accounts/name/", name="Annie")
    send_often(ann, "/accounts/password/", current=PASSWORD, password=other, repeat=other)
    assert (me(ann)["username"], me(ann)["name"]) == (username, "Annie")
    send_often(ann, "/accounts/logout/", confirmed="true")
    send_often(ann, "/accounts/login/", username=username, password=other)
    assert me(ann)["username"] == username
    assert 'lang="fr"' in send_often(ann, "/", "/i18n/setlang/", language="fr", next="/").text[:80]


def test_a_copy_of_a_form_signs_no_other_browser_in(visitor):
    ann, bo = visitor(), visitor()
    form = {"csrfmiddlewaretoken": token_on(ann.get("/")), "name": "Ann"}
    ann.http.post("/", data=form)
    bo.http.post("/", data=form)
    assert "sessionid" in ann.http.cookies
    assert "sessionid" not in bo.http.cookies


def test_a_flood_of_forms_stops_reaching_the_database(
    db, client, settings, monkeypatch, django_assert_num_queries
):
    settings.RATE_LIMITS, settings.REDIS_URL = True, None
    monkeypatch.setattr(limits, "FORMS", RateLimitItemPerMinute(2, namespace=secrets.token_hex()))
    client.cookies["csrftoken"] = "a" * 32

    def send():
        return client.post("/nowhere/", {"csrfmiddlewaretoken": "b" * 64}).status_code

    assert [send(), send()] == [404, 404]
    with django_assert_num_queries(0):
        assert send() == 429
