"""Hosts who go, kicks, watchers, changed options and reserved seats, through the pure rules."""

from random import Random

import pytest
from msgspec import Struct

from cards.doudizhu.game import GAME
from gamehall import Fact, JointTurn, Move, Refusal, Result, Size, Standing, TurnGame, facts, wire
from gamehall.moves import Order
from gamehall.table import Settings, Watcher
from gamehall.testing import Sitting, check_game
from rooms import catalog
from rooms.rules import clocks, opening, orders, watchers
from rooms.rules.commands import (
    AddBot,
    AskToSit,
    Chat,
    Configure,
    Delegate,
    Kick,
    Readmit,
    Ready,
    Stand,
    Start,
)
from rooms.rules.ids import watcher_id
from tests.harness.doudizhu import deal


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


def seated(sitting):
    return [seat.id for seat in sitting.table.seats]


def watch(sitting, name, user_id):
    watcher = Watcher(watcher_id(sitting.table.id, user_id), name, name, user_id)
    draft = sitting._draft()
    watchers.admit(draft, watcher, sockets=1, is_listed=True)
    sitting._adopt(draft)
    sitting.connect(watcher.id)
    return watcher.id


def reserved(game_id, *names, size, party=""):
    game = catalog.game_for(game_id)
    sitting = Sitting(game, names[0])
    settings = Settings(game.id, "Table", "ABCDEF", size, size, auto_start=True, wait_ms=30_000, party=party)
    seats = [sitting._seat(name) for name in names]
    sitting.entries, sitting.connected = [], set()
    sitting._adopt(
        opening.open_reserved(game, settings, sitting.table.options, seats, now=sitting.now, rng=Random(0))
    )
    return sitting


@pytest.mark.parametrize("game_id", ["doudizhu", "HOBULHO"])
def test_after_one_grace_period_a_present_player_is_host_and_starts_without_the_old_one(game_id):
    sitting = Sitting(catalog.game_for(game_id), "ana", "ben", "cho", "dev")
    sitting.drop("ana", "ben")
    sitting.wait(59)
    assert sitting.table.host == "ana"
    sitting.wait(1)
    assert sitting.table.host == "cho"

    sitting.send("dev", Ready(True))
    sitting.send("cho", Start())
    assert [seat.id for seat in sitting.table.current.players] == ["cho", "dev"]


def test_the_first_to_return_to_a_room_whose_host_is_away_takes_it_over():
    sitting = Sitting(GAME, "ana", "ben")
    sitting.drop("ana", "ben")
    sitting.wait(100)
    sitting.connect("ben")
    assert sitting.table.host == "ben"


def test_only_a_kick_bars_and_the_host_can_undo_it():
    sitting = Sitting(GAME, "ana", "ben", "cho")
    sitting.drop("ben")
    sitting.wait(60)
    sitting.send("ana", Kick("ben"))
    sitting.send("ana", Kick("cho"))
    sitting.join("ben")
    with refused("kicked"):
        sitting.join("cho")
    with refused("kicked"):
        watch(sitting, "cho", 3)

    sitting.send("ana", Readmit("cho"))
    sitting.join("cho")
    assert seated(sitting) == ["ana", "ben", "cho"]


def test_wins_stay_while_the_room_does():
    sitting = Sitting(GAME, "ana", "ben", deal=deal("3", "4")).begin()
    sitting.send("ana", next(iter(GAME.legal(sitting.table, "ana"))))
    sitting.leave("ana")
    sitting.join("ana")
    sitting.crash(1)
    assert sitting.table.seat("ana").wins == 1


def test_starting_without_the_slow_makes_them_watchers():
    sitting = Sitting(GAME, "ana", "ben", "cho")
    with refused("too_few_players"):
        sitting.send("ana", Start())
    sitting.send("ben", Ready(True))
    sitting.send("ana", Start())
    assert (seated(sitting), [each.name for each in sitting.table.watchers]) == (["ana", "ben"], ["cho"])


def test_a_request_is_remembered_after_standing_up_and_after_sitting_down_again():
    sitting = Sitting(GAME, "ana", "ben")
    sitting.send("ben", Stand(), request_id="up")
    assert orders.is_repeat(sitting.table, Order(Stand(), sitting.table.watchers[0].id, "up"))
    sitting.join("ben")
    assert orders.is_repeat(sitting.table, Order(Stand(), "ben", "up"))
    assert not sitting.table.watchers


def test_a_request_for_a_seat_outlives_a_reload_but_not_the_grace_period():
    sitting = Sitting(GAME, "ana", "ben", most=2)
    first, second = watch(sitting, "cho", 7), watch(sitting, "dev", 8)
    for watcher in (first, second):
        sitting.send(watcher, AskToSit(True))
    sitting.drop(first)
    sitting.connect(first)
    sitting.leave("ben")
    assert sitting.table.next_to_sit.name == "cho"

    sitting.drop(first)
    assert sitting.table.next_to_sit.name == "dev"
    sitting.wait(60)
    assert [each.name for each in sitting.table.watchers] == ["dev"]


def test_watchers_have_a_limit_which_keeps_out_nobody_who_returns():
    sitting = Sitting(GAME, "ana", "ben")
    for number in range(watchers.MOST_WATCHERS):
        watch(sitting, f"fan{number}", 100 + number)
    with refused("capacity"):
        watch(sitting, "late", 7)
    assert watch(sitting, "fan0", 100) == sitting.table.watchers[0].id
    with refused("capacity"):
        watchers.admit(
            sitting._draft(), Watcher("w", "", "", None), watchers.MOST_SOCKETS + 1, is_listed=False
        )


