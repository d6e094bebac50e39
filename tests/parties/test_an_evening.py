"""A party through its routes and the native socket."""

import csv
import io

from tests.harness.api import data_of
from tests.harness.machine import wait_until
from tests.harness.parties import Member, gather, play_round, points, sit_down
from tests.harness.play import Client, guest, play_out


def reason(envelope):
    return envelope.get("reason")


def test_five_friends_play_three_games_and_every_win_and_bye_is_one_point(server):
    members, earned = gather(server, 5), 0
    for game, body in (("doudizhu", {"tableSize": 2}), ("HOBULHO", {"seating": "swiss"}), ("doudizhu", {})):
        party = play_round(members, game, **body)
        tables = party["round"]["tables"]
        earned += len(party["round"]["byes"]) + sum(len(table["winners"]) for table in tables)
        assert all(table["matchId"] and table["winners"] for table in tables)
    assert sum(points(party).values()) == earned
    assert party["standings"][0]["rank"] == 1
    listed = {room["roomId"] for room in data_of(server.api.get("rooms"))["rooms"]}
    assert not listed & {table["roomId"] for table in tables}


def test_a_knockout_ends_with_a_champion_and_then_starts_afresh(server):
    members = gather(server, 4)
    knockout = {"seating": "knockout", "tableSize": 2}
    first, final = (play_round(members, **knockout) for _ in range(2))
    winners = {name for table in first["round"]["tables"] for name in table["winners"]}
    assert set(final["round"]["tables"][0]["usernames"]) == winners
    assert [final["champion"]] == final["round"]["tables"][0]["winners"]
    assert [stage["stage"] for stage in final["bracket"]] == [1, 2]
    assert len(members[0].start_round(**knockout)["tables"]) == 2


def test_the_arena_fills_its_teams_with_bots_and_starts_by_itself(server):
    members = gather(server, 3)
    (table,) = members[0].start_round("arena")["tables"]
    room = sit_down(members, table)[0].room
    assert (table["bots"], room["hostSeat"]) == (1, None)
    assert sorted(seat["team"] for seat in room["seats"]) == [1, 1, 2, 2]


def test_a_round_says_why_it_cannot_start(server):
    ann = Member(server, "Ann")
    assert reason(ann.post("rounds", gameId="doudizhu")) == "too_few_players"
    bo = Member(server, "Bo", ann.party_id)
    assert reason(bo.post("rounds", gameId="doudizhu")) == "not_organiser"
    for body, cause in (
        ({"gameId": "chess"}, "no such game"),
        ({"gameId": "doudizhu", "tableSize": 11}, "tableSize"),
        ({"gameId": "doudizhu", "turnSeconds": -1}, "turnSeconds"),
        ({"gameId": "doudizhu", "seating": "musical"}, "seating"),
        ({"gameId": "doudizhu", "tables": [[ann.username]]}, "Bo"),
    ):
        assert cause in ann.post("rounds", **body)["message"]
    ann.start_round(seating=" Swiss ")
    assert reason(ann.post("rounds", gameId="doudizhu")) == "round_in_progress"
    assert reason(server.api.post("parties", ann.token)) == "already_in_party"


def test_the_organiser_gets_the_seating_that_they_arranged(server):
    ann, *_ = members = gather(server, 5)
    plan = data_of(ann.post("preview", gameId="landlord"))
    assert sorted((len(table["usernames"]), table["bots"]) for table in plan["tables"]) == [(2, 1), (3, 0)]
    names = [member.username for member in members]
    started = ann.start_round(tables=[names[3:], names[:2]], byes=[names[2]])
    assert ([table["usernames"] for table in started["tables"]], started["byes"]) == (
        [names[3:], names[:2]],
        [names[2]],
    )


def test_who_sits_out_or_elsewhere_skips_the_round_and_a_latecomer_watches_it(server):
    ann, bo, cy, di = members = gather(server, 4, password="sesame")
    ann.post("sit-out", out=True)
    bo.create("doudizhu")
    (table,) = ann.start_round()["tables"]
    assert set(table["usernames"]) == {cy.username, di.username}
    sit_down(members, table)

    late = Member(server, "Eve", ann.party_id, password="sesame")
    assert late.watch(table["roomId"]).state["view"]["hand"] == []
    assert late.refused("room.enter", room=table["roomId"]) in ("room_full", "game_in_progress")
    stranger = guest(server)
    assert stranger.refused("room.watch", room=table["roomId"]) == "wrong_password"
    assert stranger.refused("party.enter", party=ann.party_id) == "wrong_password"
    assert reason(server.api.get(f"parties/{ann.party_id}", stranger.token)) == "not_member"
    assert server.http.get(f"/parties/{ann.party_id}/record").status_code == 404


