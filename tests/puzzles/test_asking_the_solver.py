"""The solver over REST and on the command line."""

import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.harness.api import data_of
from tests.harness.brute_force import TOO_HARD
from tests.harness.doudizhu import deal


@pytest.mark.parametrize(
    ("asked", "solution"),
    [
        ({"hands": ["10 10", "ｋ"]}, {"winner": 0, "move": "TT"}),
        ({"hands": ["34", "大王"], "toBeat": None, "trios": None}, {"winner": 1, "move": None}),
        ({"hands": ["333", "44"], "trios": "true"}, {"winner": 0, "move": "333"}),
        ({"hands": [22, 3], "toBeat": "BR"}, {"winner": 1, "move": None}),
        ({"hands": ["9", "345"], "toBeat": "K"}, {"winner": 0, "move": "pass"}),
    ],
)
def test_a_position_is_solved(server, asked, solution):
    assert data_of(server.api.post("doudizhu/solve", **asked)) == solution


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({}, "hands is required"),
        ({"hands": ["34"]}, "hands must hold two hands"),
        ({"hands": ["3", "4", "5"]}, "hands must hold two hands"),
        ({"hands": [["3"], ["4"]]}, "hands must be text"),
        ({"hands": ["3" * 5000, "4"]}, "hands is too long"),
        ({"hands": ["SS", "4"]}, "S appears 2 times"),
        ({"hands": ["3", "4"], "toBeat": "JQKA2"}, "JQKA2 is not a play"),
    ],
)
def test_a_bad_question_is_refused_with_its_reason(server, asked, reason):
    reply = server.api.post("doudizhu/solve", **asked)

    assert reply["status"] == 400
    assert reason in reply["message"]


def test_an_address_gets_thirty_solves_a_minute_and_its_puzzles_go_on(start_server):
    server = start_server(GAMEHALL_RATE_LIMITS="on")

    statuses = [server.api.post("doudizhu/solve", hands=["4", "3"])["status"] for _ in range(31)]

    assert statuses == [200] * 30 + [429]
    assert data_of(server.api.post("doudizhu/best-move", hands=["4", "3"]))["move"] == "4"


def test_a_table_with_a_bot_plays_on_while_the_solver_is_saturated(start_server):
    server = start_server()
    seated = server.api.create_room(playerName="Ann", maxPlayers=2, deal=deal("3K", "45"))
    data_of(server.api.post(f"rooms/{seated['roomId']}/bots", playerId=seated["playerId"]))
    ann = server.socket("/api/ws", roomId=seated["roomId"], playerId=seated["playerId"])
    crowd = 12 + os.cpu_count()

    with ThreadPoolExecutor(crowd) as visitors:
        asked = [visitors.submit(server.api.post, "doudizhu/solve", hands=TOO_HARD) for _ in range(crowd)]
        assert next(as_completed(asked)).result()["status"] == 429

        ann.send({"type": "ready", "data": {"ready": True}})
        ann.wait_for("state", where=lambda message: message["data"]["state"] == 1)
        three, king = deal("3K")[0]
        ann.send({"type": "play", "data": {"cards": [three]}})
        ann.wait_for("state", where=lambda message: message["data"]["players"][1]["cardCount"] == 1)
        ann.send({"type": "play", "data": {"cards": [king]}})
        ann.wait_for("gameOver")

        assert not all(question.done() for question in asked)
        server.kill()


def gamehall_solve(*arguments):
    call_command("solve", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue().strip()


def test_the_command_names_the_winner_and_the_move():
    assert gamehall_solve("k k", "3") == "The mover (KK) wins. Winning move: KK"
    assert gamehall_solve("333", "44") == "The opponent (44) wins, whatever the mover (333) does."
    assert gamehall_solve("333", "44", "--trios").endswith("move: 333")
    assert gamehall_solve("9", "345", "--to-beat", "K").endswith("move: pass")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["3X", "4"], "'X' is not a card"),
        (["3", "4", "--seconds", "nan"], "--seconds must be above 0"),
        ([*TOO_HARD, "--seconds", "0.05"], "undecided after 0.05 seconds"),
    ],
)
def test_the_command_says_why_it_has_no_verdict(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        gamehall_solve(*arguments)
