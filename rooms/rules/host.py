"""What only a room's host may do, between games."""

from msgspec.structs import replace

from gamehall import facts, wire
from gamehall.facts import Departure
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms.rules import commands, watchers
from rooms.rules.draft import Draft


def _require_the_right(table: AnyTable, host: Seat, command: Command) -> None:
    if host.id != table.host:
        raise Refusal("not_host", "only the host may do that")
    between_games(table)
    if table.settings.practice and not isinstance(command, commands.Start):
        raise Refusal("wrong_state", "a practice table keeps its bots and its options")


def decide(draft: Draft, host: Seat, command: Command) -> None:
    table = draft.table
    _require_the_right(table, host, command)
    match command:
        case commands.Kick(target):
            _kick(draft, host, member(table, target))
        case commands.Readmit(target):
            _readmit(draft, target)
        case commands.Transfer(target):
            if member(table, target).is_bot:
                raise Refusal("invalid_message", "a bot cannot be the host")
            draft.add(facts.HostChanged(target))
        case commands.Assign(target, team):
            _assign(draft, member(table, target), team)
        case commands.AddBot():
            join(draft, draft.new_bot())
        case commands.Configure():
            _configure(draft, command)
        case commands.Start():
            _start(draft, host)
        case _:
            raise TypeError(f"no seat may send {type(command).__name__}")


def join(draft: Draft, seat: Seat) -> None:
    table = draft.table
    if seat.user_id in table.kicked:
        raise Refusal("kicked", "you were kicked from this room")
    if table.settings.party:
        raise Refusal("room_full", "the seats at this table are reserved")
    between_games(table)
    if not table.has_vacancy:
        raise Refusal("room_full", "room is full")
    draft.seat(seat)


def member(table: AnyTable, seat_id: str) -> Seat:
    if (seat := table.seat(seat_id)) is None:
        raise Refusal("no_such_player", "that player is not in this room")
    return seat


def between_games(table: AnyTable) -> None:
    if table.playing:
        raise Refusal("game_in_progress", "a game is in progress")


def _kick(draft: Draft, host: Seat, target: Seat) -> None:
    if target.id == host.id:
        raise Refusal("invalid_message", "you cannot kick yourself")
    draft.unseat(target, Departure.AWAY if target.absent else Departure.KICKED)


def _readmit(draft: Draft, target: str) -> None:
    if all(seat.id != target for seat in draft.table.kicked_seats):
        raise Refusal("no_such_player", "that player was not kicked from this room")
    draft.add(facts.Readmitted(target))


def _assign(draft: Draft, seat: Seat, team: int | None) -> None:
    teams, table = draft.game.teams, draft.table
    if team is not None:
        if team not in teams:
            raise Refusal("invalid_team", "there is no such team")
        others = sum(each.team == team and each.id != seat.id for each in table.seats)
        if others >= table.settings.max_players // len(teams):
            raise Refusal("team_full", "that team is full")
    draft.add(facts.Assigned(seat.id, team))


def _configure(draft: Draft, asked: commands.Configure) -> None:
    table, settings = draft.table, draft.table.settings
    # A bound that was not asked for gives way to the one that was.
    most = asked.max_players or max(settings.max_players, asked.min_players or 0)
    least = asked.min_players or min(settings.min_players, most)
    size, options = draft.game.configure(wire.asked_options(table.options) | asked.options, least, most)
    if size.most < len(table.seats):
        raise Refusal(
            "invalid_message",
            "maxPlayers must not be below the %(seated)s who are seated",
            seated=len(table.seats),
        )
    draft.password_hash = asked.password_hash
    settings = replace(
        settings,
        name=asked.name or settings.name,
        locked=settings.locked if asked.password_hash is None else bool(asked.password_hash),
        min_players=size.least,
        max_players=size.most,
    )
    draft.add(facts.Configured(settings, options))


def _start(draft: Draft, host: Seat) -> None:
    """Nobody is dealt in who has been away for the grace period, since they would lose by it."""
    for seat in draft.table.seats:
        if seat.id == host.id:
            continue
        if seat.absent and not draft.game.teams:
            draft.unseat(seat, Departure.AWAY)
        elif draft.game.starts_when_ready and not seat.ready:
            watchers.stand(draft, seat)
    if len(draft.table.seats) < (least := draft.table.settings.min_players):
        raise Refusal("too_few_players", "the game needs at least %(least)s players", least=least)
    draft.start()
