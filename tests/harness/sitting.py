"""A table played through the pure rules, on a fake clock. Seats are named after their players."""

from random import Random

from gamehall import facts
from gamehall.moves import Order
from gamehall.table import Seat, Settings, Table
from rooms.rules import clocks, codec, history, opening, orders
from rooms.rules.commands import Join
from rooms.rules.draft import Draft

GRACE_MS = 60_000
START = 1_700_000_000_000


class Sitting:
    def __init__(
        self,
        game,
        *names,
        seed=0,
        least=None,
        most=None,
        auto_start=False,
        locked=False,
        now=START,
        **options,
    ):
        self.game = game
        self.rng = Random(seed)
        self.now = now
        self.entries = []
        self.connected = set()
        self._users = {}
        size, options = game.configure(options, least, most)
        settings = Settings(game.id, "Test room", self._invite_code(), *size, locked, auto_start)
        self._adopt(
            opening.open_room(game, settings, options, self._seat(names[0]), now=self.now, rng=self.rng)
        )
        self.connect(names[0])
        for name in names[1:]:
            self.join(name)

    @property
    def play(self):
        return self.table.current.play

    def send(self, seat, command, **order):
        """Give an order (an admin's if the seat is None) and return the facts it caused."""
        draft = self._draft()
        orders.decide(draft, Order(command, seat, **order))
        return self._adopt(draft)

    def join(self, name, connect=True):
        caused = self.send(None, Join(self._seat(name)))
        return caused + self.connect(name) if connect else caused

    def connect(self, name):
        self.connected.add(name)
        return self._note_presence()

    def drop(self, *names):
        self.connected -= set(names)
        return self._note_presence()

    def wait(self, seconds):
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

    def crash(self, seconds):
        """Rebuild the table from the stored journal, as a server does after an outage."""
        before, opened = self.table, self.entries[0].fact
        self.table = Table(before.id, opened.settings, opened.options)
        for entry in self.entries:
            fact = codec.decode_fact(self.game, codec.kind_of(entry.fact), codec.encode(entry.fact))
            stored = facts.Entry(entry.seq, entry.at, fact, entry.seat, entry.request_id)
            self.table = history.apply(self.game, self.table, stored)
        assert self.table == before == codec.decode_table(self.game, codec.encode(before))
        self.now += round(seconds * 1000)
        draft = self._draft()
        draft.add(facts.Resumed(before.changed_at))
        self._adopt(draft)
        self.drop(*self.connected)

    def _invite_code(self):
        return "ABCDEF"

    def _seat(self, name):
        return Seat(name, name, name, self._users.setdefault(name, len(self._users) + 1))

    def _draft(self):
        return Draft(self.game, self.table, self.now, self.rng)

    def _note_presence(self):
        draft = self._draft()
        if not self.table.closed:
            clocks.note_presence(draft, self.connected)
        return self._adopt(draft)

    def _adopt(self, draft):
        self.table = draft.table
        self.entries += draft.entries
        return [entry.fact for entry in draft.entries]
