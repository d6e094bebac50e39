"""Moves are thought about before hints, and hints before reviews. A long queue means less thought."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from club.quickmatch import matchmaker, tickets
from gamehall.refusal import Refusal
from hosting.admission import Admission
from rooms import actions
from rooms.live import thinking
from rooms.live.blocking import query
from rooms.live.searches import SearchPool
from rooms.live.thinking import Kind, Thinker
from tests.harness.hall import Phone


class HeldPool:
    """One process, which finishes its work only when the test says so."""

    workers = 1

    def __init__(self, started):
        self._started = started
        self.running = []

    async def run(self, work):
        self._started.append(found := work())
        self.running.append(finished := asyncio.Event())
        await finished.wait()
        return found


class Desk:
    def __init__(self):
        self.now, self.started = 0, []
        self.bots, self.reviews = HeldPool(self.started), HeldPool(self.started)
        self.thinker = Thinker(lambda: self.now, self.bots, self.reviews)

    async def ask(self, kind, name, play=1, **how):
        """The job's answer is its name and the budget that it was given."""

        def prepare(budget):
            return lambda: (name, budget)

        table = SimpleNamespace(id=name, current=SimpleNamespace(play=play))
        asks = {
            "move": lambda: self.thinker.move(prepare),
            "hint": lambda: self.thinker.hint(table, "seat", prepare, **how),
            "review": lambda: self.thinker.review(prepare("all")),
        }
        task = asyncio.create_task(asks[kind]())
        await settle()
        return task

    async def finish(self):
        while running := self.bots.running or self.reviews.running:
            running.pop(0).set()
            await settle()
        return self.started


async def settle():
    for _ in range(4):
        await asyncio.sleep(0)


@pytest.fixture
def desk():
    return Desk()


async def test_moves_go_before_hints_and_hints_before_reviews(desk):
    for kind, name in [("move", "a"), ("review", "r"), ("hint", "h"), ("move", "b"), ("move", "c")]:
        await desk.ask(kind, name)
    assert await desk.finish() == [("a", 1), ("b", 1), ("c", 1), ("h", 1), ("r", "all")]


async def test_a_running_review_holds_up_no_move(desk):
    for kind, name in [("review", "r"), ("review", "s"), ("move", "a")]:
        await desk.ask(kind, name)
    desk.reviews.running.pop().set()
    await settle()
    assert desk.started == [("r", "all"), ("a", 1)]
    assert (await desk.finish())[2:] == [("s", "all")]


async def test_the_longer_the_queue_the_smaller_the_budget_but_every_move_is_answered(desk):
    moves = [await desk.ask("move", number) for number in range(301)]
    await desk.finish()
    assert [budget for _, budget in await asyncio.gather(*moves)] == (
        [1] + [0] * 276 + [0.25] * 12 + [0.5] * 6 + [1] * 6
    )


async def test_a_crowd_of_hints_thinks_less_and_weakens_no_move(desk):
    for number in range(40):
        await desk.ask("hint", number)
    await desk.ask("move", "a")
    assert (await desk.finish())[:3] == [(0, 1), ("a", 1), (1, 0)]


async def test_nothing_is_searched_while_somebody_has_waited_long(desk):
    await desk.ask("move", "slow")
    await desk.ask("hint", "h")
    desk.now += thinking.LATE_MS + 1
    await desk.ask("move", "b")
    assert await desk.finish() == [("slow", 1), ("b", 0), ("h", 0)]


async def test_hints_that_wait_only_for_each_other_weaken_no_move(desk):
    for number in range(20):
        await desk.ask("hint", number)
    desk.now += thinking.LATE_MS + 1
    desk.bots.running.pop().set()
    await settle()
    await desk.ask("move", "a")
    assert ("a", 1) in await desk.finish()


async def test_a_few_slow_bots_count_as_a_backlog_until_they_have_caught_up(desk):
    for number in range(4):
        await desk.ask("move", number)
    for _ in range(2):
        desk.now += 2000
        desk.bots.running.pop(0).set()
        await settle()
    assert (desk.thinker.move_budget, desk.thinker.backlog_ms) == (0, 2000)
    await desk.finish()
    assert (desk.thinker.move_budget, desk.thinker.backlog_ms) == (1, 0)


async def test_moves_that_waited_for_a_long_search_are_no_backlog_once_they_are_quick(desk):
    for number in range(4):
        await desk.ask("move", number)
    for took_ms in (1500, 10):
        desk.now += took_ms
        desk.bots.running.pop(0).set()
        await settle()
    assert (desk.thinker.move_budget, desk.thinker.backlog_ms) == (0, 10)


