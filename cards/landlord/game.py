"""Classic Dou Dizhu as a room plays it: set-up, dealing, results, and moves made by the server."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import asdict, replace

from cards.doudizhu_kit.plays import Passed, Played
from cards.landlord import advice, facts, options, rules, view
from cards.landlord.moves import Bid, Call, Double, PlayAs, Show
from cards.landlord.options import Options
from cards.landlord.state import PLAYERS, House, Play
from cards.landlord.view import ClassicView
from gamehall import (
    INTERRUPTED,
    Event,
    Fact,
    JointTurn,
    Level,
    Move,
    Reason,
    Result,
    Size,
    Standing,
    Table,
    Turn,
    TurnGame,
)
from gamehall.cards import Pass, Scored, climbing_reasons, first_dealer, new_seed
from gamehall.evaluation import Evaluation, best_move

CardTable = Table[Options, Play]


class Landlord(TurnGame[Options, Play]):
    """It keeps its own match, because its stored state is older than `CardGame`'s."""

    id = "landlord"
    size = Size(PLAYERS, PLAYERS)
    is_card_game = True
    options_type = Options
    play_type = Play
    moves = {"bid": Bid, "call": Call, "double": Double, "show": Show, "play": PlayAs, "pass": Pass}
    facts = (
        *(facts.NextDeal, facts.BidMade, facts.Called, facts.Redealt, facts.LandlordChosen, facts.WildDrawn),
        *(facts.DoubleChosen, facts.DoubleShown, facts.HandShown, Played, Passed, Scored),
    )
    events = view.EVENTS
    view_type = ClassicView
    secret_options = ("deal", "kitty", "wildValue")
    starts_when_ready = True

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        return self.fit(least, most), options.read(raw)

    def can_be_rated(self, options: Options) -> bool:
        return options.deal is None

    def start(self, table: CardTable, now: int, rng: Random) -> Play:
        chosen, seed = table.options, table.settings.deal_seed or new_seed(rng)
        house = House(
            robs=chosen.bidding == "rob",
            doubling=chosen.doubling,
            open_hand=chosen.open_hand,
            wild=chosen.wild,
            deals=chosen.deals or 1,
            is_duplicate=bool(table.settings.deal_seed),
        )
        first = rules.deal(seed, 1, first_dealer(seed, PLAYERS))
        play = Play(**asdict(first), seats=tuple(seat.id for seat in table.seats), house=house, seed=seed)
        if chosen.deal is None:
            return play
        play = replace(play, hands=chosen.deal, kitty=chosen.kitty or (), first_bidder=0, is_set_up=True)
        if chosen.landlord is None:
            return play
        wild = (chosen.wild_value or rules.draw_wild(seed, 1)) if chosen.wild else None
        return replace(play, landlord=chosen.landlord, bid=1, wild=wild)

    def decide(self, table: CardTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        return rules.decide(table.current.play, seat, move, rng, table.options.wild_value)

    def apply(self, play: Play, fact: Fact, at: int) -> Play:
        return rules.apply(play, fact, at)

    def deadline(self, table: CardTable) -> int | None:
        return table.current.play.paused_until or super().deadline(table)

    def at_deadline(self, table: CardTable, now: int, rng: Random) -> Iterable[Fact]:
        """The pause is over, and the last deal's first bidder deals the next."""
        play = table.current.play
        fresh = rules.deal(play.seed, play.number + 1, (play.first_bidder + 1) % PLAYERS)
        return [facts.NextDeal(play.number + 1, play.seats[play.first_bidder], fresh)]

    def outcome(self, table: CardTable, now: int) -> Result | None:
        play = table.current.play
        if not (play.is_over and play.is_last_deal):
            return None
        totals, stats = play.totals, play.stats
        if play.house.deals == 1:
            won = [play.has_won(player) for player in range(PLAYERS)]
            ranks = [0] * PLAYERS
        else:
            ranks = [1 + sum(other > total for other in totals.values()) for total in totals.values()]
            won = [rank == 1 for rank in ranks]
        standings = (
            Standing(seat, won[player], stats[seat], score=totals[seat], rank=ranks[player])
            for player, seat in enumerate(play.seats)
        )
        return Result("won", tuple(standings))

    def interruption(self, table: CardTable, now: int) -> Result:
        play = table.current.play
        standings = (Standing(seat, False, play.stats[seat], score=play.totals[seat]) for seat in play.seats)
        return Result(INTERRUPTED, tuple(standings))

    def side(self, table: CardTable, seat: str) -> str | None:
        play = table.current.play
        return play.side_of(play.seats.index(seat)) if play.house.deals == 1 else None

    def turn(self, play: Play) -> Turn | JointTurn | None:
        if play.is_over:
            return None
        number = PLAYERS * (play.attempt - 1) + len(play.bids) + play.is_open + len(play.history)
        if play.phase == "doubling":
            answers = zip(play.seats, play.doubles, strict=True)
            return JointTurn(tuple(seat for seat, yes in answers if yes is None), number)
        return Turn(play.seats[play.turn], number)

    def legal(self, table: CardTable, seat: str) -> Iterable[Move]:
        return rules.legal(table.current.play)

    def view(self, table: CardTable) -> ClassicView:
        return view.public(table.current.play, table.options.card_counter)

    def own_view(self, shown: ClassicView, table: CardTable, seat: str) -> ClassicView:
        return view.own(shown, table.current.play, seat)

    def open_view(self, table: CardTable) -> ClassicView:
        play = table.current.play
        return replace(self.view(table), hands=view.all_hands(play), kitty=play.kitty)

    def event(self, fact: Fact) -> Event | Fact | None:
        return view.event(fact) or (fact if type(fact) in self.events else None)

    def redeal(self, play: Play, seat: str | None, rng: Random) -> Play:
        return rules.redeal(play, seat, rng)

    def for_retry(self, play: Play, rng: Random) -> Play:
        return replace(play, seed=new_seed(rng))

    def reason(self, table: CardTable, seat: str, move: Move, instead_of: Move | None) -> Reason | None:
        """The peasants are partners for a deal, also in a match that has no sides."""
        play = table.current.play
        sides = {each: play.side_of(player) for player, each in enumerate(play.seats)}
        return climbing_reasons.reason(self.view_for(table, seat), sides, seat, move, instead_of)

    def on_timeout(self, table: CardTable, rng: Random) -> Move:
        play = table.current.play
        if play.phase != "playing":
            return rules.legal(play)[0]
        lowest = min(play.hands[play.turn], key=lambda card: (card.value == play.wild, card.value))
        return Pass() if play.lead else PlayAs((lowest,))

    def quick_move(self, table: CardTable, seat: str, rng: Random) -> Move:
        return best_move(advice.easy(table.current.play, seat))

    def evaluate(
        self, table: CardTable, seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation:
        play, sitter = table.current.play, table.seat(seat)
        if also is None and (sitter is None or sitter.absent):
            return advice.for_absentee(play, seat, seed, budget)
        # A budget of 0 is the policy alone, which is still too good for the easy level.
        if not budget and also is None and sitter and sitter.is_bot and table.options.bot_level is Level.EASY:
            return advice.easy(play, seat)
        return advice.strong(play, seat, seed, budget, also)


GAME = Landlord()
