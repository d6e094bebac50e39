"""The lobby's forms, as a browser posts them."""

import re
from html import unescape

import pytest

from tests.harness.play import guest


def alert(page):
    return unescape(re.search(r'role="alert">([^<]*)', page.text)[1])


def code_of(table):
    return re.search(r"/join/(\w+)", table.text)[1]


@pytest.mark.parametrize(
    "as_typed",
    [
        str.lower,
        lambda code: f" {code[:3]} {code[3:]} ",
        lambda code: f"{code[:3]}-{code[3:]}",
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code: f"https://games.example.org/join/{code}/?from=chat",
    ],
    ids=["lower case", "spaces", "a dash", "full width", "a whole link"],
)
def test_a_code_is_found_however_it_is_typed(visitor, as_typed):
    table = visitor().post("/new/doudizhu", name="Ann")
    bo = visitor()
    door = bo.get("/join", params={"code": as_typed(code_of(table))})
    assert bo.post(door.url.path, name="Bo").url == table.url


def test_an_unknown_code_is_kept_for_correcting(visitor):
    lobby = visitor().get("/join", params={"code": "NOPE 11"})
    assert alert(lobby) == "No open table has this code."
    assert 'value="NOPE 11"' in lobby.text


def test_a_refused_room_says_why_and_keeps_all_but_the_password(visitor):
    typed = {"roomName": "Friday", "maxPlayers": "10", "handSize": "20", "turnSeconds": "0"}
    form = visitor().post("/new/doudizhu", name="Ann", password="open-sesame", trios="true", **typed)
    assert "10 players can have at most 5 cards each" in alert(form)
    for field, value in typed.items():
        assert re.search(rf'name="{field}"[^>]* value="{value}"', form.text)
    assert " checked" in form.text
    assert "open-sesame" not in form.text
    assert "Type it again to lock the room." in form.text


def test_a_name_of_spaces_is_refused(visitor):
    assert alert(visitor().post("/new/doudizhu", name=" \u3000 ")) == "Name must not be empty"


def test_a_locked_room_opens_to_its_password(visitor):
    table = visitor().post("/new/doudizhu", name="Ann", password="sesame")
    bo, door = visitor(), f"/join/{code_of(table)}"
    assert bo.get(table.url).url.path == door
    assert alert(bo.post(door, name="Bo", password="barley")) == "Wrong room password"
    assert bo.post(door, password="sesame").url == table.url


def test_a_full_room_says_so_and_offers_watching(visitor):
    table = visitor().post("/new/doudizhu", name="Ann", maxPlayers="2")
    door = f"/join/{code_of(table)}"
    visitor().post(door, name="Bo")
    refused = visitor().post(door, name="Cy")
    assert alert(refused) == "Room is full"
    assert f"{table.url.path}/watch" in refused.text


def test_a_seated_player_leaves_one_table_to_join_another(visitor):
    door = f"/join/{code_of(visitor().post('/new/doudizhu', name='Ann'))}"
    bo = visitor()
    own = bo.post("/new/doudizhu", name="Bo")
    assert "already have a seat" in alert(bo.post(door))
    assert bo.post(f"{own.url.path}/leave", next=door).url.path == door
    assert bo.post(door).url.path.startswith("/rooms/")
    assert bo.get(own.url).status_code == 404


def test_leaving_never_leads_to_another_site(visitor):
    ann = visitor()
    ann.http.follow_redirects = False
    for onward in ("//games.example.org", "https://games.example.org", "rooms:watch"):
        assert ann.post("/rooms/nowhere/leave", next=onward).headers["location"] == "/"


def test_a_page_holds_only_its_own_players_id(visitor):
    ann, bo = visitor(), visitor()
    table = ann.post("/new/doudizhu", name="Ann")
    secret = ann.get("/api/auth/me").json()["data"]["seat"]["playerId"]
    assert secret in table.text
    assert "no-store" in table.headers["cache-control"]
    door = f"/join/{code_of(table)}"
    for page in (bo.get("/"), bo.get(door), bo.get(f"{table.url.path}/watch"), bo.post(door, name="Bo")):
        assert page.status_code == 200
        assert secret not in page.text


@pytest.mark.parametrize("query", ["page=0", "page=x", "page=999999", "game=%00", "game=" + "x" * 99])
def test_a_strange_address_still_shows_the_lobby(visitor, query):
    assert "Open tables" in visitor().get(f"/?{query}").text


def test_a_form_from_elsewhere_and_a_wrong_address_get_designed_pages(visitor):
    ann = visitor()
    assert "That form has expired" in ann.http.post("/new/doudizhu", data={"name": "Ann"}).text
    assert "Nothing behind this door" in ann.get("/new/chess").text


def test_somebody_removed_from_a_locked_room_is_told_so_and_not_asked_for_its_password(server, visitor):
    host, bo = guest(server, "Ann").create("doudizhu", password="sesame"), visitor()
    table = bo.post(f"/join/{host.room['inviteCode']}", name="Bo", password="sesame")
    host.do("room.kick", seat=host.sync().room["seats"][1]["seat"])
    for page in (bo.get(table.url), bo.get(f"{table.url}/watch")):
        assert alert(page).startswith("You were removed from this room.")
        assert 'type="password"' not in page.text


@pytest.mark.parametrize(
    ("slug", "name", "label"),
    [
        ("spades", "target", "Points that end the match"),
        ("hearts", "deals", "Deals"),
        ("doudizhu", "handSize", "Cards each"),
        ("hobulho", "maxPlayers", "Seats"),
        ("arena", "map", "Map"),
    ],
)
def test_a_refused_option_is_called_by_its_label(visitor, slug, name, label):
    page = visitor().post(f"/new/{slug}", name="Ann", **{name: "9999"})
    assert alert(page).startswith(f"“{label}” must be")
    assert f'data-field="{name}"' in page.text
