"""Every table has the same cards, and nobody learns of them early."""

import pytest
from django.test import Client
from msgspec import to_builtins

from accounts.models import User
from club import reports
from club.models import Report
from club.parties import chat
from gamehall.cards import parse
from gamehall.refusal import Refusal
from matches.models import Career
from rooms import catalog, journal
from rooms.live.blocking import query
from rooms.models import Room
from tests.harness.evening import Evening, heard, is_on_turn

QUICK = {"botLevel": "easy", "turnSeconds": 0}
ONE_TRICK = {
    **QUICK,
    "passing": False,
    "deal": [to_builtins(parse(each)) for each in ("2C", "QS", "AC", "5H")],
}


async def start(evening, game="hearts", size=4, options=ONE_TRICK, **how):
    return await evening.start("mixed", game, size, options, duplicate=True, **how)


async def play_out(evening, phones, choice=0, until=lambda state: state["result"]):
    """They always make the legal move at this index."""
    while not until(phones[0].state):
        if mover := next(filter(is_on_turn, phones), None):
            await mover.do("move", move=(await mover.do("legal"))["moves"][choice])
        else:
            await evening.hall.jump(1)


async def finish(evening, table):
    await evening.sit_down(table)
    await play_out(evening, evening.at(table))
    await evening.settle()


async def get(path, user=None):
    def ask():
        client = Client()
        if user:
            client.force_login(user)
        return client.get(path)

    return await query(ask)


async def dealt(table):
    """From the journal: every hand of each deal as it was dealt, in seating order, and who moved first."""

    def read():
        game, deals = catalog.game_for(Room.objects.get(id=table["roomId"]).game_id), {}
        first = next(each for each in journal.between(game, table["roomId"], 1) if hasattr(each.fact, "play"))
        for _, state in journal.steps(game, table["roomId"], first.seq, None):
            seats = [seat.id for seat in state.current.players]
            views = [to_builtins(game.view_for(state, seat)) for seat in seats]
            movers = [seats.index(seat) for seat in game.to_move(state)]
            deals.setdefault(views[0]["dealNumber"], ([view["hand"] for view in views], movers))
        return deals

    return await query(read)


@pytest.mark.parametrize("game", ["landlord", "guandan", "hearts", "spades", "ohhell"])
async def test_both_tables_get_the_same_cards_however_differently_they_play(hall, game):
    size = 3 if game == "landlord" else 4
    evening = await Evening(hall).gather(2 * size)
    tables = await start(evening, game, size, {**QUICK, "deals": 2})
    for table, choice in zip(tables, (0, -1), strict=True):
        await evening.sit_down(table)
        await play_out(evening, evening.at(table), choice, lambda state: state["view"]["dealNumber"] == 2)
        await evening.end(table)
    one, other = [await dealt(table) for table in tables]
    assert one == other and one[1][0] != one[2][0] and all(one[2][0])

    seats = (await get(f"/api/parties/{evening.party.id}/rounds/1")).json()["data"]["seats"]
    for seat, holders in enumerate(seats):
        (first,), (second,) = (holder["scores"] for holder in holders)
        is_ahead = first < second if game == "hearts" else first > second
        share = 0.5 if first == second else int(is_ahead)
        rows = [await evening.row(evening.at(table)[seat]) for table in tables]
        assert [row["points"] for row in rows] == [each["points"] for each in holders] == [share, 1 - share]
    assert len(seats) == size


async def test_bots_take_the_very_places_of_those_who_leave_before_the_deal(hall):
    evening = await Evening(hall).gather(7)
    full, short = await start(evening, "spades", options=QUICK)
    assert [(len(table["usernames"]), table["bots"]) for table in (full, short)] == [(4, 0), (3, 1)]
    first, *leavers, last = evening.at(full)
    for phone in leavers:
        await evening.leave(phone)
    for phone in (first, last):
        await phone.do("room.enter", room=full["roomId"])
    await evening.sit_down(short)
    assert (await dealt(full))[1] == (await dealt(short))[1]
    assert last.state["view"]["hand"] == list((await dealt(short))[1][0][3])
    assert [seat["team"] for seat in last.state["room"]["seats"]] == [1, 2, 1, 2]


async def test_a_bye_earns_half_and_an_absentee_nothing_once_the_round_is_over(hall):
    evening = await Evening(hall).gather(9, brief=True)
    names = [phone.user.username for phone in evening.phones]
    first, second = await start(evening, tables=[names[:4], names[4:8]], byes=names[8:])
    await finish(evening, first)
    assert {row["points"] for row in (await evening.read())["standings"]} == {0}
    for phone in (present := evening.phones[5:8]):
        await phone.do("room.enter", room=second["roomId"])
    await play_out(evening, present)
    await evening.settle()
    assert [(await evening.row(phone))["points"] for phone in evening.phones] == [0.5] * 4 + [0] + [0.5] * 4
    told = [heard(phone, "party.you")[-1] for phone in evening.phones[3:5]]
    assert [(you["outcome"], you["share"]) for you in told] == [("played", 0.5), ("forfeited", 0)]


