"""What every card game shows of its match."""

from gamehall.cards.deck import Hand
from gamehall.fields import Wire


class CardView(Wire, frozen=True, kw_only=True):
    """A match of cards."""

    hand: Hand = ()
    """Your cards, in the order in which they are held. A watcher has none."""
    counts: dict[str, int]
    """How many cards each seat holds, in the order of play."""
    deal_number: int
    """From 1."""
    deals: int | None
    """How many deals the match has, unless it is played to a score."""
    target: int | None
    """The score that ends the match, if one does."""
    dealer: str
    """The seat that dealt."""
    sheet: tuple[dict[str, int], ...]
    """Each seat's points in each finished deal."""
    totals: dict[str, int]
    """The sums of the sheet."""
    lowest_wins: bool
    """Whether points are bad."""
    sides: dict[str, str] | None
    """Each seat's side, in a game of partners."""
    stats: dict[str, dict[str, int]]
    """Each seat's statistics over the finished deals, such as its bags."""
    hands: dict[str, Hand] | None = None
    """Every seat's cards, in a replay alone."""
