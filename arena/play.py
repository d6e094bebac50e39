"""A match as a value, the facts that the journal holds about it, and what each one changes."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from arena.geometry import Pose
from gamehall import Fact, Left, MatchEnded, MatchStarted, Resumed, RoundResult

TEAMS = (1, 2)
FULL_HP = 100


class Stage(StrEnum):
    MATCH_STARTING = "MATCH_STARTING"
    ROUND_STARTING = "ROUND_STARTING"
    ROUND_ONGOING = "ROUND_ONGOING"
    ROUND_ENDING = "ROUND_ENDING"
    MATCH_ENDED = "MATCH_ENDED"


class Fighter(Struct, frozen=True):
    seat: str
    team: int
    spawn: Pose
    pose: Pose
    hp: int = FULL_HP
    has_left: bool = False
    damage: int = 0
    kills: int = 0
    deaths: int = 0
    alive_ms: int = 0
    """Time alive in earlier rounds, and in this one once the fighter is out."""


class Sample(Struct, frozen=True, array_like=True):
    at: int
    poses: tuple[Pose, ...]
    """In the order of the fighters."""


class Tracer(Struct, frozen=True, array_like=True):
    at: int
    fighter: int
    origin: Pose
    end: Pose


class Trail(Struct, frozen=True, omit_defaults=True):
    """What moved and what was fired since the previous trail, coarsely, for replays and recovery."""

    samples: tuple[Sample, ...] = ()
    tracers: tuple[Tracer, ...] = ()


class Play(Struct, frozen=True):
    fighters: tuple[Fighter, ...]
    stage: Stage
    since: int
    """When this stage began, moved on by any outage since."""
    lasts_ms: int
    round: int = 1
    round_started_at: int = 0
    rounds: tuple[RoundResult, ...] = ()
    fought_ms: int = 0
    """The length of the finished rounds."""
    trail: Trail = Trail()
    """The trail that the latest fact carried."""

    @property
    def deadline(self) -> int:
        return self.since + self.lasts_ms

    def fighter(self, seat: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.seat == seat:
                return fighter
        raise LookupError("that seat is not in this match")

    def score(self, team: int) -> int:
        return sum(each.winner_team == team for each in self.rounds)

    def hp(self, team: int) -> int:
        return sum(fighter.hp for fighter in self.fighters if fighter.team == team)

    def round_ms(self, now: int) -> int:
        """How long the round in progress has lasted."""
        return max(0, min(now - self.since, self.lasts_ms)) if self.stage is Stage.ROUND_ONGOING else 0

    def alive_ms(self, fighter: Fighter, now: int) -> int:
        return fighter.alive_ms + (self.round_ms(now) if fighter.hp else 0)


class RoundPrepared(Fact, frozen=True, tag="round_prepared"):
    number: int
    lasts_ms: int


class RoundStarted(Fact, frozen=True, tag="round_started"):
    lasts_ms: int


class RoundEnded(Fact, frozen=True, tag="round_ended"):
    winner_team: int | None
    reason: str
    lasts_ms: int


class Concluded(Fact, frozen=True, tag="concluded"):
    """The pause after the last round is over."""


class Moved(Fact, frozen=True, tag="moved"):
    trail: Trail


class Hit(Fact, frozen=True, tag="hit"):
    shooter: str
    target: str
    damage: int
    trail: Trail
    hp: int | None = None
    """What the target has left. Release 0.1.0 did not store it."""


TRANSITIONS: dict[Stage, dict[type[Fact], Stage]] = {
    Stage.MATCH_STARTING: {MatchStarted: Stage.ROUND_STARTING},
    Stage.ROUND_STARTING: {RoundStarted: Stage.ROUND_ONGOING, MatchEnded: Stage.MATCH_ENDED},
    Stage.ROUND_ONGOING: {RoundEnded: Stage.ROUND_ENDING, MatchEnded: Stage.MATCH_ENDED},
    Stage.ROUND_ENDING: {
        RoundPrepared: Stage.ROUND_STARTING,
        Concluded: Stage.MATCH_ENDED,
        MatchEnded: Stage.MATCH_ENDED,
    },
    Stage.MATCH_ENDED: {MatchEnded: Stage.MATCH_ENDED},
}
"""The facts that can end each stage, and where they lead. A forfeit or an interruption can come in any."""


def begin(fighters: tuple[Fighter, ...], now: int, prep_ms: int) -> Play:
    return Play(fighters, TRANSITIONS[Stage.MATCH_STARTING][MatchStarted], now, prep_ms)


def apply(play: Play, fact: Fact, at: int) -> Play:
    if isinstance(fact, Moved | Hit):
        play = _apply_trail(play, fact.trail)
    elif play.trail.samples or play.trail.tracers:
        play = replace(play, trail=Trail())
    match fact:
        case Hit():
            return _apply_hit(play, fact, at)
        case RoundPrepared(number, lasts_ms):
            fresh = tuple(
                replace(each, pose=each.spawn, hp=0 if each.has_left else FULL_HP) for each in play.fighters
            )
            return replace(_enter(play, fact, at, lasts_ms), round=number, fighters=fresh)
        case RoundStarted(lasts_ms):
            return replace(_enter(play, fact, at, lasts_ms), round_started_at=at)
        case RoundEnded(winner, reason, lasts_ms):
            ended = RoundResult(play.round, winner, play.round_started_at, at, reason)
            return replace(_enter(play, fact, at, lasts_ms), rounds=(*play.rounds, ended))
        case Concluded() | MatchEnded():
            return _enter(play, fact, at, 0)
        case Left(seat):
            leaver = play.fighter(seat.id)
            return _with_fighters(
                play, replace(leaver, hp=0, has_left=True, alive_ms=play.alive_ms(leaver, at))
            )
        case Resumed(since):
            return replace(play, since=play.since + at - since)
    return play


def _enter(play: Play, fact: Fact, at: int, lasts_ms: int) -> Play:
    """Begin a stage, and add the time of any round that this ends to the totals."""
    return replace(
        play,
        stage=TRANSITIONS[play.stage][type(fact)],
        since=at,
        lasts_ms=lasts_ms,
        fought_ms=play.fought_ms + play.round_ms(at),
        fighters=tuple(replace(each, alive_ms=play.alive_ms(each, at)) for each in play.fighters),
    )


def _apply_trail(play: Play, trail: Trail) -> Play:
    if not trail.samples:
        return replace(play, trail=trail)
    poses = zip(play.fighters, trail.samples[-1].poses, strict=True)
    return replace(play, trail=trail, fighters=tuple([replace(each, pose=pose) for each, pose in poses]))


def _apply_hit(play: Play, hit: Hit, at: int) -> Play:
    shooter, target = play.fighter(hit.shooter), play.fighter(hit.target)
    shooter = replace(shooter, damage=shooter.damage + hit.damage)
    if hit.damage < target.hp:
        return _with_fighters(play, shooter, replace(target, hp=target.hp - hit.damage))
    dead = replace(target, hp=0, deaths=target.deaths + 1, alive_ms=play.alive_ms(target, at))
    return _with_fighters(play, replace(shooter, kills=shooter.kills + 1), dead)


def _with_fighters(play: Play, *changed: Fighter) -> Play:
    by_seat = {fighter.seat: fighter for fighter in changed}
    return replace(play, fighters=tuple(by_seat.get(each.seat, each) for each in play.fighters))
