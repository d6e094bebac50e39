"""The state of a match of classic Dou Dizhu, and its score. Players are known by their index in `seats`.

`Play` is stored, and matches from before there were house rules still open: every later field has a default.
"""

from typing import Literal

from msgspec import Struct, field

from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.plays import Lead, values_of
from gamehall import Wire, cards
from gamehall.cards import Card, Hand

DECK = cards.DECK + cards.JOKERS
PLAYERS, HAND, KITTY = 3, 17, 3
LANDLORD, PEASANTS = "landlord", "peasants"

Phase = Literal["bidding", "doubling", "playing", "paused"]


class House(Struct, frozen=True):
    """The house rules in force."""

    robs: bool = False
    doubling: bool = False
    open_hand: bool = False
    wild: bool = False
    deals: int = 1
    is_duplicate: bool = False


class Settlement(Wire, frozen=True):
    """How a finished deal was scored."""

    landlord: str
    """The landlord's seat."""
    bid: int
    """What the bidding came to, robberies included."""
    robberies: int
    """Each doubled the bid."""
    open_hand: bool
    """Whether the landlord played with an open hand."""
    bombs: int
    """How many bombs and rockets were played."""
    spring: bool
    """Whether the deal ended in a spring."""
    stake: int
    """The bid, doubled for an open hand, each bomb and a spring."""
    doubled: tuple[str, ...]
    """The seats that doubled."""
    points: dict[str, int]
    """What each seat scored."""


class Deal(Struct, frozen=True, kw_only=True):
    hands: tuple[Hand, ...]
    kitty: Hand
    first_bidder: int
    is_set_up: bool = False
    attempt: int = field(default=1, name="deals")
    """It rises each time that nobody bids and the cards are dealt again."""
    bids: tuple[int, ...] = ()
    """From the first bidder's on. With robbing, a yes is 1 and a no is 0."""
    is_passed_out: bool = False
    landlord: int | None = None
    bid: int = 0
    """The highest so far."""
    wild: int | None = None
    doubles: tuple[bool | None, ...] = (None, None, None)
    """Each player's answer, which is secret until all are in."""
    is_open: bool = False
    history: tuple[Hand, ...] = ()
    """Every move from the landlord's first on. A pass has no cards."""
    wild_shapes: tuple[Values, ...] = ()
    """With wild cards, the values that each move stood for."""
    lead: Lead | None = None
    bombs: tuple[int, ...] = (0, 0, 0)
    """How many each player has played, the rocket among them."""

    @property
    def shapes(self) -> tuple[Values, ...]:
        return self.wild_shapes or tuple(map(values_of, self.history))

    def moves_of(self, player: int) -> tuple[Hand, ...]:
        return self.history[(player - (self.landlord or 0)) % PLAYERS :: PLAYERS]

    def side_of(self, player: int) -> str | None:
        if self.landlord is None:
            return None
        return LANDLORD if player == self.landlord else PEASANTS

    @property
    def winning_side(self) -> str | None:
        return None if all(self.hands) else self.side_of(self.hands.index(()))

    @property
    def is_over(self) -> bool:
        return self.is_passed_out or not all(self.hands)

    def has_won(self, player: int) -> bool:
        return self.winning_side is not None and self.side_of(player) == self.winning_side

    @property
    def is_spring(self) -> bool:
        """The losers never got into the game: the peasants played no card, or the landlord only led."""
        if self.winning_side is None:
            return False
        movers = [index % PLAYERS for index, move in enumerate(self.history) if move]
        return not any(movers) if self.winning_side == LANDLORD else movers.count(0) == 1

    @property
    def multiplier(self) -> int:
        return 1 << (self.is_open + sum(self.bombs) + self.is_spring)

    @property
    def stake(self) -> int:
        return self.bid * self.multiplier

    def score_of(self, player: int) -> int:
        """Each peasant settles with the landlord apart."""
        if self.landlord is None or self.winning_side is None:
            return 0
        if player == self.landlord:
            return -sum(self.score_of(peasant) for peasant in range(PLAYERS) if peasant != player)
        owed = self.stake << [self.doubles[player], self.doubles[self.landlord]].count(True)
        return owed if self.has_won(player) else -owed

    def unseen_by(self, hand: Hand) -> list[Card]:
        """The cards of the deck that have not been played and are not in this hand."""
        seen = set(hand).union(*self.history)
        return [card for card in DECK if card not in seen]


class Play(Deal, frozen=True, kw_only=True):
    """The deal on the table, and the match around it."""

    seats: tuple[str, ...]
    house: House = House()
    seed: str = ""
    """The secret from which every deal is shuffled."""
    number: int = 1
    earlier_sheet: tuple[dict[str, int], ...] = ()
    earlier_stats: dict[str, dict[str, int]] = {}
    earlier_settlement: Settlement | None = None
    paused_until: int | None = None

    @property
    def phase(self) -> Phase:
        if self.paused_until is not None:
            return "paused"
        if self.landlord is None:
            return "bidding"
        return "doubling" if self.house.doubling and None in self.doubles else "playing"

    @property
    def bidders(self) -> list[int]:
        """Who speaks in the bidding, in order. After a robbery, the caller speaks once more."""
        players = [(self.first_bidder + step) % PLAYERS for step in range(PLAYERS)]
        is_robbed = self.house.robs and sum(self.bids[:PLAYERS]) > 1
        return [*players, players[self.bids.index(1)]] if is_robbed else players

    @property
    def turn(self) -> int:
        if self.landlord is not None:
            return (self.landlord + len(self.history)) % PLAYERS
        return self.bidders[len(self.bids) % len(self.bidders)]

    @property
    def may_show(self) -> bool:
        return self.house.open_hand and self.phase == "playing" and not (self.history or self.is_open)

    @property
    def is_last_deal(self) -> bool:
        return self.number >= self.house.deals

    @property
    def points(self) -> dict[str, int]:
        return {seat: self.score_of(player) for player, seat in enumerate(self.seats)}

    @property
    def sheet(self) -> tuple[dict[str, int], ...]:
        return (*self.earlier_sheet, self.points) if self.is_over else self.earlier_sheet

    @property
    def totals(self) -> dict[str, int]:
        sheet = self.sheet
        return {seat: sum([row[seat] for row in sheet]) for seat in self.seats}

    @property
    def stats(self) -> dict[str, dict[str, int]]:
        """Each seat's statistics for the match so far."""
        return {seat: self._stats_of(player) for player, seat in enumerate(self.seats)}

    def _stats_of(self, player: int) -> dict[str, int]:
        moves, earlier = self.moves_of(player), self.earlier_stats.get(self.seats[player], {})
        in_deal = {
            "plays": len(moves) - moves.count(()),
            "passes": moves.count(()),
            "bombs": self.bombs[player],
            "springs": int(self.has_won(player) and self.is_spring),
            "cardsLeft": len(self.hands[player]),
        }
        return {name: count + earlier.get(name, 0) for name, count in in_deal.items()}

    @property
    def settlement(self) -> Settlement | None:
        """That of the latest finished deal, unless it was passed out."""
        if not self.is_over:
            return self.earlier_settlement
        if self.landlord is None:
            return None
        return Settlement(
            landlord=self.seats[self.landlord],
            bid=self.bid,
            robberies=self.bid.bit_length() - 1 if self.house.robs else 0,
            open_hand=self.is_open,
            bombs=sum(self.bombs),
            spring=self.is_spring,
            stake=self.stake,
            doubled=tuple(seat for seat, yes in zip(self.seats, self.doubles, strict=True) if yes),
            points=self.points,
        )
