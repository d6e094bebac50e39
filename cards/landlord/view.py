"""What players and watchers are shown of a game of classic Dou Dizhu."""

from collections import Counter
from typing import Literal

from cards.doudizhu_kit import view as endgame
from cards.doudizhu_kit.plays import values_of
from cards.doudizhu_kit.view import LastPlay
from cards.landlord.combinations import classify
from cards.landlord.rules import DECK, PLAYERS, BidMade, LandlordChosen, Play, Redealt
from gamehall import Event, Fact, Wire
from gamehall.cards import Hand


class ClassicView(Wire, frozen=True):
    """A game of classic Dou Dizhu."""

    phase: Literal["bidding", "playing"]
    """It is `playing` once there is a landlord."""
    hand: Hand
    """Your cards, lowest first. A watcher has none."""
    counts: dict[str, int]
    """How many cards each seat holds, in the order of play."""
    bids: dict[str, int]
    """The bid of each seat that has spoken in this deal, with 0 for a pass."""
    landlord: str | None
    """The landlord's seat, or null during the bidding."""
    kitty: Hand
    """The cards that the landlord took. Empty until there is one."""
    last_play: LastPlay | None
    """The play to beat, or null when the mover leads."""
    plays: tuple[LastPlay, ...]
    """The latest play of each seat that has one lying in front of it, oldest first."""
    passed: tuple[str, ...]
    """The seats whose latest move since the last lead was a pass."""
    bid: int
    """The highest bid so far."""
    bombs: int
    """How many bombs and rockets have been played."""
    spring: bool
    """Whether the game ended in a spring."""
    multiplier: int
    """1, doubled for each bomb, rocket and spring."""
    stake: int
    """The bid times the multiplier: a peasant wins or loses one stake, and the landlord two."""
    counter: dict[int, int] | None
    """In a room with `cardCounter`, how many cards of each value are neither played nor in your hand."""
    hands: dict[str, Hand] | None
    """Every seat's cards, once the game is won and in a replay."""


class BidEvent(Event, frozen=True, tag="bid"):
    """Somebody bid."""

    points: int
    """0 is a pass."""


class RedealEvent(Event, frozen=True, tag="redeal"):
    """Nobody bid, so the cards were dealt again."""


class LandlordEvent(Event, frozen=True, tag="landlord"):
    """Somebody became the landlord."""

    points: int
    """The bid that the game is played for."""
    kitty: Hand
    """The cards that they took."""


def public(play: Play, has_counter: bool) -> ClassicView:
    seats, lead = play.seats, play.lead
    latest = _latest_moves(play)
    return ClassicView(
        phase="bidding" if play.landlord is None else "playing",
        hand=(),
        counts={seat: len(hand) for seat, hand in zip(seats, play.hands, strict=True)},
        bids={seats[(play.first_bidder + index) % PLAYERS]: bid for index, bid in enumerate(play.bids)},
        landlord=None if play.landlord is None else seats[play.landlord],
        kitty=() if play.landlord is None else play.kitty,
        last_play=LastPlay(seats[lead.player], lead.cards, lead.combination.kind) if lead else None,
        plays=tuple(
            LastPlay(seat, cards, made.kind)
            for seat, cards in latest.items()
            if (made := classify(values_of(cards)))
        ),
        passed=tuple(seat for seat, cards in latest.items() if not cards),
        bid=play.bid,
        bombs=sum(play.bombs),
        spring=play.is_spring,
        multiplier=play.multiplier,
        stake=play.stake,
        counter=counter(play, ()) if has_counter else None,
        hands=all_hands(play) if play.winning_side else None,
    )


def counter(play: Play, hand: Hand) -> dict[int, int]:
    unseen = Counter(card.value for card in play.unseen_by(hand))
    return {card.value: unseen[card.value] for card in DECK}


def all_hands(play: Play) -> dict[str, Hand]:
    return dict(zip(play.seats, play.hands, strict=True))


def _latest_moves(play: Play) -> dict[str, Hand]:
    """The last two moves by seat, since the mover's own is cleared away. A new lead clears them all."""
    moves = play.history
    shown = 1 if len(moves) >= 3 and not any(moves[-3:-1]) else min(2, len(moves))
    return {play.seats[(play.turn - back) % PLAYERS]: moves[-back] for back in range(shown, 0, -1)}


def event(fact: Fact) -> Event | None:
    match fact:
        case BidMade(seat, points):
            return BidEvent(seat, points)
        case Redealt():
            return RedealEvent(None)
        case LandlordChosen(seat, points, kitty):
            return LandlordEvent(seat, points, kitty)
    return endgame.event(fact)
