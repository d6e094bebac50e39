"""An arena table as the protocol shows it. Nothing in the arena is hidden, so everyone gets the same."""

from functools import cache

import msgspec
from msgspec.structs import asdict, replace

from arena.game import GAME, stats
from arena.geometry import Pose
from arena.gestures import Fired, Movement, position, rotation
from arena.maps import SPAWNS, MapName
from arena.play import FULL_HP, TEAMS, Stage
from arena.rules import ArenaTable
from arena.view import shown_map
from gamehall.table import Phase, Seat
from protocols.arena import protocol
from protocols.arena.protocol import Player, Snapshot, Stats, Team

_SIDELINE = Pose(0, 0)


def one_match(table: ArenaTable) -> ArenaTable:
    """This protocol knows one match a room, so a room that gathers for another is a new lobby."""
    return replace(table, match=None) if table.match and table.phase is Phase.WAITING else table


def snapshot(table: ArenaTable, now: int) -> Snapshot:
    table = one_match(table)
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
    state, shown = snapshot(table, table.changed_at), GAME.open_view(table)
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
        trail=[protocol.Moment(world(table, each).players, each.at) for each in shown.trail],
        shots=[protocol.Shot(**asdict(fired(table, each)), at=each.at) for each in shown.shots],
    )


def round_number(table: ArenaTable) -> int:
    return 0 if table.phase is Phase.WAITING else table.current.play.round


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


def world(table: ArenaTable, movement: Movement) -> protocol.World:
    places = {each.seat: each for each in movement.fighters}
    return protocol.World(
        [
            protocol.Whereabouts(seat.username, places[seat.id].position, places[seat.id].rotation)
            for seat in table.current.players
        ]
    )


def fired(table: ArenaTable, shot: Fired) -> protocol.Fired:
    return protocol.Fired(username(table, shot.seat), shot.origin, shot.end)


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
        rotation=rotation(pose),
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
        shown_map(name).bounds,
        list(shown_map(name).walls),
        [protocol.Spawn(team, position(spawn), rotation(spawn)) for team in TEAMS for spawn in SPAWNS[team]],
    )
