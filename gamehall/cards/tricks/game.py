"""A trick-taking game as a room plays it. The hooks that its author writes are in `rules.py`."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from gamehall.cards.game import CardGame, CardTable
from gamehall.cards.match import Dealing, OptionsT, Play, Scored
from gamehall.cards.moves import Give, PlayCards
from gamehall.cards.tricks import deal, referee, view
from gamehall.cards.tricks.deal import Bid, BlindNil, Deal
from gamehall.cards.tricks.knowledge import Knowledge
from gamehall.cards.tricks.lookahead import TrickLookahead
from gamehall.cards.tricks.reasons import Reasons
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import SUITS, hand_of, set_of
from gamehall.cards.tricks.view import TrickView
from gamehall.evaluation import Reason
from gamehall.facts import Fact
from gamehall.game import JointTurn, Size, Turn
from gamehall.moves import Move
from gamehall.refusal import Refusal

TrickTable = CardTable[OptionsT, Deal]


class TrickGame(TrickRules[OptionsT]):
    deal_type = Deal
    dealt = deal.Dealt
    view_type = TrickView
    facts = (deal.BlindAnswered, deal.Gave, deal.Exchanged, deal.BidMade, deal.Played, deal.Taken)
    pauses = {**CardGame.pauses, deal.Taken: 1000}

    def __init_subclass__(cls) -> None:
        """Clients are offered only the moves and events of the stages that the game has."""
        super().__init_subclass__()
        moves: dict[str, type[Move]] = {"play": PlayCards}
        events: list[type[Struct]] = [view.DealEvent, deal.Played, deal.Taken, Scored]
        if cls.gift_distance is not TrickRules.gift_distance:
            moves["give"] = Give
            events += [view.GiveEvent, deal.Exchanged]
        if cls.has_bidding:
            moves["bid"] = Bid
            events.append(deal.BidMade)
        if cls.offers_blind_nil is not TrickRules.offers_blind_nil:
            moves["blind"] = BlindNil
            events.append(deal.BlindAnswered)
        cls.moves, cls.events = moves, tuple(events)

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, OptionsT]:
        size, options = super().configure(raw, least, most)
        if len({len(hand) for hand in options.deal or ()}) > 1:
            raise Refusal("invalid_message", "the hands of a deal must be of one size")
        return size, options

    def new_deal(self, dealing: Dealing[OptionsT]) -> Deal:
        dealt, stock = dealing.hands(self.hand_size(dealing))
        hands = [set_of(hand) for hand in dealt]
        turned_up = self.turn_up(dealing, stock)
        fixed_suit = SUITS.index(self.trumps) if self.trumps else None
        distance = self.gift_distance(dealing) % dealing.players
        return Deal(
            hands=tuple(map(hand_of, hands)),
            # Who holds the opening card is a secret until the gifts have arrived.
            leader=dealing.dealer if distance else self.first_leader(hands, dealing.dealer),
            trump_suit=turned_up.suit if turned_up else fixed_suit,
            turned_up=turned_up,
            covered=tuple(range(dealing.players)) if self.offers_blind_nil(dealing.options) else (),
            gift_size=min(self.gift_size, len(dealt[0])) if distance else 0,
            gift_distance=distance,
            is_passing=bool(distance),
            bids={} if self.has_bidding else None,
        )

    def turn_in_deal(self, play: Play[OptionsT, Deal]) -> Turn | JointTurn:
        return referee.turn(play)

    def legal(self, table: TrickTable[OptionsT], seat: str) -> list[Move]:
        play = table.current.play
        return referee.legal(self, play, play.seats.index(seat))

    def decide(self, table: TrickTable[OptionsT], seat: str, move: Move, now: int, rng: Random) -> list[Fact]:
        play = table.current.play
        return referee.decide(self, play, play.seats.index(seat), move)

    def apply_to_deal(self, play: Play[OptionsT, Deal], fact: Fact) -> Deal:
        return deal.apply(play.deal, play.seats, fact)

    def redeal_hidden(self, play: Play[OptionsT, Deal], player: int | None, rng: Random) -> Deal:
        return Knowledge(self, play, player).redeal(rng)

    def view(self, table: TrickTable[OptionsT]) -> TrickView:
        return view.public(self, table.current.play)

    def own_view(self, shown: TrickView, table: TrickTable[OptionsT], seat: str) -> TrickView:
        play = table.current.play
        return view.own(shown, play, play.seats.index(seat))

    def open_view(self, table: TrickTable[OptionsT]) -> TrickView:
        play = table.current.play
        return replace(self.view(table), hands=dict(zip(play.seats, play.deal.hands, strict=True)))

    def event(self, fact: Fact) -> Struct | None:
        match fact:
            case deal.Dealt(number, dealer, dealt):
                return view.DealEvent(None, number, dealer, dealt.turned_up)
            case deal.Gave(seat):
                return view.GiveEvent(seat)
        return super().event(fact)

    def quick_move(self, table: TrickTable[OptionsT], seat: str, rng: Random) -> Move:
        return self.lookahead(table, seat).choices(rng)[0][0]

    def reason(
        self, table: TrickTable[OptionsT], seat: str, move: Move, instead_of: Move | None
    ) -> Reason | None:
        play = table.current.play
        return Reasons(self, play, play.seats.index(seat)).first(move, instead_of)

    def lookahead(self, table: TrickTable[OptionsT], seat: str) -> TrickLookahead:
        play = table.current.play
        return TrickLookahead(self, play, play.seats.index(seat))
