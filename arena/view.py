"""What is shown of a match in the arena. Nothing is hidden, so everybody sees the same."""

from functools import cache

from msgspec.structs import astuple, replace

from arena import play
from arena.gestures import FighterPose, Fired, Movement, Position, Rotation, position, rotation
from arena.maps import BOUNDS, MAPS, SPAWNS, MapName
from arena.play import TEAMS, Play, Sample, Stage, Tracer
from gamehall import Event, Fact, Wire


class Rectangle(Wire, frozen=True):
    """A part of the field, in metres."""

    min_x: float
    """Its edge toward the blue side."""
    min_z: float
    """Its lower edge across the field."""
    max_x: float
    """Its edge toward the red side."""
    max_z: float
    """Its higher edge across the field."""


class Spawn(Wire, frozen=True):
    """Where a fighter begins each round."""

    team: int
    """Whose it is."""
    position: Position
    """Where it lies."""


class ShownMap(Wire, frozen=True):
    """The ground that is fought on."""

    name: MapName
    """As in the room's options."""
    bounds: Rectangle
    """Nobody can leave it."""
    walls: tuple[Rectangle, ...]
    """They stop fighters and shots."""
    spawns: tuple[Spawn, ...]
    """One for each of the view's `fighters`, in their order."""


class ShownFighter(Wire, frozen=True):
    """One of the four players."""

    seat: str
    """Their seat."""
    team: int
    """1 is blue and 2 is red."""
    position: Position
    """Where they stand. Between states, `moved` signals keep it up to date."""
    rotation: Rotation
    """Which way they face."""
    hp: int
    """From 100. At 0 they are out until the next round."""
    kills: int
    """The last hits that they have given in this match."""


class View(Wire, frozen=True):
    """A match in the arena."""

    stage: Stage
    """Fighters can act in `ROUND_ONGOING` alone. The state's `deadline` is the end of the stage."""
    round: int
    """The round's number, from 1."""
    scores: dict[int, int]
    """How many rounds each team has won."""
    winners: tuple[int | None, ...]
    """The team that won each finished round, or null for a draw."""
    fighters: tuple[ShownFighter, ...]
    """The blue team, then the red."""
    map: ShownMap
    """It stays the same for the whole match."""
    trail: tuple[Movement, ...] = ()
    """In a replay alone, the movement since the step before."""
    shots: tuple[Fired, ...] = ()
    """In a replay alone, the shots since the step before."""


class CountdownEvent(Event, frozen=True, tag="countdown"):
    """Everybody is back at their spawn for another round."""

    round: int
    """Its number."""


class RoundStartEvent(Event, frozen=True, tag="roundStart"):
    """The fight is on."""


class HitEvent(Event, frozen=True, tag="hit"):
    """Somebody's shot hit."""

    target: str
    """Whom."""
    damage: int
    """The hp that it took."""
    hp: int | None
    """What they have left. It is null in a match stored by release 0.1.0."""


class RoundEndEvent(Event, frozen=True, tag="roundEnd"):
    """A round is over."""

    winner_team: int | None
    """Null in a draw."""
    reason: str
    """`eliminated` or `timeout`."""


EVENTS = (CountdownEvent, RoundStartEvent, HitEvent, RoundEndEvent)


def public(current: Play, name: MapName) -> View:
    fighters = [
        ShownFighter(each.seat, each.team, position(each.pose), rotation(each.pose), each.hp, each.kills)
        for each in current.fighters
    ]
    return View(
        stage=current.stage,
        round=current.round,
        scores={team: current.score(team) for team in TEAMS},
        winners=tuple([each.winner_team for each in current.rounds]),
        fighters=tuple(fighters),
        map=shown_map(name),
    )


def with_trail(view: View, current: Play) -> View:
    return replace(
        view,
        trail=tuple(movement(current, sample) for sample in current.trail.samples),
        shots=tuple(fired(current, tracer) for tracer in current.trail.tracers),
    )


def movement(current: Play, sample: Sample) -> Movement:
    fighters = [
        FighterPose(fighter.seat, Position(x=pose.x, z=pose.z), Rotation(y=pose.heading))
        for fighter, pose in zip(current.fighters, sample.poses, strict=True)
    ]
    return Movement(sample.at, tuple(fighters))


def fired(current: Play, tracer: Tracer) -> Fired:
    seat = current.fighters[tracer.fighter].seat
    return Fired(tracer.at, seat, position(tracer.origin), position(tracer.end))


def event(fact: Fact) -> Event | None:
    match fact:
        case play.Hit():
            return HitEvent(fact.shooter, fact.target, fact.damage, fact.hp)
        case play.RoundPrepared(number):
            return CountdownEvent(None, number)
        case play.RoundStarted():
            return RoundStartEvent(None)
        case play.RoundEnded(winner, reason):
            return RoundEndEvent(None, winner, reason)
    return None


@cache
def shown_map(name: MapName) -> ShownMap:
    walls = tuple(Rectangle(*astuple(wall)) for wall in MAPS[name].walls)
    spawns = tuple(Spawn(team, position(spawn)) for team in TEAMS for spawn in SPAWNS[team])
    return ShownMap(name, Rectangle(*astuple(BOUNDS)), walls, spawns)
