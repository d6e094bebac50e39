"""Dou Dizhu positions written as text, and a client that knows only the published protocol."""

from collections import Counter

VALUES = dict(zip("3456789TJQKA2BRS", range(3, 19), strict=True))


def values(text):
    return tuple(VALUES[letter] for letter in text.replace(" ", ""))


def deal(*hands):
    """The `deal` option for hands such as "33K", with suits given out in order."""
    used = Counter()

    def card(value):
        used[value] += 1
        return {"suit": {16: 4, 17: 4, 18: 5}.get(value, used[value] - 1), "value": value}

    return [[card(value) for value in values(hand)] for hand in hands]


class Player:
    """Holds a seat through REST, and plays it over /api/ws."""

    def __init__(self, server, seated, name):
        self.server, self.name, self.seated = server, name, seated
        self.room_id, self.player_id = seated["roomId"], seated["playerId"]
        self.socket = None

    def connect(self, **options):
        self.socket = self.server.socket("/api/ws", options, roomId=self.room_id, playerId=self.player_id)
        self.socket.wait_for("state")
        return self

    def send(self, kind, data=None, **more):
        message = {"type": kind, "playerId": self.player_id, "roomId": self.room_id, **more}
        self.socket.send(message if data is None else {**message, "data": data})

    def refused(self, kind, data=None, **more):
        """Send a command and return the code of its error."""
        self.send(kind, data, **more)
        return self.socket.wait_for("error")["data"]["code"]

    @property
    def state(self):
        """The latest state read."""
        return next(message["data"] for message in reversed(self.socket.seen) if message["type"] == "state")

    @property
    def me(self):
        return next(player for player in self.state["players"] if player["id"] == self.player_id)

    @property
    def is_on_turn(self):
        return self.state["players"][self.state["currentTurn"]]["id"] == self.player_id

    def wait_state(self, where):
        if not where(self.state):
            self.socket.wait_for("state", lambda message: where(message["data"]))
        return self.state

    def cards(self, text):
        hand = list(self.me["cards"])
        return [hand.pop([card["value"] for card in hand].index(value)) for value in values(text)]

    def simple_move(self, **more):
        """The lowest single that may be played, or a pass."""
        last = self.state["lastPlay"]
        to_beat = 0 if last is None else last["cards"][0]["value"] if last["cardType"] == 1 else 99
        higher = [card for card in self.me["cards"] if card["value"] > to_beat]
        if higher:
            self.send("play", {"cards": [min(higher, key=lambda card: card["value"])]}, **more)
        else:
            self.send("pass", **more)


def seat_players(server, count, connect=True, **options):
    options = {"maxPlayers": count, **options}
    host = server.api.create_room(playerName="P0", **options)
    players = [Player(server, host, "P0")]
    for name in (f"P{number}" for number in range(1, count)):
        seated = server.api.join_room(host["roomId"], playerName=name, password=options.get("password"))
        players.append(Player(server, seated, name))
    return [player.connect() for player in players] if connect else players


def start(players):
    for player in players:
        player.send("ready", {"ready": True})
    for player in players:
        player.wait_state(lambda state: state["state"] == 1)
    return players


def start_position(server, *hands, **options):
    return start(seat_players(server, len(hands), deal=deal(*hands), **options))


def progress(state):
    return [player["cardCount"] for player in state["players"]], state["currentTurn"], state["state"]


def take_turn(players, **more):
    """Whoever is on turn makes a simple move, and everyone sees it."""
    before = progress(players[0].state)
    next(player for player in players if player.is_on_turn).simple_move(**more)
    for player in players:
        player.wait_state(lambda state: progress(state) != before)


def play_out(players):
    """Finish the running game, and return each player's gameOver data."""
    while players[0].state["state"] == 1:
        take_turn(players)
    return [player.socket.wait_for("gameOver")["data"] for player in players]