async def test_work_that_nobody_waits_for_is_never_started(desk):
    await desk.ask("move", "a")
    for kind in Kind:
        (await desk.ask(kind, "cancelled")).cancel()
    late = await desk.ask("hint", "turn over", is_wanted=lambda: False)
    assert await desk.finish() == [("a", 1)]
    assert late.exception().code == "not_your_turn"


async def test_a_hint_is_kept_until_the_position_changes(desk):
    for play in (1, 1, 1, 2):
        asked = await desk.ask("hint", "h", play)
        await desk.finish()
        assert await asked == ("h", 1)
    assert len(desk.started) == 2


@pytest.mark.parametrize("kind", ["hint", "review"])
async def test_hints_and_reviews_have_a_limit(desk, kind):
    asked = [await desk.ask(kind, number) for number in range(thinking.MOST_WAITING + 2)]
    await desk.finish()
    assert [each.exception().code for each in asked if each.exception()] == ["rate_limited"]


async def test_an_endless_search_fails_and_its_process_goes_on():
    pool = SearchPool(workers=1, cpu_seconds=0.05)
    with pytest.raises(TimeoutError):
        await pool.run(exec, "while True: pass", {})
    assert await pool.run(partial(abs, -1)) == 1
    pool.close()


async def test_bots_that_fall_behind_take_no_new_game_but_people_still_play(desk, hall, caplog):
    admission, host = Admission(), await Phone().sign_in("Ana")
    room = await actions.create_room(host.user, actions.NewRoom("landlord", with_bots=True), "")
    await host.connect()
    await host.do("room.enter", room=room.table.id)

    def watch(samples):
        for _ in range(samples):
            admission.sample(0, 0, desk.thinker)
        return " ".join(caplog.messages)

    for number in range(60):
        await desk.ask("move", number)
    desk.now += thinking.LATE_MS + 1
    assert "refused" not in watch(10)  # one slow search, or a process that is starting
    desk.bots.running.pop().set()
    await settle()
    assert "they think less" in watch(10) and "refused" not in watch(10)
    desk.now += thinking.LATE_MS + 1  # although nothing is searched any more
    desk.bots.running.pop().set()
    await settle()
    assert "new games against them are refused" in watch(10)

    newcomer = await Phone().sign_in("Ben")
    with pytest.raises(Refusal, match="all the bots are busy"):
        await actions.play_against_bots(newcomer.user, "landlord", {}, "")
    assert (await host.ask("room.ready"))["data"]["code"] == "capacity"
    assert (await hall.seat("landlord", 3))[0].state["toMove"]
    await actions.play_against_bots(newcomer.user, "HOBULHO", {}, "")  # its bot does not search

    await desk.finish()
    watch(700)
    await host.do("room.ready")
    assert host.state["toMove"]


async def test_a_bot_that_is_kept_waiting_still_makes_its_own_move(desk, hall):
    hall.hub.thinker = hall.hub.environment.thinker = desk.thinker
    hands = [[{"suit": suit, "value": value} for suit in (0, 1)] for value in (9, 5)]
    phone, _ = await hall.seat("doudizhu", 2, deal=hands)
    await desk.ask("move", "another table's")
    await phone.do("room.autoplay", on=True)
    await hall.wait(10)
    assert phone.state["result"] is None and not phone.events
    await desk.finish()
    await hall.wait(1)
    assert phone.state["result"]  # it went out with its pair, where a timeout leads a single


async def test_a_quick_match_that_waits_for_bots_holds_up_nobody_elses(hall):
    ana, ben, cy = phones = [await Phone().sign_in(name) for name in ("Ana", "Ben", "Cy")]
    for phone in phones:
        await phone.connect()
    await query(tickets.take, ana.user, tickets.TicketRequest("landlord", bots=True))
    hall.hub.environment.are_bots_full = True
    assert (await ben.ask("queue.enter", gameId="hearts", bots=True))["data"]["code"] == "capacity"
    assert (await query(tickets.status, ben.user)).status == "idle"
    assert (await cy.do("queue.enter", gameId="HOBULHO", bots=True))["status"] == "matched"
    hall.hub.environment.are_bots_full = False
    await matchmaker.match_now()
    assert (await query(tickets.status, ana.user)).status == "matched"
