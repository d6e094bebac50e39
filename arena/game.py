"""The arena as a room plays it: who may start, how a match ends, and its result."""

from collections.abc import Iterable
from random import Random

from arena import play, rules, view
from arena.gestures import Corrected, Fired, Movement, Shoot, Step
from arena.maps import SPAWNS
from arena.motion import ArenaMotion
from arena.options import Options
from arena.play import TEAMS, Fighter, Play, Stage
from arena.rules import ArenaTable, Report
from arena.view import View
from gamehall import INTERRUPTED, Event, Fact, Move, RealtimeGame, Refusal, Result, Size, Standing


class Arena(RealtimeGame[Options, Play]):
    id = "arena"
    size = Size(4, 4)
    options_type = Options
    play_type = Play
    facts = (play.RoundPrepared, play.RoundStarted, play.RoundEnded, play.Concluded, play.Moved, play.Hit)
    gestures = {"move": Step, "shoot": Shoot}
    signals = {"moved": Movement, "fired": Fired, "corrected": Corrected}
    events = view.EVENTS
    view_type = View
    has_secrets = False
    teams = TEAMS

    def start(self, table: ArenaTable, now: int, rng: Random) -> Play:
        if any(len(table.team(team)) != len(SPAWNS[team]) for team in TEAMS):
            raise Refusal("not_ready", "each team needs two players")
        away = next((seat for seat in table.seats if not seat.online), None)
        if away and not table.settings.party:
            raise Refusal("not_ready", "%(name)s is not connected", name=away.name)
        fighters = tuple(
            Fighter(seat.id, team, spawn, spawn)
            for team in TEAMS
            for seat, spawn in zip(table.team(team), SPAWNS[team], strict=True)
        )
        return play.begin(fighters, now, table.options.prep_seconds * 1000)

    def motion(self, table: ArenaTable, now: int, rng: Random) -> ArenaMotion:
        return ArenaMotion(table, now, rng)

    def decide(self, table: ArenaTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        assert isinstance(move, Report)
        return rules.decide(table.current.play, table.options, seat, move, now)

    def apply(self, before: Play, fact: Fact, at: int) -> Play:
        return play.apply(before, fact, at)

    def after_leaving(self, table: ArenaTable, seat: str, now: int) -> Iterable[Fact]:
        return () if _by_forfeit(table) else rules.end_round_if_won(table.current.play, table.options)

    def view(self, table: ArenaTable) -> View:
        return view.public(table.current.play, table.options.map)

    def open_view(self, table: ArenaTable) -> View:
        return view.with_trail(self.view(table), table.current.play)

    def event(self, fact: Fact) -> Event | None:
        return view.event(fact)

    def deadline(self, table: ArenaTable) -> int | None:
        return table.current.play.deadline if table.playing else None

    def at_deadline(self, table: ArenaTable, now: int, rng: Random) -> Iterable[Fact]:
        current = table.current.play
        return (rules.WHEN_TIME_IS_UP[current.stage](current, table.options),)

    def outcome(self, table: ArenaTable, now: int) -> Result | None:
        winner = _by_forfeit(table)
        if winner is None and table.current.play.stage is not Stage.MATCH_ENDED:
            return None
        return _result(table, now, "forfeit", winner)

    def is_settled(self, table: ArenaTable, seat: str) -> bool:
        return rules.is_decided(table.current.play, table.options)

    def interruption(self, table: ArenaTable, now: int) -> Result:
        return _result(table, now, INTERRUPTED, None)


def stats(current: Play, fighter: Fighter, now: int) -> dict[str, int]:
    return {
        "damage": fighter.damage,
        "kills": fighter.kills,
        "deaths": fighter.deaths,
        "matchTime": (current.fought_ms + current.round_ms(now)) // 1000,
        "aliveTime": current.alive_ms(fighter, now) // 1000,
    }


def _by_forfeit(table: ArenaTable) -> int | None:
    """The team whose opponents have gone. To beat absent opponents, one of its players must be online."""
    if sum(not seat.absent for seat in table.seats) == len(
        table.current.players
    ):  # a quick exit, since this runs after every hit
        return None
    for team, opponents in (TEAMS, TEAMS[::-1]):
        theirs = table.team(opponents)
        is_here = any(seat.online for seat in table.team(team))
        is_abandoned = all(seat.absent and not rules.is_played_by_bot(table, seat) for seat in theirs)
        if not theirs or (is_here and is_abandoned):
            return team
    return None


def _result(table: ArenaTable, now: int, reason: str, winner: int | None) -> Result:
    """Once the last round is over the score stands, whatever cuts the pause after it short."""
    current = table.current.play
    if rules.is_decided(current, table.options):
        winner = rules.leader(current.score)
        reached = winner is not None and current.score(winner) >= table.options.rounds_to_win
        reason = "won" if reached else "score"
    standings = tuple(
        Standing(each.seat, each.team == winner, stats(current, each, now)) for each in current.fighters
    )
    return Result(reason, standings, winner, current.rounds)


GAME = Arena()
