"""Guandan as a room plays it."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cards.guandan import deal, rules, view
from cards.guandan.bot.lookahead import GuandanLookahead
from cards.guandan.bot.planner import planned_move
from cards.guandan.cards import DECK, HAND_SIZE, PLAYERS, in_order
from cards.guandan.combinations import PlayAs
from cards.guandan.deal import Deal
from cards.guandan.options import Options
from cards.guandan.rules import Match
from cards.guandan.sight import Sight
from cards.guandan.view import GuandanView
from gamehall import Evaluation, Fact, JointTurn, Measure, Move, Refusal, Result, Size, Table, Turn
from gamehall.cards import CardGame, Dealing, Give, Pass, Scored

GuandanTable = Table[Options, Match]

TRIBUTE_READING_MS = 2500


class Guandan(CardGame[Options, Deal]):
    id = "guandan"
    size = Size(PLAYERS, PLAYERS)
    teams = (1, 2)
    deck = DECK
    options_type = Options
    measure = Measure("levels", mistake=0.6, blunder=1.5)
    short_match = {"deals": 4}
    deal_type = Deal
    dealt = deal.Dealt
    view_type = GuandanView
    moves = {"play": PlayAs, "pass": Pass, "give": Give}
    facts = (deal.Gave, deal.Played, deal.Passed, deal.WentOut)
    events = (view.DealEvent, *facts, Scored)
    pauses = {Scored: 3000}

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        size, options = super().configure(raw, least, most)
        if any(len(hand) > HAND_SIZE for hand in options.deal or ()):
            raise Refusal("invalid_message", "a hand holds %(most)s cards at most", most=HAND_SIZE)
        return size, options

    def start(self, table: GuandanTable, now: int, rng: Random) -> Match:
        if table.settings.deal_seed:  # a duplicate round has one level
            table = replace(table, options=replace(table.options, random_level=False))
        return super().start(table, now, rng)

    def usual_deals(self, options: Options, players: int) -> int:
        return 0

    def has_reached_end(self, play: Match) -> bool:
        return rules.ladder_of(play).is_passed

    def is_decided(self, play: Match) -> bool:
        return self.has_reached_end(play) or super().is_decided(play)

    def result(self, play: Match) -> Result:
        """Levels decide, and they can disagree with the totals: a side stops at A, or falls back from it."""
        result = super().result(play)
        if not play.sheet:
            return result
        winners = play.seats[rules.winning_side(play) :: 2]
        standings = (
            replace(each, won=each.seat in winners, rank=1 if each.seat in winners else 1 + len(winners))
            for each in result.standings
        )
        return replace(result, standings=tuple(standings))

    def new_deal(self, dealing: Dealing[Options]) -> Deal:
        return rules.new_deal(dealing)

    def turn_in_deal(self, play: Match) -> Turn | JointTurn:
        return rules.turn(play)

    def legal(self, table: GuandanTable, seat: str) -> list[Move]:
        return rules.legal(*_deal_and_player(table, seat))

    def decide(self, table: GuandanTable, seat: str, move: Move, now: int, rng: Random) -> list[Fact]:
        play = table.current.play
        return list(rules.decide(play, play.seats.index(seat), move))

    def apply_to_deal(self, play: Match, fact: Fact) -> Deal:
        return deal.apply(play.deal, play.seats, fact)

    def redeal_hidden(self, play: Match, player: int | None, rng: Random) -> Deal:
        hands = Sight(play.deal, player).imagine(rng)
        return replace(play.deal, hands=tuple(in_order(hand, play.deal.level) for hand in hands))

    def view(self, table: GuandanTable) -> GuandanView:
        play = table.current.play
        return view.public(play, self.match_view(play, play.deal.hands))

    def own_view(self, shown: GuandanView, table: GuandanTable, seat: str) -> GuandanView:
        dealt, player = _deal_and_player(table, seat)
        return replace(shown, hand=dealt.hands[player])

    def open_view(self, table: GuandanTable) -> GuandanView:
        play = table.current.play
        return replace(self.view(table), hands=dict(zip(play.seats, play.deal.hands, strict=True)))

    def event(self, fact: Fact) -> Struct | None:
        return view.deal_event(fact) if isinstance(fact, deal.Dealt) else super().event(fact)

    def reading_ms(self, play: Match) -> int:
        """The first lead clears the tribute, or its refusal, off the table."""
        is_on_show = play.deal.tribute and play.deal.stage == "playing" and not play.deal.history
        return TRIBUTE_READING_MS if is_on_show else 0

    def quick_move(self, table: GuandanTable, seat: str, rng: Random) -> Move:
        return planned_move(*_deal_and_player(table, seat))

    def lookahead(self, table: GuandanTable, seat: str) -> GuandanLookahead:
        return GuandanLookahead(*_deal_and_player(table, seat))

    def evaluate(
        self, table: GuandanTable, seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation | None:
        """A gift is left to the planner: one small card matters far less than a whole deal's luck."""
        is_gift = table.current.play.deal.stage != "playing"
        return super().evaluate(table, seat, seed, 0 if is_gift else budget, also)


def _deal_and_player(table: GuandanTable, seat: str) -> tuple[Deal, int]:
    play = table.current.play
    return play.deal, play.seats.index(seat)


GAME = Guandan()
