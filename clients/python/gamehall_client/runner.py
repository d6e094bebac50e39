"""The command `gamehall-bot`: everything that a bot needs but its choice of move."""

import argparse
import asyncio
import os
import sys
from pathlib import Path

from gamehall_client.bot_file import BotError, BotFile
from gamehall_client.hall import Hall
from gamehall_client.opening import connect
from gamehall_client.refusal import GONE, Refusal, ignoring
from gamehall_client.table import Table

INTERRUPTED = 130


def main() -> None:
    arguments = _parser().parse_args()
    try:
        asyncio.run(_run(BotFile(arguments.file), arguments))
    except (BotError, Refusal) as error:
        sys.exit(f"gamehall-bot: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gamehall-bot", description="Play at a Gamehall server, and print the link of each match."
    )
    parser.add_argument("file", type=Path, help="a Python file that defines choose(state, legal)")
    parser.add_argument(
        "--server", default="http://127.0.0.1:8000", metavar="URL", help="default: %(default)s"
    )
    parser.add_argument("--token", default=os.environ.get("GAMEHALL_TOKEN"), help="default: $GAMEHALL_TOKEN")
    parser.add_argument("--name", help="with no token, play as a guest of this name (default: the file's)")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--room", type=_code, metavar="CODE", help="sit down in this room")
    where.add_argument("--queue", metavar="GAME", help="find a quick match, with bots if nobody comes")
    where.add_argument("--bots", metavar="GAME", help="play the server's bots at once")
    where.add_argument("--party", type=_code, metavar="CODE", help="play the rounds of this party")
    parser.add_argument("--password", help="the room's or the party's")
    parser.add_argument("--games", type=_count, metavar="N", help="default: 1, or all of a party's")
    return parser


def _code(typed: str) -> str:
    """People paste the whole invitation link."""
    return typed.strip().partition("?")[0].rstrip("/").rpartition("/")[2]


def _count(typed: str) -> int:
    if not typed.strip().isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(typed)


async def _run(bot: BotFile, arguments: argparse.Namespace) -> None:
    name = arguments.name or arguments.file.stem
    async with connect(arguments.server, token=arguments.token, name=name, is_program=True) as hall:
        play = _in_a_party if arguments.party else _from_the_queue if arguments.queue else _at_one_table
        await play(hall, bot, arguments)


async def _at_one_table(hall: Hall, bot: BotFile, arguments: argparse.Namespace) -> None:
    if arguments.room:
        table = await hall.enter(arguments.room, arguments.password)
    else:
        table = await _unfinished_game(hall) or await _against_bots(hall, arguments.bots)
    _say(f"At the table {hall.join_url(table.invite_code)}")
    for _ in range(arguments.games or 1):
        await _play(hall, table, bot)
    await table.leave()


async def _from_the_queue(hall: Hall, bot: BotFile, arguments: argparse.Namespace) -> None:
    for _ in range(arguments.games or 1):
        _say(f"Looking for a game of {arguments.queue}.")
        table = await _unfinished_game(hall) or await hall.quick_match(arguments.queue, accept_bots=True)
        await _play(hall, table, bot)
        await table.leave()


async def _in_a_party(hall: Hall, bot: BotFile, arguments: argparse.Namespace) -> None:
    party = await hall.join_party(arguments.party, arguments.password)
    _say(f"In the party {party.state['partyName']}.")
    played = 0
    while played != arguments.games and not party.ending:
        with ignoring(*GONE):  # the organiser may end a table, or the party
            await _play(hall, await party.next_table(), bot)
            played += 1
    if party.ending and party.ending.code not in GONE:
        raise party.ending
    with ignoring(*GONE):
        await party.leave()


async def _play(hall: Hall, table: Table, bot: BotFile) -> None:
    result = await table.play(bot.choose)
    winners = [each["username"] for each in result["standings"] if each["won"]]
    _say("Won." if hall.me["username"] in winners else "Lost." if winners else "Nobody won.")
    print(hall.match_url(result["matchId"]), flush=True)  # noqa: T201


async def _against_bots(hall: Hall, game_id: str) -> Table:
    return await hall.enter((await hall.api("POST", "queue", {"gameId": game_id, "bots": True}))["roomId"])


async def _unfinished_game(hall: Hall) -> Table | None:
    """An earlier run that crashed has kept its seat. Any other seat from before is given up."""
    if held := hall.me["seat"]:
        table = await hall.enter(held["roomId"])
        if table.state["room"]["phase"] == "playing":
            return table
        await table.leave()
    return None


def _say(news: str) -> None:
    """Only the links go to the standard output, for scripts to read."""
    print(news, file=sys.stderr)  # noqa: T201
