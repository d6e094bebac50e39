"""/docs/openapi.json against the routes and their real replies, in both directions."""

import re

import pytest
import schemathesis
from django.urls import URLResolver, get_resolver
from hypothesis import HealthCheck, given, settings
from jsonschema import Draft202012Validator

from devtools.reference import openapi
from tests.harness.api import data_of
from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.doudizhu import Player, deal, play_out, start
from tests.harness.push import Browser

DOCUMENT = openapi.document()
OPERATIONS = {(method.upper(), path) for path, methods in DOCUMENT["paths"].items() for method in methods}


def check_reply(method, path, status, envelope):
    responses = DOCUMENT["paths"][path][method.lower()]["responses"]
    schema = responses.get(str(status), responses["default"])["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": DOCUMENT["components"]}).validate(envelope)
    assert envelope["status"] == status < 500


def addresses(patterns, prefix=""):
    for pattern in patterns:
        address = prefix + str(pattern.pattern).removeprefix("^")
        yield from addresses(pattern.url_patterns, address) if isinstance(pattern, URLResolver) else [address]


def test_every_route_under_api_is_in_a_valid_document(server):
    served = server.http.get("/docs/openapi.json").json()
    schemathesis.openapi.from_dict(served).validate()
    routes = [each for each in addresses(get_resolver().url_patterns) if each.startswith("api/")]
    templates = {"/" + re.sub(r"\(\?P<(\w+)>.*?\)", r"{\1}", each).removesuffix(r"/?\Z") for each in routes}
    assert templates == set(served["paths"])
    assert all(each["summary"] for methods in served["paths"].values() for each in methods.values())


def run_seasons(call, ann, heir):
    weekly = {"startsAt": "2097-03-21T19:30", "timeZone": "UTC", "weeks": 2}
    season = call("POST", "/api/seasons", ann, seasonName="Thursdays")["seasonId"]
    planned = call("POST", "/api/seasons/{season}/evenings", ann, season=season, **weekly)["evenings"]
    changes = {"eveningId": planned[0]["eveningId"], "counts": False, **weekly}
    for action in ("unlock", "follow", "move", "count", "cancel", "configure", "close"):
        call("POST", f"/api/seasons/{{season}}/{action}", ann, season=season, **changes)
    season = call("POST", "/api/seasons", ann, seasonName="Fridays")["seasonId"]
    call("POST", "/api/seasons/{season}/follow", heir, season=season)
    call("POST", "/api/seasons/{season}/transfer", ann, season=season, username=heir.username)
    return season


def test_every_documented_route_succeeds_with_the_documented_reply(server):
    called = set()

    def call(method, path, account=None, /, **given):
        holes = {name: given.pop(name) for name in re.findall(r"{(\w+)}", path)}
        sent = {"params": given} if method == "GET" else {"json": given}
        envelope = server.api.call(method, path.format(**holes), account, **sent)
        check_reply(method, path, envelope["status"], envelope)
        called.add((method, path))
        return data_of(envelope)

    ann = call("POST", "/api/auth/guest", name="Ann")
    name = ann["username"].replace("guest", "ann")
    call("POST", "/api/auth/register", ann["token"], username=name, password="open sesame")
    ann = call("POST", "/api/auth/login", username=name, password="open sesame")["token"]
    for method in ("POST", "GET", "DELETE"):
        call(method, "/api/queue", ann, gameId="arena")
    seats = [call("POST", "/api/rooms", ann, deal=deal("3 4", "K"))]
    room = seats[0]["roomId"]
    seats.append(call("POST", "/api/rooms/{room}/join", room=room, playerName="Bob"))
    players = [Player(server, seated, "").connect() for seated in seats]
    players[0].send("chat", "hello")
    match = play_out(start(players))[0]["matchId"]
    call("POST", "/api/rooms/{room}/leave", room=room, playerId=seats[1]["playerId"])
    call("POST", "/api/rooms/{room}/bots", ann, room=room)
    seat = call("GET", "/api/matches/{match}", match=match)["players"][0]["seat"]
    call("GET", "/api/matches/{match}/review", match=match, seat=seat)
    call("POST", "/api/matches/{match}/retry", match=match, seat=seat, step=1, playerName="Flo")
    for route in ("solve", "best-move"):
        call("POST", f"/api/doudizhu/{route}", hands=["3455KK", "345522"])
    party = call("POST", "/api/parties", playerName="Cy")
    cy, party = party["token"], party["partyId"]
    di, ed = (
        call("POST", "/api/parties/{party}/join", party=party, playerName=each) for each in ("Di", "Ed")
    )
    for action, account, body in (
        ("remove", cy, {"username": ed["username"]}),
        ("readmit", cy, {"username": ed["username"]}),
        ("preview", cy, {"gameId": "landlord"}),
        ("reset", cy, {}),
        ("transfer", cy, {"username": di["username"]}),
        ("rounds", di["token"], {"gameId": "landlord", "duplicate": True, "split": True}),
        ("sit-out", cy, {}),
    ):
        shown = call("POST", f"/api/parties/{{party}}/{action}", account, party=party, **body)
    for table in shown["round"]["tables"]:
        call("POST", "/api/parties/{party}/end-table", di["token"], party=party, roomId=table["roomId"])
    call("GET", "/api/parties/{party}/rounds/{number}", party=party, number="1")
    for path in ("/api/parties/{party}", "/api/parties/{party}/chat"):
        call("GET", path, cy, party=party)
    call("POST", "/api/parties/{party}/leave", cy, party=party)
    call("POST", "/api/parties/{party}/close", di["token"], party=party)
    call("POST", "/api/reports", ann, username=di["username"], reason="rude", roomId=room)
    call("POST", "/api/presence", ann, isHidden=False)
    call("POST", "/api/invites", ann, username=seats[1]["username"], room=room)
    call("POST", "/api/push/kinds", ann, kinds=[])
    device = Browser(f"{server.url}/unused").subscription
    for method in ("POST", "DELETE"):
        call(method, "/api/push", ann, **device)
        call(method, "/api/blocks", ann, username=di["username"])
    known = {
        "season": run_seasons(call, ann, server.api.user()),
        "room": room,
        "match": match,
        "username": name,
    }
    for method, path in sorted(OPERATIONS - called):
        if method == "GET":
            call(method, path, ann, **{hole: known[hole] for hole in re.findall(r"{(\w+)}", path)})
    call("POST", "/api/auth/program", cy)
    call("POST", "/api/auth/logout", ann)
    call("POST", "/api/account/delete", seats[1]["token"])
    assert called == OPERATIONS


@pytest.mark.parametrize(("method", "path"), sorted(OPERATIONS))
def test_schemathesis_finds_no_500_and_no_reply_outside_the_envelope(server, method, path):
    operation = schemathesis.openapi.from_dict(DOCUMENT)[path][method]
    modes = (operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
    token = server.api.guest().token

    @given(case=next(modes) | next(modes))
    @settings(max_examples=10, suppress_health_check=list(HealthCheck))
    def fuzz(case):
        reply = case.call(base_url=server.url, headers={"Authorization": f"Bearer {token}"})
        check_reply(method, path, reply.status_code, reply.json())

    fuzz()


def test_the_page_lists_every_route_and_fits_a_phone(server, open_page):
    page = open_page(phone=True)
    page.goto(f"{server.url}/docs/")
    assert page.locator("#rest summary").count() == len(OPERATIONS)
    page.locator("#doudizhu summary", has_text="The table, on connecting").click()
    assert page.locator("#doudizhu details[open]").get_by_text("cardCount").is_visible()
    assert (serious_violations(page), scrolls_sideways(page)) == ([], False)
