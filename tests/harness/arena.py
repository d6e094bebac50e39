"""Arena players on real sockets, who know only the protocol, and arena matches on a fake clock."""

import math
import time
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from arena.game import GAME
from arena.gestures import Shoot
from gamehall.refusal import Refusal
from gamehall.testing.sitting import Sitting
from rooms.rules.commands import AddBot, Assign, Start

NAMES = ("alice", "bob", "chloe", "david")
QUICK = {"map": "open", "prepSeconds": 0, "intermissionSeconds": 0}


class Client:
    def __init__(self, server, name, account=None):
        self.server = server
        self.account = account or server.api.guest(name)
        self.username = self.account.username
        self.match = None
        self._fired_at = 0
        self.connect()

    def __getattr__(self, name):
        return getattr(self.socket, name)

    def connect(self):
        self.socket = self.server.socket("/ws/game", token=self.account.token)

    def command(self, kind, data=None, **beside):
        self.socket.send({"type": kind, "matchUid": self.match, "data": data or {}, **beside})

    def refused(self, kind, data=None, **beside):
        """Send a command, and return the code of its error."""
        self.command(kind, data, **beside)
        error = self.wait_for("error")["data"]
        assert error["event"] == kind and error["message"]
        return error["code"]

    def create(self, **options):
        self.socket.send({"type": "match.create", "data": options})
        self.match = self.wait_for("match.created")["matchUid"]
        return self.wait_for("match.stateChanged")["data"]

    def join(self, match=None, **data):
        """Join, or join again, and return the snapshot that answers."""
        self.match = match or self.match
        self.sync()
        self.command("match.join", data)
        return self.wait_for("match.stateChanged")["data"]

    def sync(self):
        """Read all that the server has sent so far, and return it."""
        before = len(self.seen)
        self.socket.send({"type": "ping"})
        self.wait_for("pong")
        return self.seen[before:-1]

    def move(self, x, z, heading=90, **more):
        self.command(
            "player.move", {"position": {"x": x, "y": 0, "z": z}, "rotation": facing(heading), **more}
        )

    def shoot(self, heading, **more):
        """Fire once, at the weapon's own pace, and return the tracer."""
        time.sleep(max(0, self._fired_at + 0.25 - time.monotonic()))
        self.command("player.shoot", {"rotation": facing(heading), **more})
        answer = self.wait_for(self._answers_a_shot)
        self._fired_at = time.monotonic()
        return answer["data"] if answer["type"] == "player.fired" else self.shoot(heading, **more)

    def _answers_a_shot(self, message):
        """A server that has just stalled refuses shots until it has restarted its clocks."""
        if message["type"] == "error":
            return message["data"]["code"] == "unavailable"
        return message["type"] == "player.fired" and message["data"]["username"] == self.username


def facing(heading):
    return {"x": 0, "y": heading, "z": 0}


def heading_to(dx, dz):
    return math.degrees(math.atan2(dx, dz))


def player(snapshot, client):
    return next(each for each in snapshot["players"] if each["username"] == client.username)


def gather(server, accounts=(None,) * 4, **options):
    """Four clients in a lobby: the first two against the last two."""
    clients = [Client(server, name, account) for name, account in zip(NAMES, accounts, strict=True)]
    creator = clients[0]
    creator.create(**QUICK | options)
    for client in clients[1:]:
        client.join(creator.match, password=options.get("password", ""))
    for client, team in zip(clients, (1, 1, 2, 2), strict=True):
        creator.command("team.assign", {"username": client.username, "teamId": team})
    for client in clients:
        client.wait_for("team.updated", lambda message: len(message["data"]["teams"][1]["players"]) == 2)
    return clients


def launch(server, accounts=(None,) * 4, **options):
    """Four clients whose first round has started. On the open map, alice faces chloe and bob david."""
    clients = gather(server, accounts, **options)
    clients[0].command("match.start")
    for client in clients:
        client.wait_for("round.started")
    return clients


class Bout(Sitting):
    """A launched match with its motion, as the room's ticker drives it."""

    def __init__(self, seed=0, bots=0, party="", **options):
        self.motion, self.signals = None, []
        super().__init__(GAME, *NAMES[: 4 - bots], seed=seed, **{"map": "open", **options})
        for _ in range(bots):
            self.send("alice", AddBot())
        for seat, team in zip(self.table.seats, (1, 1, 2, 2), strict=True):
            self.send("alice", Assign(seat.id, team))
        self.send("alice", Start())
        self.table = replace(self.table, settings=replace(self.table.settings, party=party))

    def act(self, seat, gesture):
        """Make a gesture, carry out what it orders, and return its signals."""
        return self.react(self.motion.handle(self.table, seat, gesture, self.now))

    def react(self, reaction):
        self.signals += reaction.signals
        for order in reaction.orders:
            with suppress(Refusal):  # its round may be over
                self.send(order.seat, order.command, auto=order.auto)
        return reaction.signals

    def run(self, seconds):
        for _ in range(round(seconds * 1000 / GAME.tick_ms)):
            self.wait(GAME.tick_ms / 1000)
            if self.table.playing:
                self.react(self.motion.tick(self.table, self.now))

    def hit(self, shooter, target, times=1):
        for _ in range(times):
            self.wait(0.25)
            self.act(shooter, Shoot.toward(self.pose(shooter).heading_to(self.pose(target))))

    def pose(self, seat):
        return self.motion.overlay(self.table).current.play.fighter(seat).pose

    def hp(self):
        return [fighter.hp for fighter in self.play.fighters]

    def crash(self, seconds):
        self.motion = None
        super().crash(seconds)

    def _adopt(self, draft):
        caused = super()._adopt(draft)
        if self.motion:
            self.motion.follow(self.table, draft.entries)
        elif self.table.playing:
            self.motion = GAME.motion(self.table, self.now, Random(self.rng.random()))
        return caused