def test_an_absentee_wins_nothing_and_sits_out_until_they_come_back(start_server):
    server = start_server(GAMEHALL_GRACE_SECONDS=8)
    ann, bo, cy = gather(server, 3)
    cy.socket.drop()
    (table,) = ann.start_round(tableSize=3)["tables"]
    play_out(sit_down([ann, bo], table))
    party = ann.wait_party(lambda party: party["round"] and party["round"]["isOver"])
    assert points(party)[cy.username] == 0
    assert [member["sitsOut"] for member in party["members"]] == [False, False, True]
    cy.connect()
    ann.wait_party(lambda party: party["members"][2]["isOnline"] and not party["members"][2]["sitsOut"])

    ann.socket.drop()
    bo.wait_party(lambda party: party["isOrganiserAway"])
    assert bo.start_round()["number"] == 2


def test_the_organiser_ends_a_stuck_table_removes_a_member_resets_and_hands_on(server):
    ann, bo, cy = members = gather(server, 3)
    earned = sum(points(play_round(members, tableSize=3)).values())
    (table,) = ann.start_round(tableSize=3)["tables"]
    assert data_of(ann.post("end-table", roomId=table["roomId"]))["round"]["isOver"]
    ann.post("remove", username=cy.username)
    assert cy.hear("party.removed")["reason"] == "removed"
    assert reason(cy.post("join")) == "kicked"
    ann.post("readmit", username=cy.username)
    assert sum(points(data_of(cy.post("join"))).values()) == earned
    assert set(points(data_of(ann.post("reset"))).values()) == {0}
    assert data_of(ann.post("transfer", username=bo.username))["organiser"] == bo.username
    for member in members:
        member.post("leave")
    assert reason(server.api.get(f"parties/{ann.party_id}")) == "party_not_found"


def test_chat_reaches_members_once_and_no_screen_or_blocker(server):
    ann, bo, cy = gather(server, 3)
    screen = Client(server)
    screen.do("party.enter", party=ann.party_id)
    server.api.post("blocks", cy.token, username=ann.username)
    for _ in range(2):
        ann.ask("party.chat", request_id="once", message="hello")
    bo.do("party.chat", message="hi")
    for listener, heard in ((ann, ["hello", "hi"]), (cy, ["hi"])):
        wait_until(
            lambda listener=listener: (
                listener.sync().heard("party.chat")[-1:]
                and listener.heard("party.chat")[-1]["message"] == "hi"
            )
        )
        assert [line["message"] for line in listener.heard("party.chat")] == heard
    assert screen.sync().heard("party.chat") == []
    assert screen.refused("party.chat", message="psst") == "not_member"


def test_a_killed_server_comes_back_to_the_same_round_and_counts_it_once(start_server):
    server = start_server()
    members = gather(server, 4)
    first, second = members[0].start_round(tableSize=2)["tables"]
    play_out(sit_down(members, first))
    sit_down(members, second)
    server.kill()
    server.start()
    play_out(sit_down([member.connect() for member in members], second))
    party = members[0].wait_party(lambda party: party["round"]["isOver"])
    assert (sorted(points(party).values()), [row["played"] for row in party["standings"]]) == (
        [0, 0, 1, 1],
        [1] * 4,
    )


def test_the_record_keeps_names_as_text_and_forgets_a_deleted_account(server):
    ann = Member(server, "=SUM(A1)")
    bo = Member(server, "<b>Bo</b>", ann.party_id)
    bo.do("party.chat", message="my secret")
    match = play_round([ann, bo])["round"]["tables"][0]["matchId"]
    page, sheet = (
        server.http.get(f"/parties/{ann.party_id}/{end}").text for end in ("record", "standings.csv")
    )
    assert (f"/matches/{match}" in page, "<b>Bo" in page) == (True, False)
    assert {row["name"] for row in csv.DictReader(io.StringIO(sheet))} == {"'=SUM(A1)", "<b>Bo</b>"}
    (kept,) = data_of(server.api.get("account/data", bo.token))["parties"]
    assert ([line["message"] for line in kept["chat"]], len(kept["rounds"])) == (["my secret"], 1)

    data_of(server.api.post("account/delete", bo.token))
    assert {row["name"] for row in ann.read()["standings"]} == {"=SUM(A1)", "Anonymous"}
    assert data_of(server.api.get(f"parties/{ann.party_id}/chat", ann.token))["messages"] == []
