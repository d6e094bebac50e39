"""Build one change to a table, with the consequences that any change may have."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Closure, Departure, Entry, Fact
from gamehall.game import AnyGame, TurnGame
from gamehall.refusal import Refusal
from gamehall.table import INTERRUPTED, AnyTable, Result, Seat, Standing, Tally
from rooms.rules import groups, history, practice, results
from rooms.rules.ids import new_id
from rooms.rules.policy import policy_of

BOT_NAMES = ("Ada", "Bix", "Cleo", "Dot", "Echo", "Fig", "Gus", "Hex", "Ivy", "Juno")


def bots_are_full() -> Refusal:
    return Refusal("capacity", "all the bots are busy: try again shortly, or play with people")


def has_searching_bot(game: AnyGame) -> bool:
    return isinstance(game, TurnGame) and game.searches


class Draft:
    """Facts on their way to the journal, with the table that they lead to. Dropping it changes nothing."""

    def __init__(
        self,
        game: AnyGame,
        table: AnyTable,
        now: int,
        rng: Random,
        embargo: Refusal | None = None,
        *,
        are_bots_full: bool = False,
    ) -> None:
        self.game = game
        self.policy = policy_of(game)
        self.before = self.table = table
        self.now = now
        self.rng = rng
        self.embargo = embargo
        """Why the server takes no new games just now, if it does not."""
        self.are_bots_full = are_bots_full
        self.entries: list[Entry] = []
        self.sender: str | None = None
        self.request_id: str | None = None
        self.forward_id: str | None = None
        self.password_hash: str | None = None
        """The room's new password hash. It goes into the room's row, and never into the journal."""

    def add(self, fact: Fact) -> None:
        entry = Entry(self.table.version + 1, self.now, fact, self.sender, self.request_id)
        self.table = history.apply(self.game, self.table, entry)
        self.entries.append(entry)

    def extend(self, new: Iterable[Fact]) -> None:
        for fact in new:
            self.add(fact)

    def seat(self, seat: Seat) -> None:
        """A newcomer is away until they connect, and has what they had won here before."""
        table, teams = self.table, self.game.teams
        if seat.user_id is not None:
            tally = table.tallies.get(seat.user_id, Tally(0, 0))
            seat = replace(seat, away_since=self.now, wins=tally.wins, score=tally.score)
        team = min(teams, key=lambda team: len(table.team(team)), default=None)
        if table.settings.is_duplicate:  # a bot takes a leaver's own place, so nobody's cards change
            place = min(set(range(table.settings.max_players)) - {each.place for each in table.seats})
            seat, team = replace(seat, place=place), teams[place % len(teams)] if teams else None
        self.add(facts.Joined(seat))
        if teams and table.settings.auto_start:
            self.add(facts.Assigned(seat.id, team))

    def new_bot(self) -> Seat:
        if not self.game.has_bots:
            raise Refusal("wrong_state", "this room's game is hosted elsewhere")
        taken = {seat.name for seat in self.table.seats}
        name = self.rng.choice([name for name in BOT_NAMES if name not in taken] or BOT_NAMES)
        seat_id = new_id(self.rng)
        # No username may hold a tilde, so a bot never shares one with a person.
        return Seat(seat_id, f"bot~{seat_id[:6]}", name, ready=True)

    def fill_with_bots(self) -> None:
        while len(self.table.seats) < self.table.settings.max_players:
            self.seat(self.new_bot())

    def unseat(self, seat: Seat, reason: Departure) -> None:
        self.add(facts.Left(seat, reason))
        if self.table.playing:
            self.extend(self.game.after_leaving(self.table, seat.id, self.now))
        if seat.id == self.table.host:
            match self.policy.after_host_left(self.table, reason):
                case Seat() as heir:
                    self.add(facts.HostChanged(heir.id))
                case Closure() as closure:
                    self.close(closure)

    def start(self) -> None:
        if not self._starts_by_itself and (refusal := self.why_no_game):  # its seats were given before
            raise refusal
        if self.table.settings.party:
            self.fill_with_bots()
        table, game = self.table, self.game
        match_id = self.policy.match_id(table, self.rng)
        players, play = practice.opening(game, table, self.now, self.rng)
        self.add(
            facts.MatchStarted(
                match_id=match_id,
                number=table.games_started + 1,
                settings=table.settings,
                options=table.options,
                host=table.host,
                players=players,
                play=play,
                rated=results.is_rated(game, table),
            )
        )

    def interrupt(self) -> None:
        self._end(self.game.interruption(self.table, self.now))

    def abort(self) -> None:
        """End the running match without asking its game, whose code has failed. It counts for nobody."""
        standings = tuple(Standing(seat.id, False, rank=1) for seat in self.table.current.players)
        self.add(facts.MatchEnded(Result(INTERRUPTED, standings), broken=True))
        self.settle()

    def close(self, reason: Closure) -> None:
        if self.table.playing:
            self.interrupt()
        self.add(facts.Closed(reason))

    def settle(self) -> None:
        """Add what follows by itself: the end of a match or of the room, a new host, or a game's start."""
        if not self.entries or self.table.closed:
            return
        if self.table.playing and not self._end_if_over():
            return
        if isinstance(self.entries[-1].fact, facts.MatchEnded):
            self._free_seats_after_match()
        if self.table.closed:
            return
        if not self.table.humans:
            self.close(Closure.EMPTY)
            return
        self._replace_missing_host()
        if self.wants_to_start:
            with suppress(Refusal):  # the host sees why, and can start by hand
                self.start()

    @property
    def needs_searches(self) -> bool:
        """Whether a game here would add to the bots' work. A party is under way, so it is let in."""
        searches = has_searching_bot(self.game)
        return searches and not self.table.settings.party and any(seat.is_bot for seat in self.table.seats)

    @property
    def why_no_game(self) -> Refusal | None:
        return self.embargo or (bots_are_full() if self.are_bots_full and self.needs_searches else None)

    @property
    def wants_to_start(self) -> bool:
        seats, settings = self.table.seats, self.table.settings
        is_whole = settings.party or len(seats) == settings.max_players
        if self._starts_by_itself and is_whole and all(seat.online for seat in seats):
            return True
        return not settings.party and len(seats) >= settings.min_players and all(seat.ready for seat in seats)

    @property
    def _starts_by_itself(self) -> bool:
        return self.table.settings.auto_start and not self.table.games_started

    def _end_if_over(self) -> bool:
        if result := self.game.outcome(self.table, self.now):
            self._end(result)
        elif all(seat.absent or seat.is_bot for seat in self.table.seats):
            self.interrupt()
        return not self.table.playing

    def _end(self, result: Result) -> None:
        self.add(facts.MatchEnded(results.complete(self.game, self.table, result)))

    def _free_seats_after_match(self) -> None:
        going = self.policy.leaving_after_match(self.table)
        if going and len(going) == len(self.table.humans):
            self.close(Closure.FINISHED)
        else:
            for seat in going:
                self.unseat(seat, Departure.FINISHED)

    def _replace_missing_host(self) -> None:
        table = self.table
        host = table.seat(table.host)
        if table.settings.party or (host and not host.absent):
            return
        if host and not self.policy.replaces_absent_host(host):
            return
        heir = groups.successor(table.humans, lambda seat: seat.online)
        if heir.online or not host:
            self.add(facts.HostChanged(heir.id))