async def test_nothing_tells_of_a_finished_table_until_the_round_is_over(hall):
    evening = await Evening(hall).gather(8)
    first, second = await start(evening)
    await evening.sit_down(second)
    await finish(evening, first)
    done, playing = evening.at(first)[0], evening.at(second)[0]
    match = done.state["result"]["matchId"]
    seat = done.state["you"]["seat"]
    await done.do("room.chat", message="the queen is second")
    await done.do("party.chat", message="duck the first trick")
    await query(lambda: User.objects.filter(pk=playing.user.pk).update(is_staff=True, is_superuser=True))

    async def codes():
        paths = [f"matches/{match}/{each}" for each in ("replay", "marks", f"review?seat={seat}")]
        paths += [f"rooms/{first['roomId']}/chat", f"parties/{evening.party.id}/rounds/1"]
        return {(await get(f"/api/{path}")).json().get("reason") for path in paths}

    async def results():
        party, record = await evening.read(), (await get(f"/api/matches/{match}")).json()["data"]
        return [
            any(row["score"] or row["won"] for row in party["standings"]),
            bool(party["round"]["tables"][0]["winners"]),
            any(player["score"] or player["won"] for player in record["players"]),
            await query(Career.objects.exists),
            b"Won" in (await get(f"/matches/{match}")).content,
        ]

    async def admin_pages():
        pages = [
            f"rooms/room/{first['roomId']}",
            f"parties/party/{evening.party.id}",
            f"matches/match/{match}",
        ]
        shown = b"".join([(await get(f"/admin/{page}/change/", playing.user)).content for page in pages])
        replay = await get(f"/admin/matches/match/{match}/replay/", playing.user)
        return b"the queen" in shown, b"duck" in shown, replay.status_code

    assert await codes() == {"round_running"}
    assert not any(await results())
    assert await admin_pages() == (False, False, 403)
    retry = await query(
        Client().post,
        f"/api/matches/{match}/retry",
        {"step": 1, "seat": seat, "playerName": "X"},
        "application/json",
    )
    assert retry.json().get("reason") == "round_running"
    review_page = await get(f"/matches/{match}/review", playing.user)
    retry_form = await query(Client().post, f"/matches/{match}/retry", {"step": 1, "seat": seat})
    assert all("playing the same cards" in page.text for page in (review_page, retry_form))
    for table in (first, second):
        assert (await done.ask("room.watch", room=table["roomId"]))["data"]["code"] == "round_running"
    for command, data in (("hint", {}), ("room.autoplay", {"on": True})):
        assert (await playing.ask(command, **data))["data"]["code"] == "duplicate_round"

    await play_out(evening, evening.at(second))
    assert all(await results())
    assert await admin_pages() == (True, True, 200)
    assert (await get(f"/api/matches/{match}/replay")).status_code == 200
    await done.do("room.watch", room=second["roomId"])
    page = (await get(f"/parties/{evening.party.id}/rounds/1", done.user)).content.decode()
    assert "Your cards at every table" in page and f"/matches/{match}/replay" in page

    seed = (await query(journal.between, catalog.game_for("hearts"), first["roomId"], 1))[
        0
    ].fact.settings.deal_seed
    replay = (await get(f"/api/matches/{match}/replay")).content.decode()
    assert seed not in str([phone.frames for phone in evening.phones]) + replay


async def test_staff_who_are_still_playing_read_no_report(hall):
    evening = await Evening(hall).gather(8)
    first, second = await start(evening)
    await evening.sit_down(second)
    await finish(evening, first)
    (done, neighbour, *_), playing = evening.at(first), evening.at(second)[0]
    await done.do("room.chat", message="the queen is second")
    await done.do("party.chat", message="duck the first trick")

    def report():
        User.objects.update(is_staff=True, is_superuser=True)
        for room, party in ((first["roomId"], ""), ("", evening.party.id)):
            reports.make(neighbour.user, done.user, "he led the ace", "", room_id=room, party_id=party)
        return ["", *(f"{each.pk}/change/" for each in Report.objects.all())]

    async def read_by(phone):
        shown = "".join([(await get(f"/admin/club/report/{page}", phone.user)).text for page in pages])
        return {each for each in (*secrets, "hidden from you") if each in shown}

    pages, secrets = await query(report), {"the queen", "duck the", "led the ace"}
    assert (await read_by(playing), await read_by(neighbour)) == ({"hidden from you"}, secrets)
    await play_out(evening, evening.at(second))
    assert await read_by(playing) == secrets


async def test_chat_from_those_who_have_finished_waits_for_those_who_have_not(hall):
    evening = await Evening(hall).gather(8)
    first, second = await start(evening)
    await evening.sit_down(second)
    await finish(evening, first)
    (done, neighbour, *_), (playing, reconnecting, *_) = evening.at(first), evening.at(second)
    await done.do("party.chat", message="duck it")
    await playing.do("party.chat", message="nearly done")
    await evening.settle()
    await reconnecting.do("party.enter", party=evening.party.id)

    async def read_by(phone):
        history = await query(chat.history, evening.party.id, phone.user.pk)
        return [line["message"] for line in heard(phone, "party.chat")], [line.message for line in history]

    both = ["duck it", "nearly done"]
    assert await read_by(neighbour) == (both, both)
    assert await read_by(playing) == (["nearly done"], ["nearly done"])
    await play_out(evening, evening.at(second))
    await evening.settle()
    await evening.settle()
    assert await read_by(playing) == await read_by(reconnecting) == (both[::-1], both)
    assert await read_by(neighbour) == (both, both)


async def test_a_round_that_cannot_be_duplicate_is_refused_with_the_reason(hall):
    evening = await Evening(hall).gather(4)
    for seating, game, why in (
        ("mixed", "hobulho", "cannot be played as a duplicate"),
        ("knockout", "hearts", "cannot be a knockout"),
        ("mixed", "hearts", "two tables or more"),
    ):
        with pytest.raises(Refusal, match=why):
            await evening.start(seating, game, 4, {}, duplicate=True)
    tables = await start(evening, "guandan", options=QUICK, split=True)
    assert [(len(table["usernames"]), table["bots"]) for table in tables] == [(2, 2), (2, 2)]
    await evening.sit_down(tables[0])
    assert evening.at(tables[0])[0].state["view"]["deals"] == 1
