"""What a party's round sends each phone, and what its longest record costs: python -m benchmarks.parties

It takes the sizes of the parties as arguments. The round is played at a person's pace on a fake clock, by
phones that move between pages as browsers do.
"""

# ruff: noqa: PLC0415 (the product cannot be imported before Django is set up)

import asyncio
import gc
import json
import os
import sys
import tempfile
import time
from random import Random

from tests.harness import environment  # noqa: F401 (it hides the developer's own settings)

SIZES = (20, 60, 200)
THINKING_SECONDS = (1, 5)
LOADING_SECONDS = (1, 4)
RESULT_SHOWN_SECONDS = 10


def party_bytes(phone):
    frames = (frame for frame in phone.frames if frame["type"].startswith("party"))
    return sum(len(json.dumps(frame, separators=(",", ":"))) for frame in frames)


async def play(evening, phone, room_id, rng):
    """From the party's page to a table and back. Returns the party bytes that it was sent at the table."""
    from tests.harness.evening import is_on_turn

    phone.peer.disconnect()
    await asyncio.sleep(rng.uniform(*LOADING_SECONDS))
    await evening.arrive(phone, brief=True)
    await phone.do("room.enter", room=room_id)
    while not phone.state["result"]:
        if not is_on_turn(phone):
            await asyncio.sleep(0.5)
        else:
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
            await phone.ask("move", move=rng.choice((await phone.do("legal"))["moves"]))
    await asyncio.sleep(RESULT_SHOWN_SECONDS)
    seated = party_bytes(phone)
    phone.peer.disconnect()
    await asyncio.sleep(rng.uniform(*LOADING_SECONDS))
    await evening.arrive(phone, changes=True)
    return seated


async def measure_round(size):
    from club.parties import audience
    from tests.harness.evening import Evening
    from tests.harness.hall import Hall, Phone

    hall, rng = Hall(), Random(size)
    hall.seconds = size  # it seeds the hall's ids, which must differ from run to run
    await hall.start()
    evening = await Evening(hall).gather(size, brief=True)
    page, program = [await Phone().sign_in("Onlooker") for _ in range(2)]
    await evening.arrive(page, changes=True)
    await evening.arrive(program)
    tables = await evening.start("swiss", size=4, options={})
    playing = asyncio.gather(
        *(play(evening, phone, table["roomId"], rng) for table in tables for phone in evening.at(table))
    )
    while not playing.done():
        await hall.jump(0.5)
        while any(each.read_afresh._is_running for each in audience.everyone()):
            await hall.loop.run_in_executor(None, time.sleep, 0.002)
    await evening.settle()
    sent = (max(playing.result()), party_bytes(page), party_bytes(program))
    print(
        f"| {size} | {hall.seconds - size:.0f} s | "
        + " | ".join(f"{each / 1000:,.1f} kB" for each in sent)
        + " |"
    )
    await hall.stop()
    return evening.party


def measure_record(party):
    """Repeats the party's one round until it has 99."""
    from django.test import Client

    from club.parties.models import Place, Round, Table

    (first,) = party.rounds.all()
    tables, places = list(first.tables.values()), list(first.places.values())
    for number in range(2, 100):
        same = {
            "round_id": Round.objects.create(
                party=party, number=number, game_id="doudizhu", seating="swiss", stage=0
            ).pk
        }
        Table.objects.bulk_create(
            Table(**row | same | {"room_id": f"{number}{row['room_id'][:12]}"}) for row in tables
        )
        Place.objects.bulk_create(
            Place(**row | same | {"id": None, "table_id": f"{number}{row['table_id'][:12]}"})
            for row in places
        )
    visitor, path = Client(headers={"host": "localhost"}), f"/parties/{party.id}/record"
    visitor.get(path)
    gc.collect()  # of the phones and all that they were sent
    began, page = time.process_time(), visitor.get(path)
    assert page.status_code == 200
    seconds = time.process_time() - began
    print(f"The record after 99 rounds: {seconds:.2f} s of CPU, {len(page.content) // 1000} kB")


def main():
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)
    from rooms import hooks

    hooks.jobs[:] = [job for job in hooks.jobs if job[1].__module__ == "club.parties.socket"]
    print("| members | the round | at a table | on the party's page | with whole `party` events |")
    print("|---|---|---|---|---|")
    measure_record([asyncio.run(measure_round(size)) for size in map(int, sys.argv[1:] or SIZES)][-1])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings", GAMEHALL_DATA_DIR=data, GAMEHALL_RATE_LIMITS="off"
        )
        main()