def test_a_watcher_s_line_is_an_aside_while_a_game_runs():
    sitting = Sitting(GAME, "ana", "ben")
    watcher = watch(sitting, "cho", 7)
    (before,) = sitting.send(watcher, Chat("hello"))
    (during,) = sitting.begin().send(watcher, Chat("play the two"))
    assert (before.aside, during.aside) == (False, True)


def test_configuring_keeps_what_was_not_named_and_turns_everybody_unready():
    sitting = Sitting(GAME, "ana", "ben", trios=True, handSize=8)
    sitting.send("ana", AddBot())
    sitting.send("ben", Ready(True))
    with refused("invalid_message"):
        sitting.send("ana", Configure(max_players=2))
    sitting.send("ana", Configure(password_hash="a secret hash", options={"turnSeconds": "15"}))
    sitting.crash(1)

    assert wire.shown_options(GAME, sitting.table.options) == {
        "turnSeconds": 15,
        "handSize": 8,
        "trios": True,
        "isSetUp": False,
    }
    assert [seat.ready for seat in sitting.table.seats] == [False, False, True]
    assert sitting.table.settings.locked
    assert "secret" not in repr(sitting.entries)


def test_moves_by_the_clock_or_for_a_person_are_marked():
    sitting = Sitting(GAME, "ana", "ben", deal=deal("3 4 5", "6 7 8")).begin()
    sitting.wait(60)
    sitting.send("ben", Delegate(True))
    sitting.send("ben", GAME.on_timeout(sitting.table, sitting.rng), auto=True)
    sitting.send("ana", GAME.on_timeout(sitting.table, sitting.rng))
    sitting.send("ben", GAME.on_timeout(sitting.table, sitting.rng))

    assert [event["auto"] for event in wire.events(GAME, sitting.entries)] == [True, True, False, False]
    assert not sitting.table.seat("ben").delegated


def test_reserved_seats_that_are_not_taken_close_the_room():
    sitting = reserved("doudizhu", "ana", "ben", size=2)
    sitting.connect("ana")
    assert sitting.wait(30) == [facts.Closed(facts.Closure.NO_SHOW)]


@pytest.mark.parametrize("game_id", [offer.game.id for offer in catalog.offers()])
def test_a_party_s_table_has_no_host_and_starts_without_the_missing(game_id):
    sitting = reserved(game_id, "ana", "ben", size=max(3, catalog.game_for(game_id).size.least), party="p")
    sitting.connect("ana")
    with refused("room_full"):
        sitting.join("eve")
    sitting.wait(29)
    sitting.crash(100)
    sitting.connect("ana")
    sitting.wait(29)
    assert not sitting.table.playing

    sitting.wait(1)
    assert (sitting.table.playing, sitting.table.host) == (True, None)
    assert (sitting.table.on_autopilot("ana"), sitting.table.on_autopilot("ben")) == (False, True)


def test_the_arena_goes_on_for_those_on_the_native_socket():
    arena = catalog.game_for("arena")
    sitting = Sitting(arena, "ana", "ben", roundsToWin=1, roundSeconds=1)
    draft = sitting._draft()
    clocks.note_presence(draft, {"ana", "ben"}, native={"ben"})
    sitting._adopt(draft)
    sitting.begin(bots=2).wait(60)

    assert (sitting.table.host, [seat.id for seat in sitting.table.humans]) == ("ben", ["ben"])
    assert sitting.table.current.id == sitting.table.id
    assert sitting.begin(bots=1).table.current.id != sitting.table.id


class Pick(Move, frozen=True):
    number: int


class Picked(Fact, frozen=True, tag="picked"):
    seat: str
    number: int


class Picks(Struct, frozen=True):
    numbers: dict[str, int]


class HighestPick(TurnGame):
    id, size, play_type, moves, facts = "pick", Size(2, 4), Picks, {"pick": Pick}, (Picked,)
    has_secrets = False

    def start(self, table, now, rng):
        return Picks({seat.id: 0 for seat in table.seats})

    def turn(self, play):
        return JointTurn(tuple(seat for seat, number in play.numbers.items() if not number), 0)

    def legal(self, table, seat):
        return [Pick(1), Pick(2)]

    def decide(self, table, seat, move, now, rng):
        return [Picked(seat, move.number)]

    def apply(self, play, fact, at):
        return Picks(play.numbers | {fact.seat: fact.number}) if isinstance(fact, Picked) else play

    def outcome(self, table, now):
        numbers = table.current.play.numbers
        standings = tuple(Standing(seat, number == 2) for seat, number in numbers.items())
        return Result("won", standings) if all(numbers.values()) else None


def test_several_seats_move_at_once_on_one_clock():
    game = HighestPick()
    sitting = Sitting(game, "ana", "ben", "cho", "dev", least=4).begin()
    seen = sitting.table.version
    sitting.wait(50)
    sitting.send("cho", Pick(2), version=seen)
    sitting.send("ana", Pick(2), version=seen)
    with refused("not_your_turn"):
        sitting.send("cho", Pick(1))
    assert game.to_move(sitting.table) == ("ben", "dev")

    late = [fact.seat for fact in sitting.wait(10) if isinstance(fact, facts.TimedOut)]
    assert (late, sitting.table.playing) == (["ben", "dev"], False)
    check_game(game, games=6)
