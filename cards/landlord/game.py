"""Classic Dou Dizhu as a room plays it: set-up, dealing, results, and moves made by the server."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random

from msgspec.structs import replace

from cards.doudizhu_kit.plays import Passed, Played, in_order, move_for, values_of
from cards.doudizhu_kit.view import PassEvent, PlayEvent
from cards.landlord import options, rules, view
from cards.landlord.bot import simple
from cards.landlord.combinations import plays
from cards.landlord.options import Options
from cards.landlord.rules import PLAYERS, Bid, Play
from cards.landlord.sight import Sight, sight_of
from cards.landlord.view import ClassicView
from gamehall import INTERRUPTED, Event, Fact, Level, Move, Result, Size, Standing, Table, Turn, TurnGame
from gamehall.cards import Hand, Pass, PlayCards
from gamehall.evaluation import Choice, Evaluation

CardTable = Table[Options, Play]


class Landlord(TurnGame[Options, Play]):
    id = "landlord"
    size = Size(PLAYERS, PLAYERS)
    options_type = Options
    play_type = Play
    moves = {"bid": Bid, "play": PlayCards, "pass": Pass}
    facts = (rules.BidMade, rules.Redealt, rules.LandlordChosen, Played, Passed)
    events = (view.BidEvent, view.RedealEvent, view.LandlordEvent, PlayEvent, PassEvent)
    view_type = ClassicView
    secret_options = ("deal", "kitty")
    starts_when_ready = True

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        return self.fit(least, most), options.read(raw)

    def can_be_rated(self, options: Options) -> bool:
        return options.deal is None

    def start(self, table: CardTable, now: int, rng: Random) -> Play:
        seats, chosen = tuple(seat.id for seat in table.seats), table.options
        if chosen.deal is None:
            return Play(seats, *rules.deal(rng), first_bidder=rng.randrange(PLAYERS))
        play = Play(seats, chosen.deal, chosen.kitty or (), first_bidder=0, is_set_up=True)
        return play if chosen.landlord is None else replace(play, landlord=chosen.landlord, bid=1)

    def decide(self, table: CardTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        return rules.decide(table.current.play, move, rng)

    def apply(self, play: Play, fact: Fact, at: int) -> Play:
        return rules.apply(play, fact)

    def outcome(self, table: CardTable, now: int) -> Result | None:
        play = table.current.play
        return _result(play, "won") if play.winning_side else None

    def interruption(self, table: CardTable, now: int) -> Result:
        return _result(table.current.play, INTERRUPTED)

    def side(self, table: CardTable, seat: str) -> str | None:
        play = table.current.play
        return play.side_of(play.seats.index(seat))

    def turn(self, play: Play) -> Turn:
        return Turn(play.seats[play.turn], PLAYERS * (play.deals - 1) + len(play.bids) + len(play.history))

    def legal(self, table: CardTable, seat: str) -> Iterable[Move]:
        play = table.current.play
        if play.landlord is None:
            return map(Bid, rules.open_bids(play))
        hand, to_beat = play.hands[play.turn], play.lead.combination if play.lead else None
        answers = [move_for(values, hand) for values, _ in plays(values_of(hand), to_beat)]
        return [*answers, Pass()] if to_beat else answers

    def view(self, table: CardTable) -> ClassicView:
        return view.public(table.current.play, table.options.card_counter)

    def own_view(self, shown: ClassicView, table: CardTable, seat: str) -> ClassicView:
        play = table.current.play
        hand = play.hands[play.seats.index(seat)]
        return replace(shown, hand=hand, counter=shown.counter and view.counter(play, hand))

    def open_view(self, table: CardTable) -> ClassicView:
        play = table.current.play
        return replace(self.view(table), hands=view.all_hands(play), kitty=play.kitty)

    def event(self, fact: Fact) -> Event | None:
        return view.event(fact)

    def redeal(self, play: Play, seat: str | None, rng: Random) -> Play:
        if play.winning_side:
            return play
        shown = () if play.landlord is None else play.kitty
        known = [
            [card for card in hand if each == seat or card in shown]
            for each, hand in zip(play.seats, play.hands, strict=True)
        ]
        unseen = play.unseen_by(tuple(card for cards in known for card in cards))
        rng.shuffle(unseen)
        hands = tuple(
            in_order([*kept, *(unseen.pop() for _ in hand[len(kept) :])])
            for kept, hand in zip(known, play.hands, strict=True)
        )
        return replace(play, hands=hands, kitty=shown or in_order(unseen[: len(play.kitty)]))

    def on_timeout(self, table: CardTable, rng: Random) -> Move:
        play = table.current.play
        if play.landlord is None:
            return Bid(0)
        return Pass() if play.lead else PlayCards(play.hands[play.turn][:1])

    def evaluate(
        self, table: CardTable, seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation | None:
        play, sitter = table.current.play, table.seat(seat)
        hand = play.hands[play.turn]
        is_easy = not budget and sitter and sitter.is_bot and table.options.bot_level is Level.EASY
        if play.landlord is not None:
            return (
                partial(_easy, sight_of(play), hand)
                if is_easy
                else partial(_plays, sight_of(play), hand, seed, budget, also)
            )
        if also is None and (
            sitter is None or sitter.absent
        ):  # nobody is made to play against somebody who has gone
            return partial(list, [Choice(Bid(0), 0)])
        if is_easy:
            return partial(list, [Choice(Bid(simple.bid(values_of(hand), play.bids)), 0)])
        return partial(_bids, hand, play.bids, seed, budget)


# The strong level is imported by the process that searches, which spares the server NumPy and the table of
# plays.
def _bids(hand: Hand, earlier: tuple[int, ...], seed: int, budget: float) -> list[Choice]:
    from cards.landlord.bot import bidding  # noqa: PLC0415

    worths = sorted(bidding.worths(values_of(hand), earlier, seed, budget).items(), key=lambda each: -each[1])
    return [
        Choice(Bid(bid), worth, bidding.NOISE if index else 0) for index, (bid, worth) in enumerate(worths)
    ]


def _plays(sight: Sight, hand: Hand, seed: int, budget: float, also: Move | None) -> list[Choice]:
    from cards.landlord.bot import playing  # noqa: PLC0415

    asked = None if also is None else values_of(in_order(also.cards if isinstance(also, PlayCards) else ()))
    trials = playing.weigh(sight, seed, budget, asked)
    return trials.choices(
        [also if also and each == asked else move_for(each, hand) for each in trials.candidates]
    )


def _easy(sight: Sight, hand: Hand) -> list[Choice]:
    return [Choice(move_for(simple.choose(sight), hand), 0)]


def _result(play: Play, reason: str) -> Result:
    return Result(reason, tuple(_standing(play, player) for player in range(PLAYERS)))


def _standing(play: Play, player: int) -> Standing:
    side, moves = play.side_of(player), play.moves_of(player)
    won = side is not None and side == play.winning_side
    stats = {
        "plays": len(moves) - moves.count(()),
        "passes": moves.count(()),
        "bombs": play.bombs[player],
        "springs": int(won and play.is_spring),
        "cardsLeft": len(play.hands[player]),
    }
    return Standing(play.seats[player], won, stats, side, play.score_of(player))


GAME = Landlord()
