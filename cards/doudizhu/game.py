"""Dou Dizhu as a room plays it: set-up, dealing, results, and moves made by the server."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random

from msgspec.structs import replace

from cards.doudizhu import bot, options, rules, view
from cards.doudizhu.cards import DECK
from cards.doudizhu.options import SMALLEST_RATED_HAND, USUAL_HAND, Options
from cards.doudizhu.rules import Play, Player
from cards.doudizhu.view import View
from cards.doudizhu_kit.combinations import plays
from cards.doudizhu_kit.plays import Passed, Played, in_order, move_for, values_of
from cards.doudizhu_kit.view import PassEvent, PlayEvent, event
from gamehall import INTERRUPTED, Event, Fact, Move, Refusal, Result, Size, Standing, Table, Turn, TurnGame
from gamehall.cards import Hand, Pass, PlayCards, new_seed, shuffled
from gamehall.evaluation import Choice, Evaluation, best_move

CardTable = Table[Options, Play]

LONG_PLAY = 5
READING_MS = 1200
"""How long bots leave a bomb or a long play on the table."""


class DouDizhu(TurnGame[Options, Play]):
    id = "doudizhu"
    size = Size(2, 10)
    quick_size = 2
    options_type = Options
    play_type = Play
    moves = {"play": PlayCards, "pass": Pass}
    facts = (Played, Passed)
    events = (PlayEvent, PassEvent)
    view_type = View
    secret_options = ("deal",)
    starts_when_ready = True

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        chosen = options.read(raw)
        if chosen.deal is not None:
            hands = len(chosen.deal)
            if not self.size.least <= hands <= self.size.most or most not in (None, hands):
                raise Refusal("invalid_message", "a deal needs one hand for each of 2 to 10 seats")
            return Size(hands, hands), chosen
        size = self.fit(least, most)
        if chosen.cards_each(size.most) * size.most > len(DECK):
            raise Refusal(
                "invalid_message",
                "handSize is too large: %(players)s players can have at most %(most)s cards each",
                players=size.most,
                most=len(DECK) // size.most,
            )
        return size, chosen

    def can_be_rated(self, options: Options) -> bool:
        return options.deal is None and (options.hand_size or USUAL_HAND) >= SMALLEST_RATED_HAND

    def start(self, table: CardTable, now: int, rng: Random) -> Play:
        seats = [seat.id for seat in table.seats]
        if table.options.deal is not None:
            return Play(tuple(map(Player, seats, table.options.deal)), turn=0)
        each = table.options.cards_each(len(seats))
        deck = shuffled(DECK, new_seed(rng), 1)[: each * len(seats)]
        hands = (in_order(deck[index :: len(seats)]) for index in range(len(seats)))
        winner = table.match.play.winner if table.match else None
        turn = seats.index(winner.seat) if winner and winner.seat in seats else rng.randrange(len(seats))
        return Play(tuple(map(Player, seats, hands)), turn)

    def decide(self, table: CardTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        return (rules.decide(table.current.play, move, table.options.trios),)

    def apply(self, play: Play, fact: Fact, at: int) -> Play:
        return rules.apply(play, fact)

    def outcome(self, table: CardTable, now: int) -> Result | None:
        winner = table.current.play.winner
        return _result(table.current.play, "forfeit" if winner.hand else "won", winner) if winner else None

    def interruption(self, table: CardTable, now: int) -> Result:
        return _result(table.current.play, INTERRUPTED, None)

    def turn(self, play: Play) -> Turn:
        return Turn(play.mover.seat, play.moves)

    def legal(self, table: CardTable, seat: str) -> Iterable[Move]:
        play = table.current.play
        hand, to_beat = play.mover.hand, play.lead.combination if play.lead else None
        for values in plays(values_of(hand), to_beat, table.options.trios):
            yield move_for(values, hand)
        if to_beat:
            yield Pass()

    def view(self, table: CardTable) -> View:
        return view.public(table.current.play)

    def own_view(self, view: View, table: CardTable, seat: str) -> View:
        return replace(view, hand=table.current.play.hand_of(seat))

    def open_view(self, table: CardTable) -> View:
        return replace(self.view(table), hands={each.seat: each.hand for each in table.current.play.players})

    def event(self, fact: Fact) -> Event | None:
        return event(fact)

    def redeal(self, play: Play, seat: str | None, rng: Random) -> Play:
        own = play.hand_of(seat)
        unseen = [card for card in DECK if card not in own]
        for value in play.played:
            unseen.remove(next(card for card in unseen if card.value == value))
        rng.shuffle(unseen)
        players = (
            each if each.seat == seat else replace(each, hand=in_order(unseen.pop() for _ in each.hand))
            for each in play.players
        )
        return replace(play, players=tuple(players))

    def on_timeout(self, table: CardTable, rng: Random) -> Move:
        play = table.current.play
        return Pass() if play.lead else PlayCards(play.mover.hand[:1])

    def reading_ms(self, play: Play) -> int:
        lead = play.lead
        if lead is None or any(player.has_passed for player in play.players):
            return 0
        return READING_MS if lead.combination.is_bomb or len(lead.cards) >= LONG_PLAY else 0

    def evaluate(
        self, table: CardTable, seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation:
        play = table.current.play
        sight = bot.Sight(
            hand=values_of(play.mover.hand),
            counts=tuple(len(player.hand) for player in play.players),
            seat=play.turn,
            to_beat=values_of(play.lead.cards) if play.lead else (),
            leader=play.lead.player if play.lead else None,
            played=play.played,
            trios=table.options.trios,
        )
        return partial(_choices, sight, play.mover.hand, seed, budget, also)

    def quick_move(self, table: CardTable, seat: str, rng: Random) -> Move:
        return best_move(self.evaluate(table, seat, 0, budget=0))


def _choices(sight: bot.Sight, hand: Hand, seed: int, budget: float, also: Move | None) -> list[Choice]:
    asked = None if also is None else values_of(in_order(also.cards if isinstance(also, PlayCards) else ()))
    trials = bot.weigh(sight, seed, budget, asked)
    return trials.choices(
        [also if also and each == asked else move_for(each, hand) for each in trials.candidates]
    )


def _result(play: Play, reason: str, winner: Player | None) -> Result:
    standings = (
        Standing(
            player.seat,
            won=player is winner,
            stats={
                "plays": player.plays,
                "passes": player.passes,
                "bombs": player.bombs,
                "cardsLeft": len(player.hand),
            },
        )
        for player in play.players
    )
    return Result(reason, tuple(standings))


GAME = DouDizhu()
