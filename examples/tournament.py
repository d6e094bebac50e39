"""A Swiss tournament of students' bots: python examples/tournament.py FOLDER --game landlord

Each Python file in the folder defines choose(state, legal) and plays under its file's name, in a process of
its own, so that one which fails harms no other. They run with your rights: read them first.

A card game is played as duplicate rounds, so that the best bot wins and not the luckiest.
"""

import argparse
import asyncio
import sys
from asyncio.subprocess import DEVNULL, Process
from pathlib import Path

from gamehall_client import Party, Refusal, connect

TURN_SECONDS = 10


async def enter(bot: Path, server: str, party: Party) -> Process:
    """Start a bot, and wait until it is in the party or has failed."""
    command = ["-m", "gamehall_client", str(bot), "--server", server, "--party", party.invite_code]
    before = len(party.state["members"])
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=DEVNULL)
    arrival = party.until(lambda state: sum(each["isOnline"] for each in state["members"]) > before)
    _, waiting = await asyncio.wait(
        map(asyncio.ensure_future, (arrival, process.wait())), return_when=asyncio.FIRST_COMPLETED
    )
    for task in waiting:
        task.cancel()
    return process


async def duplicate_settings(party: Party, game: str, deals: int) -> dict[str, object]:
    """Empty for a game that cannot be played so."""
    settings: dict[str, object] = {"duplicate": True, "split": True, "deals": deals}
    try:
        await party.post("preview", game_id=game, **settings)
    except Refusal as refusal:
        print(f"The rounds are not duplicate: {refusal}")
        return {}
    return settings


async def run(folder: Path, server: str, game: str, rounds: int, deals: int) -> None:
    async with connect(server, name="Teacher") as hall:
        party = await hall.create_party(folder.resolve().name)
        await party.sit_out()
        print(f"Follow it at {hall.transport.url}/tv/{party.invite_code}")
        bots = [await enter(file, server, party) for file in sorted(folder.glob("*.py"))]
        try:
            duplicate = await duplicate_settings(party, game, deals)
            for number in range(1, rounds + 1):
                await party.play_round(game, seating="swiss", turn_seconds=TURN_SECONDS, **duplicate)
                print(f"Round {number} is over.")
        finally:
            for bot in bots:
                if bot.returncode is None:
                    bot.terminate()
                await bot.wait()
        for row in party.state["standings"]:
            if row["username"] != hall.me["username"]:
                print(f"{row['rank']:3}  {row['name']:24} {row['points']} points")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    parser.add_argument("--game", default="landlord")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--deals", type=int, default=4, help="in each duplicate round")
    try:
        asyncio.run(run(**vars(parser.parse_args())))
    except Refusal as refusal:
        sys.exit(str(refusal))
