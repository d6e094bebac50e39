"""A season on a real server that is killed, called as an outside client would."""

import json

from msgspec import to_builtins

from gamehall.cards import parse
from tests.harness.api import data_of
from tests.harness.parties import Member, sit_down
from tests.harness.push import Receiver
from tests.harness.seasons import in_minutes

# The landlord wins with the pair at once, and loses by leading one card of it.
DEAL = {"deal": [to_builtins(parse(each)) for each in ("3C 3D", "AS", "KS")], "landlord": 0}


def open_season(server, organiser, name):
    season = data_of(server.api.post("seasons", organiser, seasonName=name))["seasonId"]
    data_of(server.api.post(f"seasons/{season}/evenings", organiser, **in_minutes(10)))
    return season


def test_a_clean_stop_sends_a_reminder_that_is_still_queued(start_server):
    with Receiver() as receiver:
        phone = receiver.browser("phone")
        server = start_server(GAMEHALL_PUSH_HOSTS=receiver.host, TAMPERING="patient_stop")
        receiver.answers["phone"] = [(429, {"Retry-After": "2"})]
        ann = server.api.user("ann")
        data_of(server.api.post("push", ann, **phone.subscription))
        season = data_of(server.api.post("seasons", ann, seasonName="Thursdays"))["seasonId"]
        data_of(server.api.post(f"seasons/{season}/follow", ann, on=True))
        data_of(server.api.post(f"seasons/{season}/evenings", ann, **in_minutes(10)))
        receiver.next("phone")
        server.stop()
        assert phone.read(receiver.requests["phone"].get_nowait())["kind"] == "evening"


def test_the_table_and_the_push_key_outlive_a_crash_and_no_reminder_is_repeated(start_server):
    with Receiver() as receiver:
        receiver.browser("club")
        server = start_server(GAMEHALL_NOTIFY_URLS=f"json://{receiver.host}/club")
        ann = server.api.user("ann")
        season = open_season(server, ann, "Thursdays")
        party = data_of(server.api.post("parties", ann, season=season))["partyId"]
        data_of(server.api.post(f"parties/{party}/sit-out", ann))
        players = [Member(server, name, party) for name in ("Ben", "Cy")]
        how = {"gameId": "landlord", "duplicate": True, "tables": [[each.username] for each in players]}
        tables = data_of(server.api.post(f"parties/{party}/rounds", ann, **how, **DEAL))["round"]["tables"]
        for table, count in zip(tables, (2, 1), strict=True):
            [player] = sit_down(players, table)
            player.move({"kind": "play", "cards": DEAL["deal"][0][:count]})
        players[0].wait_party(lambda shown: shown["round"] and shown["round"]["isOver"])
        before = data_of(server.api.get(f"seasons/{season}")), data_of(server.api.get("push"))
        assert [(row["name"], row["points"]) for row in before[0]["standings"]] == [("Ben", 1), ("Cy", 0)]
        assert json.loads(receiver.next("club").body)["message"].startswith("Thursdays")

        server.kill()
        server.start()
        assert (data_of(server.api.get(f"seasons/{season}")), data_of(server.api.get("push"))) == before
        open_season(server, ann, "Fridays")
        assert json.loads(receiver.next("club").body)["message"].startswith("Fridays")
