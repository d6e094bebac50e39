"""A long list of legal moves is worked out once a turn, and repeats of it are charged by their size."""

from cards.doudizhu.game import GAME
from tests.harness.doudizhu import deal


async def test_repeats_cost_the_asker_and_not_the_server(hall, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr("rooms.sockets.connection.now", hall.hub.now)
    ann, bo = await hall.seat("doudizhu", 2, deal=deal("33344455566677789TJQ", "KA"), trios=True)
    searches, legal = [], GAME.legal
    monkeypatch.setattr(GAME, "legal", lambda table, seat: searches.append(seat) or legal(table, seat))

    moves = (await ann.do("legal"))["moves"]
    await bo.do("room.chat", message="a line of chat changes no position")
    assert (await ann.do("LEGAL"))["moves"] == moves
    answers = [(await ann.ask("legal"))["data"].get("code") for _ in range(15)]  # a burst is 40 commands
    assert answers[-1] == "rate_limited"
    assert (len(moves) > 100, len(searches)) == (True, 1)

    await hall.wait(0.25)
    await ann.do("move", move={"kind": "play", "cards": ann.state["view"]["hand"][:1]})
    assert {"kind": "pass"} in (await bo.do("legal"))["moves"]
    await bo.do("move", move={"kind": "pass"})
    assert len((await ann.do("legal"))["moves"]) < len(moves)
