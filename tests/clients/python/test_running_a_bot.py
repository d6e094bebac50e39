"""`gamehall-bot`, installed away from the checkout, and the examples that are built on it."""

import asyncio
import os
import subprocess
import sys

import pytest

from gamehall_client import connect
from gamehall_client.bot_file import BotError, BotFile
from tests.harness.api import data_of
from tests.harness.installing import install
from tests.harness.machine import PATIENCE, ROOT

FIRST = "def choose(state, legal):\n    return legal[0]\n"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    site = install(tmp_path_factory.mktemp("site"), ROOT / "clients" / "python")
    assert (site / "gamehall_client" / "py.typed").exists()
    (site / "django.py").write_text("raise ImportError('the client must not need Django')")
    return site


@pytest.fixture
def run(installed, tmp_path):
    def run(*command):
        env = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=3 * PATIENCE, check=False
        )

    return run


@pytest.fixture
def bot(run, installed, server):
    return lambda *words: run(installed / "bin" / "gamehall-bot", *words, "--server", server.url)


async def test_it_plays_its_games_in_a_room_prints_their_links_and_leaves(bot, server, tmp_path):
    (tmp_path / "mine.py").write_text(FIRST)
    async with connect(server.url, name="Ana") as hall:
        table = await hall.create("doudizhu", max_players=2, hand_size=3)
        words = "mine.py", "--room", hall.join_url(table.invite_code), "--games", "2"
        running = asyncio.create_task(asyncio.to_thread(bot, *words))
        results = [await table.play(lambda _, legal: legal[0]) for _ in range(2)]
        done = await running
        assert (done.returncode, done.stdout.split()) == (
            0,
            [hall.match_url(each["matchId"]) for each in results],
        )
        assert [member["name"] for member in (await hall.room(table.id))["members"]] == ["Ana"]


async def test_two_bots_find_each_other_in_the_queue(bot, tmp_path):
    (tmp_path / "mine.py").write_text(FIRST)
    words = "mine.py", "--queue", "doudizhu"
    one, other = await asyncio.gather(*(asyncio.to_thread(bot, *words, "--name", name) for name in "AB"))
    assert (one.returncode, other.returncode, one.stdout) == (0, 0, other.stdout)
    assert "/matches/" in one.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--bots", "landlord", "--token", "0" * 40), "token"),
        (("--room", "ZZZZZZ"), "room not found"),
        (("--bots", "arena"), "real time"),
    ],
)
def test_a_mistake_gets_one_plain_sentence(bot, tmp_path, words, said):
    (tmp_path / "mine.py").write_text(FIRST)
    done = bot("mine.py", *words)
    assert (done.returncode, said in done.stderr.splitlines()[-1], "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def choose(state, legal):\n    x = 1\n    return x / 0", r"line 3: ZeroDivisionError"),
        ("def inner():\n    return {}['a']\ndef choose(state, legal):\n    inner()", r"line 2: KeyError"),
        (
            "def choose(state, legal):\n    if legal:\n        return 7\n    return legal[0]",
            r"line 3: .* 7, ",
        ),
        ("def choose(state, legal):\n    legal[0]['kind'] = 'win'\n    return legal[0]", r"line 3: .*'win'"),
        ("async def choose(state, legal):\n    pass", r"line 2: choose returned None"),
        ("\ndef choose(state):\n    pass", r"line 2: TypeError"),
        ("\nimport nothing_of_the_kind", r"line 2: ModuleNotFoundError"),
        ("\ndef choose(state, legal)\n    pass", r"line 2: expected ':'"),
        ("chose = 1", r"must define the function choose"),
    ],
)
async def test_a_faulty_bot_is_told_the_line(tmp_path, monkeypatch, source, said):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (file := tmp_path / "mine.py").write_text(source)
    with pytest.raises(BotError, match=rf"mine\.py,? {said}"):
        await BotFile(file).choose({}, [{"kind": "pass"}])


def test_a_teacher_runs_a_tournament_from_one_script(run, server, tmp_path):
    (folder := tmp_path / "class").mkdir()
    for name in ("ana", "ben", "cho"):
        (folder / f"{name}.py").write_text((ROOT / "examples" / "bot.py").read_text())
    (folder / "broken.py").write_text("def choose(")
    done = run(
        sys.executable,
        ROOT / "examples" / "tournament.py",
        folder,
        "--server",
        server.url,
        "--rounds",
        "1",
        "--deals",
        "1",
    )
    assert (done.returncode, "broken.py, line 1" in done.stderr) == (0, True), done.stderr

    code = done.stdout.splitlines()[0].rpartition("/")[2]
    standings = data_of(server.api.get(f"parties/{code}"))["standings"]
    assert sorted(row["name"] for row in standings if row["played"]) == ["ana", "ben", "cho"]
    assert [len(seat) for seat in data_of(server.api.get(f"parties/{code}/rounds/1"))["seats"]] == [2, 2, 2]
    assert all(name in done.stdout for name in ("ana", "ben", "cho"))
