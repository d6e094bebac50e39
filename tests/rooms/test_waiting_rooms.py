"""Who may sit, who is host, and what time does to a room, on the pure rules."""

import pytest

from cards.doudizhu.game import GAME
from gamehall import facts
from gamehall.facts import Closure, Departure
from gamehall.moves import Order
from gamehall.refusal import Refusal
from gamehall.table import INTERRUPTED, Phase
from gamehall.testing.sitting import Sitting
from rooms.rules import commands, orders
from rooms.rules.plain import PLAIN


def refusal_of(sitting, seat, command):
    before = sitting.table
    with pytest.raises(Refusal) as refused:
        sitting.send(seat, command)
    assert sitting.table is before
    return refused.value.code


def playing(*names, **options):
    sitting = Sitting(GAME, *names, **options)
    for name in names:
        sitting.send(name, commands.Ready(True))
    return sitting


def names(sitting):
    return [seat.id for seat in sitting.table.seats]


def test_a_full_room_and_a_running_game_turn_newcomers_away():
    with pytest.raises(Refusal, match="room is full"):
        Sitting(GAME, "ann", "bob", "cy", most=2)
    with pytest.raises(Refusal, match="in progress"):
        playing("ann", "bob").join("cy")


def test_a_member_who_joins_again_changes_nothing_even_in_mid_game():
    assert playing("ann", "bob").join("bob") == []


def test_the_longest_seated_human_follows_the_host():
    sitting = Sitting(GAME, "ann")
    sitting.send("ann", commands.AddBot())
    sitting.join("bob")
    sitting.join("cy")
    sitting.send("ann", commands.Leave())
    assert sitting.table.host == "bob"


def test_a_room_with_only_bots_left_closes():
    sitting = Sitting(GAME, "ann")
    sitting.send("ann", commands.AddBot())
    assert sitting.send("ann", commands.Leave())[-1] == facts.Closed(Closure.EMPTY)
    assert refusal_of(sitting, None, commands.Look()) == "room_not_found"


def test_a_kicked_user_cannot_come_back():
    sitting = Sitting(GAME, "ann", "bob")
    assert refusal_of(sitting, "bob", commands.Kick("ann")) == "not_host"
    sitting.send("ann", commands.Kick("bob"))
    with pytest.raises(Refusal, match="kicked"):
        sitting.join("bob")


def test_kicks_and_bots_wait_for_the_game_to_end():
    sitting = playing("ann", "bob")
    assert refusal_of(sitting, "ann", commands.Kick("bob")) == "game_in_progress"
    assert refusal_of(sitting, "ann", commands.AddBot()) == "game_in_progress"


def test_a_drop_makes_a_player_unready_and_holds_the_seat_for_ten_graces():
    sitting = Sitting(GAME, "ann", "bob")
    sitting.send("bob", commands.Ready(True))
    sitting.drop("bob")
    assert not sitting.table.seat("bob").ready
    sitting.wait(599)
    assert names(sitting) == ["ann", "bob"]
    assert sitting.wait(1)[0].reason is Departure.AWAY
    assert names(sitting) == ["ann"]


def test_after_one_grace_anyone_may_remove_an_absentee_and_a_present_player_is_host():
    sitting = Sitting(GAME, "ann", "bob", "cy")
    sitting.drop("ann", "cy")
    sitting.wait(59)
    assert refusal_of(sitting, "bob", commands.Kick("cy")) == "not_host"
    sitting.wait(1)
    assert sitting.table.host == "bob"
    sitting.send("bob", commands.Kick("cy"))
    assert names(sitting) == ["ann", "bob"]
    sitting.join("cy")
    assert names(sitting) == ["ann", "bob", "cy"]


def test_removing_the_last_unready_player_starts_the_game():
    sitting = Sitting(GAME, "ann", "bob", "cy")
    sitting.send("ann", commands.Ready(True))
    sitting.send("bob", commands.Ready(True))
    sitting.send("ann", commands.Kick("cy"))
    assert sitting.table.playing


def test_the_game_waits_for_its_fewest_players():
    sitting = Sitting(GAME, "ann", "bob", least=3)
    sitting.send("ann", commands.Ready(True))
    sitting.send("bob", commands.Ready(True))
    assert sitting.table.phase is Phase.WAITING


def test_an_abandoned_game_is_interrupted_and_its_room_closes():
    sitting = playing("ann", "bob", turnSeconds=0)
    sitting.drop("ann")
    sitting.wait(30)
    sitting.drop("bob")
    sitting.wait(59)
    assert sitting.table.playing
    assert sitting.table.on_autopilot("ann")
    sitting.wait(1)
    assert sitting.table.current.result.reason == INTERRUPTED
    assert sitting.table.current.result.winners == ()
    sitting.wait(600)
    assert sitting.table.closed
    assert sitting.wait(10_000) == []


def test_a_returning_player_takes_their_seat_back_from_the_server():
    sitting = playing("ann", "bob", turnSeconds=0)
    sitting.drop("ann")
    sitting.wait(3600)
    assert sitting.connect("ann") == [facts.Connected("ann", returned=True)]
    assert not sitting.table.on_autopilot("ann")


def test_an_outage_costs_nobody_their_turn_or_their_grace():
    sitting = playing("ann", "bob")
    sitting.drop("bob")
    sitting.wait(59)
    sitting.crash(seconds=3600)
    assert sitting.wait(59) == []
    assert GAME.deadline(sitting.table) == sitting.now + 1000


def test_a_room_that_starts_by_itself_waits_until_everyone_is_connected():
    sitting = Sitting(GAME, "ann", most=2, auto_start=True)
    sitting.join("bob", connect=False)
    assert not sitting.table.playing
    sitting.connect("bob")
    assert sitting.table.playing
    assert sitting.send("bob", commands.Ready(True)) == []


def test_each_seat_keeps_its_last_64_requests_through_a_crash():
    sitting = Sitting(PLAIN, "ann", "bob")
    for number in range(65):
        sitting.send("ann", commands.Chat("hi"), request_id=f"r{number}")
    sitting.crash(seconds=1)

    def remembered(seat, request_id):
        return orders.is_repeat(sitting.table, Order(commands.Chat("hi"), seat, request_id))

    assert [remembered("ann", each) for each in ("r0", "r1", "r64")] == [False, True, True]
    assert not remembered("bob", "r64")


def test_a_muted_player_cannot_chat():
    sitting = Sitting(PLAIN, "ann")
    sitting.send(None, commands.Mute("ann", muted=True))
    assert refusal_of(sitting, "ann", commands.Chat("hi")) == "muted"


def test_closing_a_room_in_mid_game_gives_its_match_a_result():
    sitting = playing("ann", "bob")
    ended, closed = sitting.send(None, commands.Close())
    assert (ended.result.reason, closed.reason) == (INTERRUPTED, Closure.ADMIN)
