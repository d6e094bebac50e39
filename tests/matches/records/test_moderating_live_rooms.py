"""An admin's action reaches the table at once, through the room's actor, and is logged."""

import re

from tests.harness.api import data_of
from tests.harness.doudizhu import seat_players, start_position
from tests.harness.machine import wait_until


def seat_of(player, seen_by):
    return next(each["id"] for each in seen_by.state["players"] if each["name"] == player.name)


def match_of(server, player):
    return data_of(server.api.get("matches", username=player.seated["username"]))["matches"][0]


def user_key(live_admin, player):
    page = live_admin.get("/admin/accounts/user/", params={"q": player.seated["username"]}).text
    return re.search(r'name="_selected_action" value="(\d+)"', page)[1]


def test_an_interrupted_match_has_no_winner_and_its_room_can_then_be_closed(server, live_admin):
    ana, _ = start_position(server, "34", "56")
    match_id = match_of(server, ana)["id"]

    assert "1 order was carried out" in live_admin.act("matches/match", "interrupt", match_id)
    assert ana.wait_state(lambda state: state["state"] == 2)["reason"] == "interrupted"
    assert match_of(server, ana)["outcome"] == "interrupted"
    assert "Only a running match" in live_admin.act("matches/match", "interrupt", match_id)
    assert "Interrupted." in live_admin.get(f"/admin/matches/match/{match_id}/history/").text

    live_admin.act("rooms/room", "close", ana.room_id)
    ana.socket.wait_closed()
    assert server.api.get(f"rooms/{ana.room_id}")["reason"] == "room_not_found"
    assert "Closed." in live_admin.get(f"/admin/rooms/room/{ana.room_id}/history/").text


def test_a_kick_works_in_mid_game_and_a_ban_closes_the_socket(server, live_admin):
    ana, ben, cho = start_position(server, "34", "56", "78")

    live_admin.act("rooms/seat", "kick", seat_of(ben, ana))
    live_admin.act("rooms/seat", "ban", seat_of(cho, ana))

    assert (ben.socket.wait_closed(), cho.socket.wait_closed()) == (4403, 4403)
    assert server.api.get("auth/me", cho.seated["token"])["status"] == 403
    for player, entry in ((ben, "Kicked."), (cho, "Banned.")):
        assert entry in live_admin.get(f"/admin/accounts/user/{user_key(live_admin, player)}/history/").text


def test_a_mute_of_the_seat_or_of_the_user_silences_them_at_once(server, live_admin):
    ana, ben = seat_players(server, 2)
    ana.wait_state(lambda state: len(state["players"]) == 2)

    def is_muted():
        return (
            seat_of(ben, ana) in live_admin.get(f"/admin/rooms/seat/?is_muted__exact=1&q={ben.room_id}").text
        )

    for model, key in (("rooms/seat", seat_of(ben, ana)), ("accounts/user", user_key(live_admin, ben))):
        live_admin.act(model, "mute", key)
        wait_until(is_muted)
        assert ben.refused("chat", "spam") == "muted"

        live_admin.act(model, "unmute", key)
        wait_until(lambda: not is_muted())
        ben.send("chat", "sorry")
        assert ana.socket.wait_for("chat")["data"] == "sorry"
