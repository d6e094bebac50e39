"""Decide an order: who may do what, and when."""

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Departure
from gamehall.game import TurnGame
from gamehall.moves import Command, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat, Watcher
from rooms.rules import commands, groups, host, suspension, watchers
from rooms.rules.draft import Draft
from rooms.rules.host import between_games, member


def is_repeat(table: AnyTable, order: Order) -> bool:
    return order.seat is not None and order.request_id in table.receipts.get(order.seat, ())


def decide(draft: Draft, order: Order) -> None:
    """Add the order's facts and their consequences to the draft, or refuse it.

    A watcher's order has their id as its seat.
    """
    if draft.table.closed:
        raise Refusal("room_not_found", "room not found")
    if suspension.is_suspended(draft.game, draft.table) and not suspension.allows(draft.table, order.command):
        raise suspension.game_unavailable()
    draft.sender, draft.request_id, draft.forward_id = order.seat, order.request_id, order.forward_id
    if order.seat is None:
        _from_outside(draft, order.command)
    elif isinstance(order.command, Move):  # the server moves for leavers too, who have no seat
        _move(draft, order.seat, order.command, order)
    elif sender := draft.table.seat(order.seat):
        _from_member(draft, sender, order.command)
    elif watcher := draft.table.watcher(order.seat):
        _from_watcher(draft, watcher, order.command)
    else:
        raise _not_member()
    draft.settle()


def _move(draft: Draft, seat_id: str, move: Move, order: Order) -> None:
    table, game = draft.table, draft.game
    if not table.playing:
        raise Refusal("wrong_state", "no game is running")
    if isinstance(game, TurnGame):
        if order.version is not None and not table.current.turn_version <= order.version <= table.version:
            raise Refusal("stale_version", "the turn has moved on")
        if seat_id not in game.to_move(table) or (order.auto and not table.on_autopilot(seat_id)):
            raise Refusal("not_your_turn", "it is not your turn")
        seat = table.seat(seat_id)
        if order.auto and not (seat and seat.is_bot):
            draft.add(facts.PlayedFor(seat_id))
        elif seat and seat.delegated:
            draft.add(facts.Delegated(seat_id, False))
    elif table.watcher(seat_id):
        raise _not_member()
    draft.extend(game.decide(table, seat_id, move, draft.now, draft.rng))


def _from_outside(draft: Draft, command: Command) -> None:  # noqa: C901 (one case a command)
    table = draft.table
    match command:
        case commands.Look():
            pass
        case commands.Join(seat):
            if seat.user_id is None or table.seat_of(seat.user_id) is None:
                host.join(draft, seat)
        case commands.TakeOver(target, seat):
            _take_over(draft, member(table, target), seat)
        case commands.Remove(target, reason):
            draft.unseat(member(table, target), reason)
        case commands.Mute(target, muted):
            watcher = table.watcher(target)
            draft.add(
                facts.Watched(replace(watcher, muted=muted))
                if watcher
                else facts.Muted(member(table, target).id, muted)
            )
        case commands.Forget(seats, opened_room):
            draft.add(facts.Forgotten(seats, opened_room))
        case commands.Interrupt(match_id):
            if not table.playing or table.current.id != match_id:
                raise Refusal("wrong_state", "no game is running")
            draft.interrupt()
        case commands.Close(reason):
            draft.close(reason)
        case _:
            raise _not_member()


def _from_member(draft: Draft, sender: Seat, command: Command) -> None:
    table = draft.table
    match command:
        case commands.Look():
            pass
        case commands.Leave():
            draft.unseat(sender, Departure.LEFT)
        case commands.Stand():
            _stand(draft, sender)
        case commands.Chat(text):
            _chat(draft, sender, text)
        case commands.Ready(ready):
            _ready(draft, sender, ready)
        case commands.Delegate(delegated):
            _delegate(draft, sender, delegated)
        case commands.AskToSit():
            raise Refusal("wrong_state", "only a watcher can ask for a seat")
        case commands.Kick(target) if sender.id != table.host:
            _remove_absentee(draft, table.seat(target))
        case _:
            host.decide(draft, sender, command)


def _from_watcher(draft: Draft, watcher: Watcher, command: Command) -> None:
    match command:
        case commands.Look():
            pass
        case commands.Leave():
            draft.add(facts.Unwatched(watcher.id))
        case commands.AskToSit(wanted):
            watchers.ask_to_sit(draft, watcher, wanted)
        case commands.Chat(text):
            _chat(draft, watcher, text)
        case _:
            raise _not_member()


def _chat(draft: Draft, speaker: Seat | Watcher, text: str) -> None:
    groups.require_voice(speaker.user_id, is_muted=speaker.muted)
    watches = isinstance(speaker, Watcher)
    aside = watches and draft.table.playing
    draft.add(facts.Chatted(speaker.id, speaker.name, text, speaker.username, watches, aside))


def _ready(draft: Draft, seat: Seat, ready: bool) -> None:
    table = draft.table
    if ready and table.playing and table.settings.auto_start:
        return  # the game started by itself, and clients send `ready` on entering all the same
    between_games(table)
    if table.settings.party and table.games_started:
        raise Refusal("wrong_state", "a party's table plays one game: wait for the next round")
    draft.add(facts.Readied(seat.id, ready))
    if draft.why_no_game and draft.wants_to_start:
        draft.start()  # it raises that refusal, which tells the sender why no game starts


def _stand(draft: Draft, seat: Seat) -> None:
    between_games(draft.table)
    if draft.table.settings.is_duplicate:
        raise Refusal("duplicate_round", "nobody stands up to watch in a duplicate round")
    if len(draft.table.humans) == 1:
        raise Refusal("wrong_state", "the room would close with nobody seated: leave it instead")
    watchers.stand(draft, seat)


def _delegate(draft: Draft, seat: Seat, delegated: bool) -> None:
    table = draft.table
    if not table.playing or not isinstance(draft.game, TurnGame):
        raise Refusal("wrong_state", "no game is running")
    if delegated and table.settings.is_duplicate:
        raise Refusal("duplicate_round", "the bot does not play for anybody in a duplicate round")
    if delegated and table.current.rated:
        raise Refusal("rated_game", "the bot does not play for anybody in a rated game")
    draft.add(facts.Delegated(seat.id, delegated))


def _take_over(draft: Draft, previous: Seat, seat: Seat) -> None:
    between_games(draft.table)
    if previous.online:
        raise _name_taken()
    if previous.id == draft.table.host:  # a name is no proof, so it never brings the host's rights
        others = [each for each in draft.table.humans if each.id != previous.id]
        if not others:
            raise _name_taken()
        draft.add(facts.HostChanged(max(others, key=lambda each: each.online).id))
    draft.add(facts.TookOver(previous.id, replace(seat, away_since=draft.now, team=previous.team)))


def _remove_absentee(draft: Draft, target: Seat | None) -> None:
    if target is None or not target.absent or draft.table.host in (None, target.id):
        raise Refusal("not_host", "only the host may do that")
    between_games(draft.table)
    draft.unseat(target, Departure.AWAY)


def _name_taken() -> Refusal:
    return Refusal("name_taken", "somebody else is using this name")


def _not_member() -> Refusal:
    return Refusal("not_member", "you are not in this room")
