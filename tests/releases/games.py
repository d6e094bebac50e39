"""Begin, resume and finish a match of each game, for writing a release's data set and for opening it."""

from msgspec import to_builtins

from gamehall.cards import parse
from tests.harness import arena, doudizhu, play, room_server


def only(keys, records):
    return [{key: record[key] for key in keys} for record in records]


class Match:
    def __init__(self, server, accounts, room_id=None):
        self.server, self.accounts, self.room_id = server, accounts, room_id

    @classmethod
    def key(cls):
        """What it is called in a data set."""
        return getattr(cls, "name", cls.id)


class DouDizhu(Match):
    id, players = "doudizhu", 3

    def begin(self, password=None):
        options = {"turnSeconds": 0, "handSize": 6, "password": password}
        self.room_id = self.server.api.create_room(self.accounts[0], **options)["roomId"]
        doudizhu.start(self.resume(password).clients)
        self.clients[0].send("chat", "你好")
        for _ in range(4):
            doudizhu.take_turn(self.clients)
        return self

    def resume(self, password=None):
        seats = (self.server.api.join_room(self.room_id, each, password=password) for each in self.accounts)
        self.clients = [doudizhu.Player(self.server, seated, "").connect() for seated in seats]
        return self

    def seen(self):
        return [[client.me, client.state["lastPlay"], client.is_on_turn] for client in self.clients]

    def finish(self):
        return doudizhu.play_out(self.clients)[0]["matchId"]


class Hobulho(Match):
    id, players = "HOBULHO", 3

    def begin(self, password=None):
        self.room_id = self.server.api.create_room(
            self.accounts[0], gameId=self.id, turnSeconds=0, password=password
        )["roomId"]
        self.resume(password).clients[0].do("HOBULHO-start")
        self._move()
        self._mover().do("HOBULHO-toss")
        self._move()
        return self

    def resume(self, password=None):
        self.clients = [
            room_server.Client(self.server.socket("/ws/rooms", token=each.token), each.username)
            for each in self.accounts
        ]
        for client in self.clients:
            client.join({"roomId": self.room_id}, roomPw=password)
        return self

    def seen(self):
        return only(
            ("phase", "turnUserId", "hand", "players", "pending"), (each.state for each in self.clients)
        )

    def finish(self):
        while self.clients[0].state["phase"] != "ENDED":
            self._move()
        return self.clients[0].state["matchId"]

    def _mover(self):
        turn = self.clients[0].state["turnUserId"]
        return next(client for client in self.clients if client.name == turn)

    def _move(self):
        mover = self._mover()
        state = mover.state
        if state["phase"] == "DEFEND":
            mover.do("HOBULHO-judge", verdict=True)
            return
        spent = state["pending"]["seenBy"] if state["pending"] else [mover.name]
        target = next(each for each in state["players"] if not each["isOut"] and each["userId"] not in spent)
        card = None if state["pending"] else state["hand"][0]
        mover.do("HOBULHO-attack", targetId=target["userId"], card=card, claim="mint")


class Arena(Match):
    id, players = "arena", 4

    def begin(self, password=""):
        self.clients = arena.launch(self.server, self.accounts, roundsToWin=1, password=password)
        self.room_id = self.clients[0].match
        for shooter in self.clients[:2]:
            shooter.shoot(90)
            shooter.wait_for(
                "player.damaged", lambda hit, me=shooter.username: hit["data"]["byUsername"] == me
            )
        return self

    def resume(self):
        self.clients = [arena.Client(self.server, each.name, each) for each in self.accounts]
        for client in self.clients:
            client.join(self.room_id)
        return self

    def seen(self):
        snapshot = self.clients[0].join()
        damage = [player["stats"]["damage"] for player in snapshot["players"]]
        return [
            snapshot["state"],
            only(("username", "teamId", "hp", "position"), snapshot["players"]),
            damage,
        ]

    def finish(self):
        for _ in range(4):
            for shooter in self.clients[:2]:
                shooter.shoot(90)
        return self.clients[0].wait_for("match.ended")["matchUid"]


class CardGame(Match):
    players, options = 4, {"deals": 1}

    def begin(self, password=None):
        made = self.server.api.create_room(
            self.accounts[0], gameId=self.id, turnSeconds=600, password=password, **self.options
        )
        self.room_id = made["roomId"]
        play.start(self.resume(password).clients)
        play.take_turn(self.clients, lambda bids: bids[-1])
        for _ in range(4):
            play.take_turn(self.clients)
        return self

    def resume(self, password=None):
        self.clients = [
            play.Client(self.server, each).enter(self.room_id, password=password) for each in self.accounts
        ]
        return self

    def seen(self):
        return only(("view", "toMove"), (each.state for each in self.clients))

    def finish(self):
        return play.play_out(self.clients)["matchId"]


class Landlord(CardGame):
    id, players, options = "landlord", 3, {}


class HouseRules(Landlord):
    name, options = "house", {"bidding": "rob", "doubling": True, "openHand": True, "wild": True}


def hands(*names):
    return to_builtins([parse(each) for each in names])


class Hearts(CardGame):
    id = "hearts"
    options = {"deals": 1, "deal": hands("3C 4H 5H", "2C 2D 3D", "KC QS 3S", "5C 5S 6S")}


class Spades(Hearts):
    id = "spades"


class OhHell(CardGame):
    id, players, options = "ohhell", 3, {"deals": 2, "maxCards": 2, "maxPlayers": 3}


class Guandan(CardGame):
    id = "guandan"


GAMES = (DouDizhu, Hobulho, Arena, Landlord, HouseRules, Hearts, Spades, OhHell, Guandan)
