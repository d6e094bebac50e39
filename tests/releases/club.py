"""What a hall keeps besides matches, for a release's data set: a party in mid-round, and a club's records."""

from dataclasses import asdict

from tests.harness import parties
from tests.harness.api import Account, data_of
from tests.harness.play import Client, play_out
from tests.releases.games import only

NOTICE = "Closing at <b>ten</b>"


def write(server):
    members = parties.gather(server, 4, partyName="금요일 밤")
    members[1].do("party.chat", message="deal already")
    parties.play_round(members, tableSize=2)
    for table in members[0].start_round(tableSize=2, seating="swiss", turnSeconds=0)["tables"]:
        parties.sit_down(members, table)
    program, nuisance = server.api.user("program"), members[1].username
    data_of(server.api.post("auth/program", program))
    data_of(server.api.post("blocks", program, username=nuisance))
    data_of(server.api.post("reports", members[0].token, username=nuisance, reason="Rude"))
    server.manage("invite", "--note", "the neighbours")
    server.manage("announce", NOTICE)
    kept = {
        "program": asdict(program),
        "party": members[0].party_id,
        "tokens": [each.token for each in members],
    }
    return kept | {"seen": seen(server, kept)}


def seen(server, kept):
    program, party = Account(**kept["program"]), _party(server, kept)
    return {
        "program": data_of(server.api.get("auth/me", program)),
        "blocks": data_of(server.api.get("blocks", program)),
        "notice": Client(server).hear("announcement"),
        "standings": party["standings"],
        "tables": only(("roomId", "usernames", "isOver"), party["round"]["tables"]),
    }


def finish_the_round(server, kept):
    """Returns the party afterwards."""
    members = {(each := Client(server, token)).hello["username"]: each for token in kept["tokens"]}
    for table in kept["seen"]["tables"]:
        play_out([members[username].enter(table["roomId"]) for username in table["usernames"]])
    return _party(server, kept)


def _party(server, kept):
    return data_of(server.api.get(f"parties/{kept['party']}", kept["tokens"][0]))
