"""Liar's Dice: bid on everybody's hidden dice, or call the last bid a lie."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamehall import Fact, Move, Offer, Refusal, Result, Size, Standing, Table, Turn, TurnGame

RULES = """Everybody rolls five dice in secret. In turn, bid how many dice on the whole table show one face. \
A bid must have more dice than the last, or as many of a higher face.

Or call the last bid a lie. All dice are shown, and whoever was wrong loses a die and starts the next round. \
The last player with dice wins."""

Cups = dict[str, tuple[int, ...]]


class Bid(Move, frozen=True, order=True):
    count: int
    face: int


class Call(Move, frozen=True):
    pass


class Raised(Fact, frozen=True, tag="bid"):
    seat: str
    count: int
    face: int


class Called(Fact, frozen=True, tag="call"):
    seat: str
    shown: Cups
    loser: str


class Rolled(Fact, frozen=True, tag="rolled"):
    cups: Cups
    first: str


class Play(Struct, frozen=True):
    cups: Cups
    mover: str
    bid: Raised | None = None
    turns: int = 0


DiceTable = Table[None, Play]


def roll(counts: dict[str, int], rng: Random) -> Cups:
    return {seat: tuple(sorted(rng.choices(range(1, 7), k=count))) for seat, count in counts.items()}


def sizes(cups: Cups) -> dict[str, int]:
    return {seat: len(dice) for seat, dice in cups.items()}


def after(seat: str, cups: Cups) -> str:
    order = list(cups) * 2
    return next(each for each in order[order.index(seat) + 1 :] if cups[each])


class LiarsDice(TurnGame[None, Play]):
    id = "liars-dice"
    size = Size(2, 6)
    play_type = Play
    moves = {"bid": Bid, "call": Call}
    facts = (Raised, Called, Rolled)
    events = (Raised, Called)

    def start(self, table: DiceTable, now: int, rng: Random) -> Play:
        return Play(roll({seat.id: 5 for seat in table.seats}, rng), rng.choice(table.seats).id)

    def turn(self, play: Play) -> Turn:
        return Turn(play.mover, play.turns)

    def legal(self, table: DiceTable, seat: str) -> list[Move]:
        play = table.current.play
        bids = [
            Bid(count + 1, face) for count in range(sum(sizes(play.cups).values())) for face in range(1, 7)
        ]
        return [Call(), *(b for b in bids if b > Bid(play.bid.count, play.bid.face))] if play.bid else [*bids]

    def decide(self, table: DiceTable, seat: str, move: Move, now: int, rng: Random) -> Iterator[Fact]:
        cups, bid = table.current.play.cups, table.current.play.bid
        if move not in self.legal(table, seat):
            raise Refusal("illegal_move", "bid higher than the last bid, or call it")
        if isinstance(move, Bid):
            yield Raised(seat, move.count, move.face)
        elif bid:
            loser = seat if sum(dice.count(bid.face) for dice in cups.values()) >= bid.count else bid.seat
            yield Called(seat, cups, loser)
            cups = roll(sizes(cups) | {loser: len(cups[loser]) - 1}, rng)
            yield Rolled(cups, loser if cups[loser] else after(loser, cups))

    def apply(self, play: Play, fact: Fact, at: int) -> Play:
        if isinstance(fact, Raised):
            return Play(play.cups, after(fact.seat, play.cups), fact, play.turns + 1)
        return Play(fact.cups, fact.first, None, play.turns + 1) if isinstance(fact, Rolled) else play

    def is_settled(self, table: DiceTable, seat: str) -> bool:
        return not table.current.play.cups[seat]

    def outcome(self, table: DiceTable, now: int) -> Result | None:
        held = sizes(table.current.play.cups)
        standings = tuple(Standing(seat, count > 0, score=count) for seat, count in held.items())
        return Result("won", standings) if sum(each.won for each in standings) == 1 else None

    def view(self, table: DiceTable) -> dict[str, Any]:
        bid = table.current.play.bid
        last = {"seat": bid.seat, "count": bid.count, "face": bid.face} if bid else None
        return {"diceLeft": sizes(table.current.play.cups), "lastBid": last}

    def own_view(self, view: dict[str, Any], table: DiceTable, seat: str) -> dict[str, Any]:
        return view | {"yourDice": table.current.play.cups[seat]}

    def open_view(self, table: DiceTable) -> dict[str, Any]:
        return self.view(table) | {"dice": table.current.play.cups}

    def redeal(self, play: Play, seat: str | None, rng: Random) -> Play:
        return replace(play, cups=roll(sizes(play.cups), rng) | ({seat: play.cups[seat]} if seat else {}))

    def worth(self, table: DiceTable, seat: str) -> float | None:
        """The bot's search looks to the end of the round, and counts the dice that it has kept."""
        return None if table.current.play.bid else len(table.current.play.cups[seat])


OFFER = Offer(LiarsDice(), "liars-dice", "Liar's Dice", "Bid on hidden dice, or call the bluff.", rules=RULES)
