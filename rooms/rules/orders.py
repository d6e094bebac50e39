"""Decide an order: who may do what, and when."""

from random import Random

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Closure, Departure
from gamehall.game import AnyGame, TurnGame
from gamehall.moves import Command, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat, Settings, Table
from rooms.rules import commands
from rooms.rules.draft import Draft
from rooms.rules.ids import new_id

BOT_NAMES = ("Ada", "Bix", "Cleo", "Dot", "Echo", "Fig", "Gus", "Hex", "Ivy", "Juno")


def open_room(
    game: AnyGame,
    settings: Settings,
    options: object,
    host: Seat,
    *,
    now: int,
    rng: Random,
    request_id: str | None = None,
) -> Draft:
    draft = Draft(game, Table(new_id(rng), settings, options), now, rng)
    draft.sender, draft.request_id = host.id, request_id
    draft.add(facts.Opened(settings, options))
    _join(draft, host)
    return draft


def is_repeat(table: AnyTable, order: Order) -> bool:
    return order.seat is not None and order.request_id in table.receipts.get(order.seat, ())


def decide(draft: Draft, order: Order) -> None:
    """Add the order's facts and their consequences to the draft, or refuse it."""
    if draft.table.closed:
        raise Refusal("room_not_found", "room not found")
    draft.sender, draft.request_id, draft.forward_id = order.seat, order.request_id, order.forward_id
    if order.seat is None:
        _from_outside(draft, order.command)
    elif isinstance(order.command, Move):  # the server moves for leavers too, who have no seat
        _move(draft, order.seat, order.command, order.version)
    elif sender := draft.table.seat(order.seat):
        _from_member(draft, sender, order.command)
    else:
        raise Refusal("not_member", "you are not in this room")
    draft.settle()


def _move(draft: Draft, seat: str, move: Move, version: int | None) -> None:
    table, game = draft.table, draft.game
    if not table.playing:
        raise Refusal("wrong_state", "no game is running")
    if isinstance(game, TurnGame):
        if version is not None and not table.current.turn_version <= version <= table.version:
            raise Refusal("stale_version", "the turn has moved on")
        turn = game.turn(table.current.play)
        if turn is None or turn.seat != seat:
            raise Refusal("not_your_turn", "it is not your turn")
    draft.extend(game.decide(table, seat, move, draft.now, draft.rng))


def _from_outside(draft: Draft, command: Command) -> None:  # noqa: C901 (one case a command)
    table = draft.table
    match command:
        case commands.Look():
            pass
        case commands.Join(seat):
            if seat.user_id is None or table.seat_of(seat.user_id) is None:
                _join(draft, seat)
        case commands.TakeOver(target, seat):
            _take_over(draft, _member(table, target), seat)
        case commands.Remove(target, reason):
            draft.unseat(_member(table, target), reason)
        case commands.Mute(target, muted):
            draft.add(facts.Muted(_member(table, target).id, muted))
        case commands.Forget(seats, opened_room):
            draft.add(facts.Forgotten(seats, opened_room))
        case commands.Interrupt(match_id):
            if not table.playing or table.current.id != match_id:
                raise Refusal("wrong_state", "no game is running")
            draft.interrupt()
        case commands.Close():
            draft.close(Closure.ADMIN)
        case _:
            raise Refusal("not_member", "you are not in this room")


def _from_member(draft: Draft, sender: Seat, command: Command) -> None:
    table = draft.table
    match command:
        case commands.Look():
            pass
        case commands.Leave():
            draft.unseat(sender, Departure.LEFT)
        case commands.Chat(text):
            if sender.muted:
                raise Refusal("muted", "an admin has muted you")
            draft.add(facts.Chatted(sender.id, sender.name, text))
        case commands.Ready(True) if table.playing and table.settings.auto_start:
            pass  # the game started without asking, so a client's usual first word is no mistake
        case commands.Ready(ready):
            _between_games(table)
            draft.add(facts.Readied(sender.id, ready))
        case commands.Kick(target) if sender.id != table.host:
            _remove_absentee(draft, table.seat(target))
        case _:
            _as_host(table, sender)
            _from_host(draft, sender, command)


def _from_host(draft: Draft, host: Seat, command: Command) -> None:
    table = draft.table
    _between_games(table)
    match command:
        case commands.Kick(target):
            if target == host.id:
                raise Refusal("invalid_message", "you cannot kick yourself")
            draft.unseat(_member(table, target), Departure.KICKED)
        case commands.Transfer(target):
            if _member(table, target).is_bot:
                raise Refusal("invalid_message", "a bot cannot be the host")
            draft.add(facts.HostChanged(target))
        case commands.Assign(target, team):
            _assign(draft, _member(table, target), team)
        case commands.AddBot():
            _add_bot(draft)
        case commands.Start():
            if len(table.seats) < (least := table.settings.min_players):
                raise Refusal("too_few_players", "the game needs at least %(least)s players", least=least)
            draft.start()
        case _:
            raise TypeError(f"no seat may send {type(command).__name__}")


def _join(draft: Draft, seat: Seat) -> None:
    table, teams = draft.table, draft.game.teams
    if seat.user_id in table.kicked:
        raise Refusal("kicked", "you were kicked from this room")
    _between_games(table)
    if not table.has_vacancy:
        raise Refusal("room_full", "room is full")
    draft.add(facts.Joined(seat if seat.is_bot else replace(seat, away_since=draft.now)))
    if teams and table.settings.auto_start:
        smallest = min(teams, key=lambda team: sum(each.team == team for each in table.seats))
        draft.add(facts.Assigned(seat.id, smallest))


def _take_over(draft: Draft, previous: Seat, seat: Seat) -> None:
    _between_games(draft.table)
    if previous.online:
        raise Refusal("name_taken", "somebody else is using this name")
    draft.add(facts.TookOver(previous.id, replace(seat, away_since=draft.now, team=previous.team)))


def _add_bot(draft: Draft) -> None:
    if not draft.game.has_bots:
        raise Refusal("wrong_state", "this room's game is hosted elsewhere")
    taken = {seat.name for seat in draft.table.seats}
    name = draft.rng.choice([name for name in BOT_NAMES if name not in taken] or BOT_NAMES)
    seat_id = new_id(draft.rng)
    # No username may hold a tilde, so a bot never shares one with a person.
    _join(draft, Seat(seat_id, f"bot~{seat_id[:6]}", name, ready=True))


def _remove_absentee(draft: Draft, target: Seat | None) -> None:
    if target is None or not target.absent or target.id == draft.table.host:
        raise Refusal("not_host", "only the host may do that")
    _between_games(draft.table)
    draft.unseat(target, Departure.AWAY)


def _assign(draft: Draft, seat: Seat, team: int | None) -> None:
    teams, table = draft.game.teams, draft.table
    if team is not None:
        if team not in teams:
            raise Refusal("invalid_team", "there is no such team")
        others = sum(each.team == team and each.id != seat.id for each in table.seats)
        if others >= table.settings.max_players // len(teams):
            raise Refusal("team_full", "that team is full")
    draft.add(facts.Assigned(seat.id, team))


def _member(table: AnyTable, seat_id: str) -> Seat:
    if (seat := table.seat(seat_id)) is None:
        raise Refusal("no_such_player", "that player is not in this room")
    return seat


def _as_host(table: AnyTable, sender: Seat) -> None:
    if sender.id != table.host:
        raise Refusal("not_host", "only the host may do that")


def _between_games(table: AnyTable) -> None:
    if table.playing:
        raise Refusal("game_in_progress", "a game is in progress")
