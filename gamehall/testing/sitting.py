"""A table played through the room's real rules, on a fake clock. Seats are named after their players."""

from random import Random
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Entry, Fact
from gamehall.game import AnyGame
from gamehall.moves import Command, Order
from gamehall.table import AnyTable, Seat, Settings, Table
from rooms.rules import clocks, codec, history, opening, orders
from rooms.rules.commands import AddBot, Assign, Join, Leave, Ready
from rooms.rules.draft import Draft

GRACE_MS = 60_000
START = 1_700_000_000_000


class Sitting:
    """The first name is the host's. Other keywords are the game's options, as a request spells them."""

    table: AnyTable

    def __init__(
        self,
        game: AnyGame,
        *names: str,
        seed: int = 0,
        least: int | None = None,
        most: int | None = None,
        auto_start: bool = False,
        locked: bool = False,
        now: int = START,
        **asked: object,
    ) -> None:
        self.game = game
        self.rng = Random(seed)
        self.now = now
        self.entries: list[Entry] = []
        self.connected: set[str] = set()
        self._users: dict[str, int] = {}
        size, options = game.configure(to_builtins(asked), least, most)
        settings = Settings(game.id, "Test room", self._invite_code(), *size, locked, auto_start)
        self._adopt(
            opening.open_room(game, settings, options, self._seat(names[0]), now=self.now, rng=self.rng)
        )
        self.connect(names[0])
        for name in names[1:]:
            self.join(name)

    @property
    def play(self) -> Any:
        return self.table.current.play

    def view(self, seat: str | None = None) -> Any:
        """What a seat is shown, or with none a watcher."""
        return self.game.view_for(self.table, seat)

    def begin(self, bots: int = 0) -> "Sitting":
        """Add bots, share out any teams in seating order, and have everybody say that they are ready."""
        for _ in range(bots):
            self.send(self.table.host, AddBot())
        seats, teams = self.table.seats, self.game.teams
        for index, seat in enumerate(seats if teams else ()):
            self.send(self.table.host, Assign(seat.id, teams[index * len(teams) // len(seats)]))
        for seat in self.table.humans:
            self.send(seat.id, Ready(True))
        return self

    def send(self, seat: str | None, command: Command, **order: Any) -> list[Fact]:
        """Give a move or another order (an admin's if the seat is None), and return the facts it caused."""
        draft = self._draft()
        orders.decide(draft, Order(command, seat, **order))
        return self._adopt(draft)

    def join(self, name: str, connect: bool = True) -> list[Fact]:
        caused = self.send(None, Join(self._seat(name)))
        return caused + self.connect(name) if connect else caused

    def leave(self, name: str) -> list[Fact]:
        return self.send(name, Leave())

    def connect(self, name: str) -> list[Fact]:
        self.connected.add(name)
        return self._note_presence()

    def drop(self, *names: str) -> list[Fact]:
        self.connected -= set(names)
        return self._note_presence()

    def wait(self, seconds: float) -> list[Fact]:
        """Let time pass, and return the facts that the clocks caused."""
        until, caused = self.now + round(seconds * 1000), []
        while (due := clocks.next_due(self.game, self.table, GRACE_MS)) is not None and due <= until:
            self.now = max(self.now, due)
            draft = self._draft()
            clocks.advance(draft, GRACE_MS)
            assert draft.entries, "something was due, but nothing happened"
            caused += self._adopt(draft)
        self.now = until
        return caused

    def check_journal(self) -> None:
        """The stored facts must lead to this very table, and so must a stored snapshot."""
        opened = self.entries[0].fact
        assert isinstance(opened, facts.Opened)
        table: AnyTable = Table(self.table.id, opened.settings, opened.options)
        for entry in self.entries:
            fact = codec.decode_fact(self.game, codec.kind_of(entry.fact), codec.encode(entry.fact))
            table = history.apply(self.game, table, replace(entry, fact=fact))
        assert table == self.table, "the stored facts replay to another state than the one that was played"
        snapshot = codec.decode_table(self.game, codec.encode(table))
        assert snapshot == table, "the play changes when it is stored and read back"

    def crash(self, seconds: float) -> None:
        """Go on from the stored journal, as a server does after an outage."""
        self.check_journal()
        self.now += round(seconds * 1000)
        draft = self._draft()
        draft.add(facts.Resumed(self.table.changed_at))
        self._adopt(draft)
        self.drop(*self.connected)

    def _invite_code(self) -> str:
        return "ABCDEF"

    def _seat(self, name: str) -> Seat:
        return Seat(name, name, name, self._users.setdefault(name, len(self._users) + 1))

    def _draft(self) -> Draft:
        return Draft(self.game, self.table, self.now, self.rng)

    def _note_presence(self) -> list[Fact]:
        draft = self._draft()
        if not self.table.closed:
            clocks.note_presence(draft, self.connected)
        return self._adopt(draft)

    def _adopt(self, draft: Draft) -> list[Fact]:
        self.table = draft.table
        self.entries += draft.entries
        return [entry.fact for entry in draft.entries]
