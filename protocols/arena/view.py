"""An arena table as the protocol shows it. Nothing in the arena is hidden, so everyone gets the same."""

from functools import cache

import msgspec
from msgspec.structs import asdict, astuple, replace

from arena.game import GAME, stats
from arena.geometry import Pose
from arena.maps import BOUNDS, MAPS, SPAWNS, MapName
from arena.play import FULL_HP, TEAMS, Sample, Stage, Tracer
from arena.rules import ArenaTable
from gamehall.table import Seat
from protocols.arena import protocol
from protocols.arena.protocol import Player, Position, Rectangle, Rotation, Snapshot, Stats, Team

_SIDELINE = Pose(0, 0)


def snapshot(table: ArenaTable, now: int) -> Snapshot:
    match = table.match
    state = Snapshot(
        state=match.play.stage if match else Stage.MATCH_STARTING,
        players=players(table, now),
        teams=teams(table),
        rounds=[
            protocol.Round(each.number, each.winner_team, each.reason)
            for each in (match.play.rounds if match else ())
        ],
        creator_username=next((seat.username for seat in members(table) if seat.id == table.host), None),
        deadline=GAME.deadline(table),
        options=table.options,
        map=_map(table.options.map),
        version=table.version,
        auto_start=table.settings.auto_start,
    )
    if match and match.result:
        return replace(state, winner_team_id=match.result.winner_team, reason=match.result.reason)
    return state


def frame(table: ArenaTable) -> protocol.Frame:
    """A step of a finished match's replay."""
    state, trail = snapshot(table, table.changed_at), table.current.play.trail
    is_first = table.version == table.current.turn_version
    return protocol.Frame(
        state=state.state,
        round_number=round_number(table),
        deadline=state.deadline,
        players=state.players,
        teams=state.teams,
        rounds=state.rounds,
        winner_team_id=state.winner_team_id,
        reason=state.reason,
        options=state.options if is_first else msgspec.UNSET,
        map=state.map if is_first else msgspec.UNSET,
        trail=[protocol.Moment(world(table, sample).players, sample.at) for sample in trail.samples],
        shots=[protocol.Shot(**asdict(fired(table, tracer)), at=tracer.at) for tracer in trail.tracers],
    )


def round_number(table: ArenaTable) -> int:
    return table.match.play.round if table.match else 0


def members(table: ArenaTable) -> tuple[Seat, ...]:
    """Those in the lobby, or everyone who was there at the launch."""
    return table.match.players if table.match else table.seats


def username(table: ArenaTable, seat_id: str) -> str:
    return next(seat.username for seat in members(table) if seat.id == seat_id)


def players(table: ArenaTable, now: int) -> list[Player]:
    return [_player(table, member, now) for member in members(table)]


def teams(table: ArenaTable) -> list[Team]:
    lined_up = replace(table, seats=members(table))
    return [
        Team(
            team,
            protocol.COLORS[team],
            [seat.username for seat in lined_up.team(team)],
            table.match.play.score(team) if table.match else 0,
        )
        for team in TEAMS
    ]


def world(table: ArenaTable, sample: Sample) -> protocol.World:
    match = table.current
    poses = {fighter.seat: pose for fighter, pose in zip(match.play.fighters, sample.poses, strict=True)}
    return protocol.World(
        [
            protocol.Whereabouts(seat.username, position(poses[seat.id]), Rotation(y=poses[seat.id].heading))
            for seat in match.players
        ]
    )


def fired(table: ArenaTable, tracer: Tracer) -> protocol.Fired:
    shooter = username(table, table.current.play.fighters[tracer.fighter].seat)
    return protocol.Fired(shooter, position(tracer.origin), position(tracer.end))


def position(pose: Pose) -> Position:
    return Position(x=pose.x, z=pose.z)


def _player(table: ArenaTable, member: Seat, now: int) -> Player:
    seat = table.seat(member.id)
    if table.match:
        fighter = table.match.play.fighter(member.id)
        pose, hp, tally = (
            fighter.pose,
            fighter.hp,
            msgspec.convert(stats(table.match.play, fighter, now), Stats),
        )
    else:
        pose = SPAWNS[member.team][table.team(member.team).index(member)] if member.team else _SIDELINE
        hp, tally = FULL_HP, Stats()
    return Player(
        username=member.username,
        position=position(pose),
        rotation=Rotation(y=pose.heading),
        team_id=member.team,
        hp=hp,
        name=member.name,
        connected=seat is not None and seat.online,
        stats=tally,
        is_bot=member.is_bot,
        is_absent=seat is not None and seat.absent,
        has_left=seat is None,
    )


@cache
def _map(name: MapName) -> protocol.MapView:
    return protocol.MapView(
        name,
        Rectangle(*astuple(BOUNDS)),
        [Rectangle(*astuple(wall)) for wall in MAPS[name].walls],
        [
            protocol.Spawn(team, position(spawn), Rotation(y=spawn.heading))
            for team in TEAMS
            for spawn in SPAWNS[team]
        ],
    )
