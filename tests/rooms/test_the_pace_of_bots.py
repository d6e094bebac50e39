"""Bots wait until people have seen what the last move showed."""

from itertools import pairwise

from cards.hobulho.game import REVEAL_MS
from rooms.live.blocking import query
from rooms.models import JournalEntry


async def test_hobulhos_bots_leave_every_reveal_on_show(hall):
    for phone in await hall.seat("HOBULHO", 3):
        await phone.do("room.autoplay", on=True)
    await hall.wait(20)
    moves = JournalEntry.objects.filter(kind__in=("attacked", "judged")).order_by("seq")
    steps = pairwise(await query(list, moves.values_list("kind", "at")))
    shown_for = [then - at for (kind, at), (_, then) in steps if kind == "judged"]
    assert len(shown_for) > 1 and min(shown_for) >= REVEAL_MS


async def test_a_person_need_not_wait_for_a_reveal(hall):
    phones = await hall.seat("HOBULHO", 2)
    for _ in range(3):  # attack, judge, and the next attack in the same instant
        mover = next(each for each in phones if [each.state["you"]["seat"]] == each.state["toMove"])
        assert (await mover.move())["type"] == "ok"
