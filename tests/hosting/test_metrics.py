"""Prometheus reads a server's figures, and nobody else does."""

from prometheus_client.parser import text_string_to_metric_families

from tests.harness.doudizhu import start_position, take_turn


def test_there_are_no_metrics_unless_a_token_is_set(server):
    for headers in ({}, {"Authorization": "Bearer None"}):
        assert server.http.get("/metrics", headers=headers).status_code == 404


def test_the_token_opens_figures_that_follow_the_play(start_server):
    server = start_server(GAMEHALL_METRICS_TOKEN="s3cret")
    players = start_position(server, "357", "468")
    take_turn(players)
    assert players[0].refused("pass") == "not_your_turn"
    assert server.api.get("rooms/nowhere")["reason"] == "room_not_found"
    for wrong in (b"", b"Bearer", b"Bearer s3cre", b"Basic s3cret", "Bearer sécret".encode()):
        assert server.http.get("/metrics", headers={"Authorization": wrong}).status_code == 401

    page = server.http.get("/metrics", headers={"Authorization": "Bearer s3cret"}).text

    figures = {
        sample.labels.get("code", sample.name.removeprefix("gamehall_")): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    exact = {
        "ready": 1,
        "sockets": 2,
        "rooms": 1,
        "move_seconds_count": 1,
        "not_your_turn": 1,
        "room_not_found": 1,
    }
    assert {name: figures[name] for name in exact} == exact
    assert figures["commit_seconds_count"] >= 6 and figures["loop_lag_seconds_count"] > 0
    assert players[0].room_id not in page
