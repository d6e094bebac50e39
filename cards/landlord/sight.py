"""All that one seat knows. Nothing else reaches the bot, so it cannot peek."""

from collections import Counter

from msgspec import Struct

from cards.doudizhu_kit.combinations import Combination, Values
from cards.doudizhu_kit.plays import values_of
from cards.landlord.state import DECK, HAND, PLAYERS, Play
from gamehall.cards import Hand

IN_THE_DECK = Counter(values_of(DECK))


class Auction(Struct, frozen=True):
    """What a bidder knows."""

    hand: Values
    bids: tuple[int, ...]
    """The other players' bids so far. With robbing, a yes is 1."""
    robs: bool = False
    rivals: tuple[int, ...] = (HAND, HAND)
    """How many cards the next two hold, which is fewer in a short set-up deal."""


class Sight(Struct, frozen=True, kw_only=True):
    """What a player knows once there is a landlord, whose position is 0. The peasants follow as 1 and 2."""

    position: int
    cards: Hand
    counts: tuple[int, ...]  # cards held, by position
    history: tuple[Values, ...]  # every move, from the landlord's first on; a pass is empty
    shapes: tuple[Values, ...]  # the same, as wild cards were read
    kitty: Values
    to_beat: Combination | None
    wild: int | None = None
    open_hand: Values = ()  # the landlord's, if it was shown
    bidders: tuple[bool | None, ...] = (None, None, None)  # by position: who bid, who passed, who never spoke

    @property
    def hand(self) -> Values:
        return values_of(self.cards)

    @property
    def leader(self) -> int | None:
        """Who made the play to beat."""
        back = next((back for back, move in enumerate(self.history[:-3:-1], start=1) if move), None)
        return None if back is None else (self.position - back) % PLAYERS

    @property
    def unseen(self) -> Counter[int]:
        return IN_THE_DECK - Counter(sum(self.history, self.hand))

    @property
    def landlord_holds(self) -> Counter[int]:
        """The values that everybody knows the landlord to hold still."""
        return Counter(self.open_hand) or Counter(self.kitty) - Counter(sum(self.history[::PLAYERS], ()))

    @property
    def rival_counts(self) -> tuple[int, ...]:
        return self.counts[:1] if self.position else self.counts[1:]


def auction_of(play: Play) -> Auction:
    others = (bid for player, bid in zip(play.bidders, play.bids, strict=False) if player != play.turn)
    rivals = tuple(len(play.hands[(play.turn + places) % PLAYERS]) for places in range(1, PLAYERS))
    return Auction(values_of(play.hands[play.turn]), tuple(others), play.house.robs, rivals)


def sight_of(play: Play, player: int) -> Sight:
    assert play.landlord is not None
    by_position = [(play.landlord + position) % PLAYERS for position in range(PLAYERS)]
    first_bids = dict(zip(play.bidders, map(bool, play.bids[:PLAYERS]), strict=False))
    return Sight(
        position=by_position.index(player),
        cards=play.hands[player],
        counts=tuple(len(play.hands[each]) for each in by_position),
        history=tuple(values_of(move) for move in play.history),
        shapes=play.shapes,
        kitty=values_of(play.kitty),
        to_beat=play.lead.combination if play.lead else None,
        wild=play.wild,
        open_hand=values_of(play.hands[play.landlord]) if play.is_open else (),
        bidders=tuple(map(first_bids.get, by_position)),
    )
