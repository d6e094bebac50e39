"""One change to a table in the making, and the consequences that any change may have."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from gamehall import facts
from gamehall.facts import Closure, Departure, Entry, Fact
from gamehall.game import AnyGame
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms.rules import history
from rooms.rules.ids import new_id


class Draft:
    """Facts on their way to the journal, with the table that they lead to. Dropping it changes nothing."""

    def __init__(self, game: AnyGame, table: AnyTable, now: int, rng: Random) -> None:
        self.game = game
        self.before = self.table = table
        self.now = now
        self.rng = rng
        self.entries: list[Entry] = []
        self.sender: str | None = None
        self.request_id: str | None = None
        self.forward_id: str | None = None

    def add(self, fact: Fact) -> None:
        entry = Entry(self.table.version + 1, self.now, fact, self.sender, self.request_id)
        self.table = history.apply(self.game, self.table, entry)
        self.entries.append(entry)

    def extend(self, new: Iterable[Fact]) -> None:
        for fact in new:
            self.add(fact)

    def unseat(self, seat: Seat, reason: Departure) -> None:
        self.add(facts.Left(seat, reason))
        if self.table.playing:
            self.extend(self.game.after_leaving(self.table, seat.id, self.now))
        if seat.id != self.table.host:
            return
        if self.game.passes_host_on:
            if humans := self.table.humans:
                self.add(facts.HostChanged(humans[0].id))
        elif not self.table.playing:
            self.close(Closure.HOST_AWAY if reason is Departure.AWAY else Closure.HOST_LEFT)

    def start(self) -> None:
        table, game = self.table, self.game
        play = game.start(table, self.now, self.rng)
        registered = not any(seat.is_bot or seat.is_guest for seat in table.seats)
        self.add(
            facts.MatchStarted(
                match_id=table.id if game.single_match else new_id(self.rng),
                number=table.games_started + 1,
                settings=table.settings,
                options=table.options,
                host=table.host,
                players=table.seats,
                play=play,
                rated=registered and game.can_be_rated(table.options),
            )
        )

    def interrupt(self) -> None:
        self.add(facts.MatchEnded(self.game.interruption(self.table, self.now)))

    def close(self, reason: Closure) -> None:
        if self.table.playing:
            self.interrupt()
        self.add(facts.Closed(reason))

    def settle(self) -> None:
        """Add what follows by itself: the end of a match, of the room, or the start of a game."""
        if not self.entries or self.table.closed:
            return
        if self.table.playing:
            self._end_if_over()
        table = self.table
        if self.game.single_match and table.match and table.match.result:
            self.close(Closure.FINISHED)
        elif not table.humans:
            self.close(Closure.EMPTY)
        elif not table.playing and self._wants_to_start():
            with suppress(Refusal):  # the host sees why, and can start by hand
                self.start()

    def _end_if_over(self) -> None:
        if result := self.game.outcome(self.table, self.now):
            self.add(facts.MatchEnded(result))
        elif all(seat.absent or seat.is_bot for seat in self.table.seats):
            self.interrupt()

    def _wants_to_start(self) -> bool:
        seats, settings = self.table.seats, self.table.settings
        first_of_a_full_room = not self.table.games_started and len(seats) == settings.max_players
        if settings.auto_start and first_of_a_full_room and all(seat.online for seat in seats):
            return True
        return (
            self.game.starts_when_ready
            and len(seats) >= settings.min_players
            and all(seat.ready for seat in seats)
        )
