"""A client of the native socket, /ws/play, that knows only the published protocol."""

import secrets
from random import Random


class Client:
    """``account`` is an Account, a token, or None for a visitor who can only watch."""

    def __init__(self, server, account=None, **options):
        self.server, self.account = server, account
        self.token = getattr(account, "token", account)
        self.connect(**options)

    def connect(self, **options):
        """Open a new socket, as after a reload. ``options`` go to websockets' ``connect``."""
        self.socket = self.server.socket("/ws/play", options, **({"token": self.token} if self.token else {}))
        self.hello = self.socket.wait_for("hello")["data"]
        return self

    def send(self, kind, /, **data):
        """Send a command with no requestId, and wait for nothing."""
        self.socket.send({"type": kind, "data": data})

    def ask(self, kind, /, request_id=None, **data):
        """Send a command, and return its `ok` or `error` frame."""
        request_id = request_id or secrets.token_hex(6)
        self.socket.send({"type": kind, "requestId": request_id, "data": data})
        return self.socket.wait_for(lambda frame: frame.get("requestId") == request_id)

    def do(self, kind, /, **data):
        """The data of a command's `ok`."""
        answer = self.ask(kind, **data)
        assert answer["type"] == "ok", answer
        return answer["data"]

    def refused(self, kind, /, **data):
        """The code of a command's `error`."""
        answer = self.ask(kind, **data)
        assert answer["type"] == "error", answer
        return answer["data"]["code"]

    def hear(self, kind, where=lambda data: True):
        """Read on to the next event of this type whose data fits, and return the data."""
        return self.socket.wait_for(kind, lambda frame: where(frame["data"]))["data"]

    def heard(self, kind):
        """The data of every event of this type that has been read so far."""
        return [frame["data"] for frame in self.socket.all(kind)]

    def sync(self):
        """Read all that this socket's server had sent it by now."""
        self.do("ping")
        return self

    @property
    def state(self):
        """The latest state read."""
        return next(frame["data"] for frame in reversed(self.socket.seen) if frame["type"] == "state")

    @property
    def room(self):
        return self.state["room"]

    @property
    def seat(self):
        return self.state["you"]["seat"]

    @property
    def is_on_turn(self):
        return self.seat in self.state["toMove"]

    def wait_state(self, where):
        return self.state if where(self.state) else self.hear("state", where)

    def wait_phase(self, phase):
        return self.wait_state(lambda state: state["room"]["phase"] == phase)

    def create(self, game_id, **options):
        """Open a room over REST, and enter it."""
        made = self.server.api.create_room(self.token, gameId=game_id, **options)
        return self.enter(made["roomId"])

    def enter(self, room, **data):
        self.do("room.enter", room=room, **data)
        return self

    def watch(self, room, **data):
        self.do("room.watch", room=room, **data)
        return self

    def legal(self):
        return self.do("legal")["moves"]

    def move(self, move):
        self.do("move", move=move, version=self.state["version"])


def guest(server, name="Guest"):
    return Client(server, server.api.guest(name))


def seat_players(server, game_id, count, **options):
    """New guests at a new table of that size, the host first, each shown the whole table."""
    host = guest(server, "P0").create(game_id, **{"maxPlayers": count, **options})
    lock = {"password": options["password"]} if "password" in options else {}
    others = [guest(server, f"P{number}").enter(host.room["roomId"], **lock) for number in range(1, count)]
    return catch_up([host, *others])


def catch_up(clients):
    """Bring everybody to the newest state that any of them has read."""
    newest = max(client.state["version"] for client in clients)
    for client in clients:
        client.wait_state(lambda state: state["version"] >= newest)
    return clients


def start(players):
    for player in players:
        player.do("room.ready")
    for player in players:
        player.wait_phase("playing")
    return players


def take_turn(players, choose=None):
    """Whoever is on turn makes a legal move (the first, unless ``choose`` picks), and everyone sees it."""
    while not (movers := [player for player in catch_up(players) if player.is_on_turn]):
        if players[0].room["phase"] != "playing":
            return
        players[0].hear("state")  # a bot is thinking
    moves = movers[0].legal()
    movers[0].move(choose(moves) if choose else moves[0])
    catch_up(players)


def play_out(players, seed=0):
    """Finish the running game of turns with random legal moves, and return its result."""
    rng = Random(seed)
    while players[0].room["phase"] == "playing":
        take_turn(players, rng.choice)
    return players[0].state["result"]
