"""What is left of an evening: its record, the ways to it, and its tables' names and chat."""

import csv
import io
import re

from django.test import Client

from accounts import blocks
from club.parties import leaving, namesakes, record
from club.parties.models import Member, Party
from rooms.live.blocking import query
from tests.harness.evening import Evening


async def get(path, phone=None, **headers):
    def visit():
        client = Client(headers=headers)
        if phone:
            client.force_login(phone.user)
        return client.get(path, follow=True)

    return await query(visit)


async def played(hall, count=2):
    evening = await Evening(hall).gather(count)
    for table in await evening.start("mixed"):
        await evening.play(table)
    return evening, (await evening.read())["round"]["tables"][0]["matchId"]


async def test_a_match_leads_back_to_the_party_and_afterwards_every_link_leads_to_the_record(hall):
    evening, match = await played(hall)
    party, ann = evening.party, evening.phones[0]
    for path in (f"/matches/{match}", f"/matches/{match}/replay"):
        assert f'href="/parties/{party.id}"' in (await get(path, ann)).text

    await leaving.close(party.id)
    address = f"/parties/{party.id}/record"
    for path in (f"/join/{party.invite_code.lower()}", f"/tv/{party.invite_code}", f"/parties/{party.id}"):
        assert (await get(path)).redirect_chain[-1][0] == address
    leading_there = (f"/matches/{match}", f"/players/{ann.user.username}")
    assert all([address in (await get(path)).text for path in leading_there])

    await query(lambda: Party.objects.update(password_hash="locked"))
    assert (await get(f"/join/{party.invite_code}")).status_code == 404
    assert [address in (await get(leading_there[1], who)).text for who in (None, ann)] == [False, True]


async def test_a_tables_name_is_read_in_each_guests_own_language(hall):
    evening, match = await played(hall)
    table = f"/rooms/{(await evening.read())['round']['tables'][0]['roomId']}"
    for path in (f"/matches/{match}", table):
        assert "Round 1, table 1" in (await get(path, evening.phones[0])).text
        assert "1라운드" in (await get(path, evening.phones[1], accept_language="ko")).text.replace(" ", "")


async def test_namesakes_are_told_apart_and_the_rounds_are_paged(hall, monkeypatch):
    evening, _ = await played(hall)
    await evening.play(*await evening.start("mixed"))
    await query(lambda: Member.objects.update(name="Sam"))
    monkeypatch.setattr(record, "SEATS_A_PAGE", 2)
    sheet = (await get(f"/parties/{evening.party.id}/standings.csv")).text
    names = {row["name"] for row in csv.DictReader(io.StringIO(sheet))}
    assert len(names) == 2
    for number in (1, 2):
        page = (await get(f"/parties/{evening.party.id}/record?page={number}")).text
        assert set(re.findall(r"Sam #\d+", page)) == names
        assert re.findall(r"Round (\d) ·", page) == [str(number)]


def test_a_namesakes_number_grows_until_it_is_their_own():
    names = namesakes.distinct({f"guest{number}": "Sam #1" if number % 2 else "sam" for number in range(300)})
    assert len({name.rpartition("#")[2] for name in names.values()}) == 300
    assert namesakes.distinct({"a": "Ana", "b": "Bo"}) == {"a": "Ana", "b": "Bo"}


async def test_a_replay_and_a_history_leave_out_the_chat_of_somebody_whom_their_reader_blocked(hall):
    evening = await Evening(hall).gather(2)
    ann, bo = evening.phones
    (table,) = await evening.start("mixed")
    await evening.sit_down(table)
    await bo.do("room.chat", message="a rude word")
    await evening.play(table)
    await query(blocks.block, ann.user, bo.user)
    match = (await evening.read())["round"]["tables"][0]["matchId"]
    for path in (
        f"/matches/{match}/replay",
        f"/api/matches/{match}/replay",
        f"/api/rooms/{table['roomId']}/chat",
    ):
        assert ["a rude word" in (await get(path, who)).text for who in (ann, bo)] == [False, True]
