"""Build the native `state` from a table. Everything starts from what a watcher may see."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gamehall import wire
from gamehall.game import AnyGame, RealtimeGame, TurnGame
from gamehall.table import AnyTable, Phase, Seat
from rooms.rules import results
from rooms.rules.policy import policy_of
from rooms.rules.suspension import is_suspended
from rooms.sockets.state_types import (
    Person,
    PhaseName,
    ResultState,
    RoomState,
    SeatState,
    StandingState,
    State,
    WatcherState,
    You,
)

WATCHING = You(None, wants_seat=False)

_PHASES: dict[Phase, PhaseName] = {Phase.WAITING: "waiting", Phase.PLAYING: "playing", Phase.ENDED: "ended"}


def public(
    game: AnyGame, table: AnyTable, events: Sequence[dict[str, Any]], now: int, room: RoomState | None = None
) -> State:
    """The state as a watcher gets it. ``room`` is `room_of` this table, for a caller who has it already."""
    playing = table.playing
    to_move = game.to_move(table) if isinstance(game, TurnGame) else ()
    is_paused = game.is_card_game and not to_move  # a client would show the pause's end as a turn's clock
    return State(
        version=table.version,
        server_time=now,
        room=room or room_of(game, table),
        you=WATCHING,
        to_move=to_move,
        deadline=game.deadline(table) if playing and not is_paused else None,
        view=game.view(table) if table.match else None,
        events=list(events),
        result=None if playing else _result(table),
    )


def for_seat(game: AnyGame, table: AnyTable, shared: State, seat: str) -> State:
    """The public state, with what this seat alone may see."""
    view = shared.view
    if table.match and seat in [each.id for each in table.match.players]:
        view = game.own_view(view, table, seat)
    return replace(shared, you=You(seat, wants_seat=False), view=view)


def for_waiting(shared: State) -> State:
    """The public state, for a watcher who has asked for a seat."""
    return replace(shared, you=You(None, wants_seat=True))


def room_of(game: AnyGame, table: AnyTable) -> RoomState:
    settings, is_fresh = table.settings, not table.games_started
    waits_for_game = is_suspended(game, table)
    return RoomState(
        room_id=table.id,
        game_id=settings.game_id,
        room_name=settings.name,
        invite_code=settings.invite_code,
        is_locked=settings.locked,
        phase=_PHASES[table.phase],
        host_seat=table.host,
        min_players=settings.min_players,
        max_players=settings.max_players,
        # Only the game knows which of its options hold cards.
        options={} if waits_for_game else wire.shown_options(game, table.options),
        rated=table.current.rated if table.playing else game.has_bots and results.is_rated(game, table),
        seats=[_seat(table, seat, isinstance(game, TurnGame)) for seat in _listed_seats(table)],
        watchers=[
            WatcherState(each.username or None, each.name or None, bool(each.asked_at))
            for each in table.watchers
        ],
        kicked=[Person(seat.id, seat.username, seat.name) for seat in table.kicked_seats],
        party_id=settings.party or None,
        is_duplicate=settings.is_duplicate,
        starts_when_ready=game.starts_when_ready,
        is_realtime=isinstance(game, RealtimeGame),
        teams=game.teams,
        games_started=table.games_started,
        closes_with_host=is_fresh and policy_of(game).closes_with_host and table.host is not None,
        is_suspended=waits_for_game,
        starts_by=table.waiting_since + settings.wait_ms if is_fresh and settings.wait_ms else None,
    )


def _listed_seats(table: AnyTable) -> Sequence[Seat]:
    """While a match is on show nobody joins, so its players are all the seats, and its leavers."""
    if table.phase is Phase.WAITING:
        return table.seats
    players = {seat.id: seat for seat in table.current.players}
    return list((players | {seat.id: seat for seat in table.seats}).values())


def _seat(table: AnyTable, seat: Seat, has_autoplay: bool) -> SeatState:
    has_left = table.seat(seat.id) is None
    return SeatState(
        seat=seat.id,
        username=seat.username,
        name=seat.name,
        team=seat.team,
        is_bot=seat.is_bot,
        is_program=seat.is_program,
        is_online=seat.online and not has_left,
        is_absent=seat.absent and not has_left,
        is_ready=seat.ready and not has_left,
        is_autoplay=has_autoplay and table.playing and not seat.is_bot and table.on_autopilot(seat.id),
        has_left=has_left,
        wins=seat.wins,
        score=seat.score,
    )


def _result(table: AnyTable) -> ResultState | None:
    if table.match is None or (result := table.match.result) is None:
        return None
    players = {seat.id: seat for seat in table.match.players}
    standings = [
        StandingState(
            seat=each.seat,
            username=players[each.seat].username,
            name=players[each.seat].name,
            won=each.is_win,
            side=each.side,
            score=each.score,
            rank=each.rank,
            left=each.left,
            stats=each.stats,
        )
        for each in result.standings
    ]
    return ResultState(table.match.id, result.reason, result.winner_team, standings)
