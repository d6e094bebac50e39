"""A card game as a room plays it: deal after deal, with pauses, a score sheet and a result."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from gamehall.cards import dealing
from gamehall.cards.deck import DECK, Hand, without
from gamehall.cards.match import CardOptions, Continued, Dealing, DealT, Dealt, OptionsT, Play, Scored
from gamehall.cards.partners import seat_in_turns
from gamehall.evaluation import Measure
from gamehall.facts import Fact
from gamehall.game import JointTurn, Size, Turn, TurnGame
from gamehall.refusal import Refusal
from gamehall.table import INTERRUPTED, Result, Standing, Table

CardTable = Table[OptionsT, Play[OptionsT, DealT]]


class CardGame(TurnGame[OptionsT, Play[OptionsT, DealT]]):
    """A game writes the rules of one deal, and ends each deal with a `Scored`. The match is kept here."""

    is_card_game = True
    measure = Measure("points", mistake=0.8, blunder=2.5)
    options_type: ClassVar[Any] = CardOptions
    secret_options: ClassVar[tuple[str, ...]] = ("deal",)

    deck: ClassVar[Hand] = DECK
    deal_type: ClassVar[Any]
    dealt: ClassVar[type[Dealt[Any]]]
    """The game's subclass of `Dealt`. It, `Scored` and `Continued` are added to the game's `facts`."""
    pauses: ClassVar[Mapping[type[Fact], int]] = {Scored: 2000}
    """After these facts nobody moves for so many milliseconds, so that people can see what happened."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "deal_type"):
            play: Any = Play
            cls.play_type = play[cls.options_type, cls.deal_type]
            cls.facts = tuple(dict.fromkeys((*cls.facts, cls.dealt, Scored, Continued)))

    # One deal, which a game writes, along with `legal`, `decide` and its views.

    @abstractmethod
    def new_deal(self, dealing: Dealing[OptionsT]) -> DealT: ...

    @abstractmethod
    def turn_in_deal(self, play: Play[OptionsT, DealT]) -> Turn | JointTurn:
        """Asked after every fact, also between those of one move, but not in a pause or once scored."""

    @abstractmethod
    def apply_to_deal(self, play: Play[OptionsT, DealT], fact: Fact) -> DealT:
        """The deal after a fact. Ignore the facts that are not the game's own."""

    @abstractmethod
    def redeal_hidden(self, play: Play[OptionsT, DealT], player: int | None, rng: Random) -> DealT:
        """The deal with every card that this player, or a watcher, cannot see dealt again."""

    # The usual end of a match, when its options name no number of deals.

    def target(self, options: OptionsT) -> int | None:
        """The score that ends a match, if one does."""
        return None

    def usual_deals(self, options: OptionsT, players: int) -> int:
        """0 plays on until `has_reached_end`. With no target, everybody deals once."""
        return 0 if self.target(options) else players

    def has_reached_end(self, play: Play[OptionsT, DealT]) -> bool:
        return max(play.totals.values()) >= (self.target(play.options) or 0)

    # The match.

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, OptionsT]:
        size, options = super().configure(raw, least, most)
        if options.deal is None:
            return size, options
        players = len(options.deal)
        if not (least or self.size.least) <= players <= (most or self.size.most):
            raise Refusal("invalid_message", "a deal needs one hand for each player")
        dealing.check_set_up(options.deal, self.deck)
        return Size(players, players), options

    def can_be_rated(self, options: OptionsT) -> bool:
        return options.deal is None

    def start(self, table: CardTable[OptionsT, DealT], now: int, rng: Random) -> Play[OptionsT, DealT]:
        sides = seat_in_turns(table.seats, self.teams) if self.teams else {}
        seats = tuple(sides or [seat.id for seat in table.seats])
        players, set_up, is_duplicate = len(seats), table.options.deal, bool(table.settings.deal_seed)
        deals = table.options.deals or (1 if is_duplicate else self.usual_deals(table.options, players))
        options = replace(table.options, deal=None)

        seed = table.settings.deal_seed or dealing.new_seed(rng)
        dealer = players - 1 if set_up else dealing.first_dealer(seed, players)
        deck = without(dealing.shuffled(self.deck, seed, 1), [card for hand in set_up or () for card in hand])
        deal = self.new_deal(Dealing(options, players, 1, dealer, deck, set_up))
        return Play(options, deals, seats, sides, seed, is_duplicate, dealer, deal)

    def turn(self, play: Play[OptionsT, DealT]) -> Turn | JointTurn | None:
        return None if play.paused_until is not None or play.is_scored else self.turn_in_deal(play)

    def apply(self, play: Play[OptionsT, DealT], fact: Fact, at: int) -> Play[OptionsT, DealT]:
        match fact:
            case Dealt(number, dealer, deal):
                play = replace(
                    play, number=number, dealer=play.seats.index(dealer), deal=deal, paused_until=None
                )
            case Scored(_, points, stats):
                play = replace(play, sheet=(*play.sheet, points), stats=_added(play.stats, stats))
            case Continued():
                play = replace(play, paused_until=None)
            case _:
                play = replace(play, deal=self.apply_to_deal(play, fact))
        pause = self.pauses.get(type(fact))
        return play if pause is None else replace(play, paused_until=at + pause)

    def deadline(self, table: CardTable[OptionsT, DealT]) -> int | None:
        play = table.current.play
        if play.paused_until is not None:
            return play.paused_until
        return table.changed_at if play.is_scored else super().deadline(table)

    def at_deadline(self, table: CardTable[OptionsT, DealT], now: int, rng: Random) -> Iterable[Fact]:
        play = table.current.play
        if not play.is_scored or self.is_decided(play):
            return [Continued()]
        players, number = len(play.seats), play.number + 1
        dealer, deck = (play.dealer + 1) % players, dealing.shuffled(self.deck, play.seed, number)
        deal = self.new_deal(Dealing(play.options, players, number, dealer, deck, before=play))
        return [self.dealt(number, play.seats[dealer], deal)]

    def outcome(self, table: CardTable[OptionsT, DealT], now: int) -> Result | None:
        play = table.current.play
        return self.result(play) if play.paused_until is None and self.is_decided(play) else None

    def interruption(self, table: CardTable[OptionsT, DealT], now: int) -> Result:
        """A match whose last deal is still on show has been played to its end."""
        play = table.current.play
        result = self.result(play)
        if self.is_decided(play):
            return result
        return Result(INTERRUPTED, tuple(replace(each, won=False, rank=0) for each in result.standings))

    def is_settled(self, table: CardTable[OptionsT, DealT], seat: str) -> bool:
        return self.is_decided(table.current.play)

    def side(self, table: CardTable[OptionsT, DealT], seat: str) -> str | None:
        return table.current.play.sides.get(seat)

    def redeal(self, play: Play[OptionsT, DealT], seat: str | None, rng: Random) -> Play[OptionsT, DealT]:
        player = None if seat is None else play.seats.index(seat)
        return replace(play, seed=dealing.new_seed(rng), deal=self.redeal_hidden(play, player, rng))

    def for_retry(self, play: Play[OptionsT, DealT], rng: Random) -> Play[OptionsT, DealT]:
        return replace(play, seed=dealing.new_seed(rng))

    def worth(self, table: CardTable[OptionsT, DealT], seat: str) -> float | None:
        """A search looks as far as the end of the deal."""
        play = table.current.play
        if not play.is_scored:
            return None
        return self.worth_of_points([play.sheet[-1][each] for each in play.seats], play.seats.index(seat))

    def worth_of_points(self, points: Sequence[float], player: int) -> float:
        """A player's own points for a deal, or between two sides the margin. More is better."""
        has_one_rival = len(self.teams or points) == 2
        margin = points[player] - points[player - 1] if has_one_rival else points[player]
        return -margin if self.lowest_wins else margin

    def match_view(self, play: Play[OptionsT, DealT], hands: Sequence[Hand]) -> dict[str, Any]:
        """The public fields of a `CardView`."""
        return {
            "counts": {seat: len(hand) for seat, hand in zip(play.seats, hands, strict=True)},
            "deal_number": play.number,
            "deals": play.deals or None,
            "target": None if play.deals else self.target(play.options),
            "dealer": play.seats[play.dealer],
            "sheet": play.sheet,
            "totals": play.totals,
            "lowest_wins": self.lowest_wins,
            "sides": play.sides or None,
            "stats": play.stats,
        }

    def is_decided(self, play: Play[OptionsT, DealT]) -> bool:
        return play.is_scored and (play.number >= play.deals if play.deals else self.has_reached_end(play))

    def result(self, play: Play[OptionsT, DealT]) -> Result:
        totals = play.totals
        best_first = sorted(totals.values(), reverse=not self.lowest_wins)
        standings = (
            Standing(
                seat,
                total == best_first[0],
                play.stats.get(seat, {}),
                score=total,
                rank=best_first.index(total) + 1,
            )
            for seat, total in totals.items()
        )
        return Result("won", tuple(standings))


def _added(stats: dict[str, dict[str, int]], more: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
    sums = dict(stats)
    for seat, counts in more.items():
        total = Counter(stats.get(seat))
        total.update(counts)
        sums[seat] = dict(total)
    return sums
