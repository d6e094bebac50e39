"""Decide hits, rounds and the match."""

from collections.abc import Callable, Iterator

from arena.options import Options
from arena.play import (
    TEAMS,
    Concluded,
    Fighter,
    Hit,
    Moved,
    Play,
    RoundEnded,
    RoundPrepared,
    RoundStarted,
    Stage,
    Trail,
    apply,
)
from gamehall import Fact, Move, Refusal, Seat, Table

ArenaTable = Table[Options, Play]

DAMAGE = 20
MOST_ROUNDS_FACTOR = 3
"""Draws could go on for ever, so a match stops after this many times `roundsToWin` rounds."""


class Report(Move, frozen=True):
    """What the motion has seen since its last report. No client can send one."""

    round: int
    trail: Trail
    struck: str | None = None
    """Whom the sender's shot hit."""


def is_played_by_bot(table: ArenaTable, seat: Seat) -> bool:
    """A party's round must not wait for anybody, so there a bot also stands in for an absentee."""
    return seat.is_bot or (seat.absent and bool(table.settings.party))


def active_fighter(play: Play, seat: str) -> Fighter:
    if play.stage is not Stage.ROUND_ONGOING:
        raise Refusal("wrong_state", "no round is under way")
    fighter = play.fighter(seat)
    if not fighter.hp:
        raise Refusal("wrong_state", "you are out until the next round")
    return fighter


def decide(play: Play, options: Options, seat: str, report: Report, now: int) -> Iterator[Fact]:
    """A report waits in the room's queue, so the round may be over, or shooter or target dead, by now."""
    if play.stage is not Stage.ROUND_ONGOING or report.round != play.round:
        raise Refusal("wrong_state", "no round is under way")
    if report.struck is None or not _can_hurt(play.fighter(seat), play.fighter(report.struck)):
        yield Moved(report.trail)
        return
    hp = play.fighter(report.struck).hp
    hit = Hit(seat, report.struck, min(DAMAGE, hp), report.trail, max(0, hp - DAMAGE))
    yield hit
    if not hit.hp:
        yield from end_round_if_won(apply(play, hit, now), options)


def end_round_if_won(play: Play, options: Options) -> Iterator[Fact]:
    if play.stage is Stage.ROUND_ONGOING and not all(map(play.hp, TEAMS)):
        yield _end_round(play, options, "eliminated")


def is_decided(play: Play, options: Options) -> bool:
    return (
        max(map(play.score, TEAMS)) >= options.rounds_to_win
        or len(play.rounds) >= options.rounds_to_win * MOST_ROUNDS_FACTOR
    )


def leader(measure: Callable[[int], int]) -> int | None:
    """The team with more of something, or None if they are level."""
    return None if len(set(map(measure, TEAMS))) == 1 else max(TEAMS, key=measure)


def _can_hurt(shooter: Fighter, target: Fighter) -> bool:
    return shooter.hp > 0 and target.hp > 0 and shooter.team != target.team


def _start_round(play: Play, options: Options) -> Fact:
    return RoundStarted(options.round_seconds * 1000)


def _end_round(play: Play, options: Options, reason: str = "timeout") -> Fact:
    return RoundEnded(leader(play.hp), reason, options.intermission_seconds * 1000)


def _after_round(play: Play, options: Options) -> Fact:
    return (
        Concluded()
        if is_decided(play, options)
        else RoundPrepared(play.round + 1, options.prep_seconds * 1000)
    )


WHEN_TIME_IS_UP: dict[Stage, Callable[[Play, Options], Fact]] = {
    Stage.ROUND_STARTING: _start_round,
    Stage.ROUND_ONGOING: _end_round,
    Stage.ROUND_ENDING: _after_round,
}
