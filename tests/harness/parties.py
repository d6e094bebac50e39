"""A party's members as outside clients: REST, and one native socket each."""

from tests.harness.api import data_of
from tests.harness.play import Client, catch_up, play_out


class Member(Client):
    def __init__(self, server, name, party=None, account=None, **body):
        route = f"parties/{party}/join" if party else "parties"
        joined = data_of(server.api.post(route, account, playerName=name, **body))
        self.party_id, self.username = joined["partyId"], joined["username"]
        super().__init__(server, account or joined["token"])

    def connect(self, **options):
        super().connect(**options)
        self.do("party.enter", party=self.party_id)
        return self

    def post(self, action, **body):
        return self.server.api.post(f"parties/{self.party_id}/{action}", self.token, **body)

    def read(self):
        return data_of(self.server.api.get(f"parties/{self.party_id}", self.token))

    def wait_party(self, where):
        latest = self.heard("party")[-1]
        return latest if where(latest) else self.hear("party", where)

    def start_round(self, game_id="doudizhu", **body):
        quick = {"handSize": 2} if game_id == "doudizhu" else {}
        return data_of(self.post("rounds", gameId=game_id, **quick | body))["round"]


def gather(server, count, **body):
    organiser = Member(server, "P0", **body)
    lock = {"password": body["password"]} if "password" in body else {}
    return [
        organiser,
        *(Member(server, f"P{number}", organiser.party_id, **lock) for number in range(1, count)),
    ]


def sit_down(members, table):
    players = [member.enter(table["roomId"]) for member in members if member.username in table["usernames"]]
    for player in players:
        player.wait_phase("playing")
    return catch_up(players)


def play_round(members, game_id="doudizhu", **body):
    """The first member starts a round, and every table plays it out. Returns the party afterwards."""
    started = members[0].start_round(game_id, **body)
    for table in started["tables"]:
        play_out(sit_down(members, table))
    return members[0].wait_party(
        lambda party: (
            party["round"] and party["round"]["number"] == started["number"] and party["round"]["isOver"]
        )
    )


def points(party):
    return {row["username"]: row["points"] for row in party["standings"]}
