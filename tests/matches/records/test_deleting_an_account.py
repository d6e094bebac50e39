"""A user takes their data with them, and leaves no name behind."""

from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.test import Client

from accounts import actions, sanctions
from accounts.models import User
from rooms import erasure, hooks
from rooms.live.blocking import query
from rooms.models import Room, Visit
from rooms.rules.commands import Chat, Leave
from tests.harness.api import PASSWORD, data_of
from tests.harness.doudizhu import Player, deal, start
from tests.harness.hall import Hall
from tests.harness.machine import wait_until
from tests.harness.recorded import GAMES, RecordedSitting, played


def whole_database():
    call_command("dumpdata", stdout=(dump := StringIO()))
    return dump.getvalue().lower()


def a_chatty_match(game):
    sitting = RecordedSitting(game, "zelda", "ben", "cho", "dev").start()
    sitting.send("zelda", Chat("Zelda here"))
    sitting.send("ben", Chat("good luck"))
    return sitting.finish().disperse().match


@pytest.fixture
def zelda(db):
    return User.objects.create_user("zelda", PASSWORD, name="Zelda Z", alias="zeldalias")


def test_the_download_holds_their_matches_and_their_own_chat(visitor, zelda):
    match = a_chatty_match("doudizhu")
    played("doudizhu", "ben", "cho")

    file = visitor("zelda").get("/accounts/data.json")

    mine = file.json()
    assert file["Content-Disposition"].startswith("attachment")
    assert (mine["profile"]["name"], mine["profile"]["games"]["doudizhu"]["played"]) == ("Zelda Z", 1)
    assert [each["id"] for each in mine["matches"]] == [match.id]
    assert [each["message"] for each in mine["chat"]] == ["Zelda here"]
    assert zelda.password not in file.text
    assert visitor().get("/api/account/data").status_code == 401


@pytest.mark.parametrize("game", GAMES)
def test_others_matches_stay_whole_under_an_anonymous_name(visitor, staff, zelda, game):
    path, ben, leaver = f"/api/matches/{a_chatty_match(game).id}/replay", visitor("ben"), visitor("zelda")
    staff().post("/admin/accounts/user/", {"action": "mute", "_selected_action": zelda.pk})
    before = ben.get(path).json()["data"]
    assert "current password is wrong" in leaver.post("/accounts/delete/", {"password": "a guess"}).text
    assert "zelda" in whole_database()

    assert leaver.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    erasure.erase_from_closed_rooms()

    assert "zelda" not in whole_database()
    after = ben.get(path).json()["data"]
    gone = {"name": "Anonymous", "username": f"deleted~{before['players'][0]['seat'][:6]}"}
    assert after["players"] == [before["players"][0] | gone, *before["players"][1:]]
    assert len(after["steps"]) == len(before["steps"])
    assert "ben says: good luck" in [step["text"] for step in after["steps"]]
    assert leaver.get("/api/auth/me").status_code == 401


async def test_what_was_deleted_with_no_server_is_erased_at_the_next_start(transactional_db, monkeypatch):
    def play_and_delete():
        a_chatty_match("doudizhu")
        still_open = RecordedSitting("doudizhu", "zelda", "eve")
        still_open.send("zelda", Chat("Zelda again"))
        still_open.send("zelda", Leave())
        User.objects.named("zelda").delete()
        assert "zelda" in whole_database()

    await query(play_and_delete)
    monkeypatch.setattr(erasure, "ENTRIES_A_TRANSACTION", 2)
    monkeypatch.setattr(hooks, "jobs", [job for job in hooks.jobs if erasure.erase_deleted_users in job])

    hall = await Hall().start()
    await query(wait_until, lambda: not Visit.objects.filter(user=None).exists())
    await hall.stop()

    assert "zelda" not in await query(whole_database)


def test_a_room_whose_game_is_missing_is_erased_when_the_game_is_back(zelda):
    a_chatty_match("doudizhu")
    zelda.delete()
    Room.objects.update(game_id="uninstalled")
    erasure.erase_from_closed_rooms()

    Room.objects.update(game_id="doudizhu")
    erasure.erase_from_closed_rooms()

    assert "zelda" not in whole_database()


def test_staff_give_up_their_rights_first_and_what_they_did_stays_in_the_log(staff, zelda):
    keeper = staff(username="zelda")
    keeper.post("/admin/accounts/invitation/add/", {"uses": 1, "days": 1})
    assert "give up the staff rights" in keeper.post("/accounts/delete/", {"password": PASSWORD}).text

    User.objects.update(is_staff=False, is_superuser=False)
    keeper.post("/accounts/delete/", {"password": PASSWORD})

    assert "zelda" not in whole_database()
    assert LogEntry.objects.get().user.name == "Anonymous"


def test_deleting_in_mid_game_gives_up_the_seat_and_the_live_room_forgets_the_name(server):
    account = server.api.user("xanthippe")
    room = server.api.create_room(account, deal=deal("34", "56", "78"))
    leaver = Player(server, room, account.name).connect()
    others = [Player(server, server.api.join_room(room["roomId"], playerName=name), name) for name in "BC"]
    start([leaver, *(each.connect() for each in others)])

    data_of(server.api.post("account/delete", account, password=PASSWORD))

    leaver.socket.wait_closed()
    for player in others:
        player.wait_state(
            lambda state: state["players"][0]["name"] == "Anonymous" and state["currentTurn"] == 1
        )
    others[0].send("play", {"cards": others[0].cards("6")})
    others[1].wait_state(lambda state: state["currentTurn"] == 2)
    for player in others:
        player.send("leave")
        player.socket.wait_closed()
    match = data_of(server.api.get("matches", username=others[0].seated["username"]))["matches"][0]
    assert (match["players"][0]["name"], match["players"][0]["left"]) == ("Anonymous", True)
    assert match["endedAt"]
    wait_until(lambda: "xanthippe" not in server.manage("dumpdata", "rooms", "matches").stdout)
    assert server.api.get("auth/me", account)["status"] == 401


def test_a_banned_guest_cannot_erase_the_evidence_and_is_told_why(client, db):
    guest = actions.create_guest("Troll", "")
    bearer = {"Authorization": f"Bearer {actions.issue_token(guest)}"}
    client.force_login(guest)
    sanctions.ban(guest, "insults")

    page = client.post("/accounts/delete/", follow=True)
    reply = Client().post("/api/account/delete", {}, content_type="application/json", headers=bearer)

    assert "banned: insults" in page.text and "banned: insults" in reply.text
    assert User.objects.filter(pk=guest.pk).exists()
