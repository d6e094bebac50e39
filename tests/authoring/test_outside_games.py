"""A scaffolded game and Liar's Dice, installed away from the checkout, get the whole platform."""

import asyncio
import os
import subprocess
from contextlib import chdir
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from msgspec import to_builtins
from playwright.sync_api import expect

from gamehall.cards import parse
from gamehall_client import connect
from tests.harness import play
from tests.harness.installing import install, python
from tests.harness.machine import ROOT
from tests.harness.servers import MANAGE

BROKEN = {
    "pyproject.toml": """
        build-system = {requires = ["hatchling"], build-backend = "hatchling.build"}
        [project]
        name = "broken"
        version = "1"
        entry-points."gamehall.games" = {broken = "broken:OFFER", absent = "not_there:OFFER"}
    """,
    "broken/__init__.py": "raise RuntimeError('a bug in the plug-in')",
}
OWN_FILES = {
    "templates/high-card/rules.html": '{% load i18n %}<p>{% translate "Its own rule sheet" %}</p>',
    "static/high-card/icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" id="its-own"/>',
    "locale/fr/LC_MESSAGES/django.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    'msgid "Its own rule sheet"\nmsgstr "Ses propres règles"\n',
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def scaffold(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    subprocess.run([*MANAGE, "newgame", "high-card"], cwd=folder, check=True, capture_output=True)
    assert [path.name for path in folder.iterdir()] == ["high-card"]
    return folder / "high-card"


@pytest.fixture(scope="module")
def card_scaffold(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("card-author")):
        call_command("newgame", "queens", "--cards")
        return Path("queens").resolve()


@pytest.fixture(scope="module")
def hall(scaffold, card_scaffold, tmp_path_factory, _new_server):
    write(scaffold / "high_card", OWN_FILES)
    broken = write(tmp_path_factory.mktemp("broken"), BROKEN)
    site = install(
        tmp_path_factory.mktemp("site"), scaffold, card_scaffold, broken, ROOT / "examples" / "liars_dice"
    )
    server = _new_server(PYTHONPATH=site, DEBUG="on")
    yield server.start()
    server.close()


@pytest.mark.parametrize("kind", ["scaffold", "card_scaffold"])
def test_a_scaffold_s_own_tests_pass_with_only_pytest_and_a_clone(request, kind):
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PATH": os.environ["PATH"]}
    assert "3 passed" in python("pytest", cwd=request.getfixturevalue(kind), env=env)


def test_a_scaffolded_card_game_has_the_card_table_a_bot_and_hints(hall):
    hands = [[to_builtins(card) for card in parse(names)] for names in ("A♠ 3♥", "4♠ 4♥", "5♠ 5♥")]
    ana = play.guest(hall).create("queens", deal=hands, deals=1)
    for _ in range(2):
        ana.do("room.addBot")
    play.start([ana])
    assert "cards/board.js" in hall.http.get("/dev/queens").text
    ana.move(ana.do("hint")["move"])
    assert len(ana.wait_state(lambda state: state["view"]["lastTrick"])["view"]["lastTrick"]["cards"]) == 3


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("my game", "cannot be"),
        ("../up", "cannot be"),
        ("Landlord", "taken"),
        ("json", "taken"),
        ("here", "exists"),
    ],
)
def test_a_name_that_would_not_work_is_refused_with_the_cause(tmp_path, monkeypatch, name, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    with pytest.raises(CommandError, match=said):
        call_command("newgame", name)
    assert [path.name for path in tmp_path.rglob("*")] == ["here"]


def test_a_plug_in_that_fails_is_named_and_the_others_bring_their_own_files(hall):
    assert "The game broken (broken:OFFER) is left out: RuntimeError('a bug in the plug-in')" in hall.log
    assert "The game absent (not_there:OFFER) is left out" in hall.log
    lobby = hall.http.get("/", headers={"Accept-Language": "fr"}).text
    assert all(text in lobby for text in ("High Card", "Liar&#x27;s Dice", "Ses propres règles"))
    assert "its-own" in hall.http.get("/static/high-card/icon.svg").text


@pytest.mark.parametrize("game_id", ["high-card", "liars-dice"])
async def test_it_is_rated_replayed_and_described(hall, game_id):
    accounts = [hall.api.user() for _ in range(2)]
    async with (
        connect(hall.url, token=accounts[0].token) as ana,
        connect(hall.url, token=accounts[1].token) as ben,
    ):
        hers = await ana.create(game_id, max_players=2)
        his = await ben.enter(hers.id)
        result, _ = await asyncio.gather(*(table.play(lambda _, legal: legal[0]) for table in (hers, his)))
        replay = await ana.replay(result["matchId"])
    assert all(player["won"] == (player["ratingChange"] > 0) for player in replay["players"])
    assert replay["steps"][-1]["kind"] == "match_ended"
    assert hall.http.get("/docs/asyncapi.json").json()["x-games"][game_id]["moves"]


def test_the_page_for_development_shows_each_seat_its_own_hand(hall, server, open_page):
    page = open_page()
    page.goto(f"{hall.url}/dev/high-card")
    expect(page.locator("#seats h2")).to_have_text(["Ana", "Ben", "A watcher"])
    expect(page.locator("#news")).to_contain_text("To move")
    expect(page.locator("#seats pre", has_text='"hand"')).to_have_count(2)
    page.get_by_role("button", name="Random move").click()
    expect(page.locator("#seats pre", has_text='"played"')).to_have_count(3)
    assert server.http.get("/dev/landlord").status_code == 404
