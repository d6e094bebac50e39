"""What players and watchers are shown of a match of classic Dou Dizhu."""

from collections import Counter

from msgspec.structs import replace

from cards.doudizhu_kit import view as shared
from cards.doudizhu_kit.plays import values_of
from cards.doudizhu_kit.view import LastPlay, Reading
from cards.landlord import facts
from cards.landlord.combinations import classify
from cards.landlord.state import DECK, Phase, Play, Settlement
from gamehall import Event, Fact, Wire
from gamehall.cards import Hand, Scored


class ClassicView(Wire, frozen=True):
    """A match of classic Dou Dizhu."""

    phase: Phase
    """It leaves `bidding` once there is a landlord, and is `paused` between deals."""
    hand: Hand
    """Your cards, lowest first. A watcher has none."""
    counts: dict[str, int]
    """How many cards each seat holds, in the order of play."""
    bids: dict[str, int]
    """The latest bid of each seat that has spoken in this deal, with 0 for a pass. With robbing, it is what
    their yes made the bid: 1 for the call, and then 2, 4 or 8."""
    landlord: str | None
    """The landlord's seat, or null during the bidding."""
    kitty: Hand
    """The cards that the landlord took. Empty until there is one."""
    wild: int | None
    """The wild value, once one is drawn."""
    doubles: dict[str, bool]
    """Who doubled and who did not. Until all three have answered, it holds only your own answer."""
    open_hands: dict[str, Hand]
    """The landlord's cards, if they were shown."""
    last_play: LastPlay | None
    """The play to beat, or null when the mover leads."""
    plays: tuple[LastPlay, ...]
    """The latest play of each seat that has one lying in front of it, oldest first."""
    passed: tuple[str, ...]
    """The seats whose latest move since the last lead was a pass."""
    bid: int
    """The highest bid so far."""
    bombs: int
    """How many bombs and rockets have been played in this deal."""
    spring: bool
    """Whether the deal ended in a spring."""
    multiplier: int
    """1, doubled for an open hand and for each bomb, rocket and spring."""
    stake: int
    """The bid times the multiplier: what each peasant settles with the landlord, before any `doubles`."""
    counter: dict[int, int] | None
    """In a room with `cardCounter`, how many cards of each value are neither played nor in your hand."""
    hands: dict[str, Hand] | None
    """Every seat's cards, once the deal is won and in a replay."""
    deal_number: int
    """From 1."""
    deals: int
    """How many deals the match has."""
    sheet: tuple[dict[str, int], ...]
    """Each seat's points in each finished deal."""
    totals: dict[str, int]
    """The sums of the sheet."""
    settlement: Settlement | None
    """How the latest finished deal was scored, unless nobody bid in it."""


class DealEvent(Event, frozen=True, tag="deal"):
    """A deal after the first began."""

    deal_number: int
    """From 2."""


class BidEvent(Event, frozen=True, tag="bid"):
    """Somebody bid."""

    points: int
    """0 is a pass."""


class RedealEvent(Event, frozen=True, tag="redeal"):
    """Nobody bid, so the cards were dealt again."""


class LandlordEvent(Event, frozen=True, tag="landlord"):
    """Somebody became the landlord."""

    points: int
    """The bid that the deal is played for."""
    kitty: Hand
    """The cards that they took."""


class AnswerEvent(Event, frozen=True, tag="answer"):
    """Somebody chose whether to double. What they chose is secret until all three have."""


EVENTS = (
    *(DealEvent, BidEvent, facts.Called, RedealEvent, LandlordEvent, facts.WildDrawn, AnswerEvent),
    *(facts.DoubleShown, facts.HandShown, shared.PlayEvent, shared.PassEvent, Scored),
)


def public(play: Play, has_counter: bool) -> ClassicView:
    seats, latest = play.seats, _latest_moves(play)
    plays = tuple(filter(None, latest.values()))
    landlord = None if play.landlord is None else seats[play.landlord]
    return ClassicView(
        phase=play.phase,
        hand=(),
        counts={seat: len(hand) for seat, hand in zip(seats, play.hands, strict=True)},
        bids=_bids(play),
        landlord=landlord,
        kitty=play.kitty if landlord else (),
        wild=play.wild,
        doubles={} if None in play.doubles else dict(zip(seats, map(bool, play.doubles), strict=True)),
        open_hands={landlord: all_hands(play)[landlord]} if landlord and play.is_open else {},
        last_play=plays[-1] if play.lead else None,
        plays=plays,
        passed=tuple(seat for seat, made in latest.items() if not made),
        bid=play.bid,
        bombs=sum(play.bombs),
        spring=play.is_spring,
        multiplier=play.multiplier,
        stake=play.stake,
        counter=_counter(play, ()) if has_counter else None,
        hands=all_hands(play) if play.winning_side else None,
        deal_number=play.number,
        deals=play.house.deals,
        sheet=play.sheet,
        totals=play.totals,
        settlement=play.settlement,
    )


def own(shown: ClassicView, play: Play, seat: str) -> ClassicView:
    player = play.seats.index(seat)
    hand, answer = play.hands[player], play.doubles[player]
    doubles = shown.doubles if answer is None else shown.doubles | {seat: answer}
    return replace(shown, hand=hand, doubles=doubles, counter=shown.counter and _counter(play, hand))


def all_hands(play: Play) -> dict[str, Hand]:
    return dict(zip(play.seats, play.hands, strict=True))


def _bids(play: Play) -> dict[str, int]:
    bids = [bid << sum(play.bids[:index]) if play.house.robs else bid for index, bid in enumerate(play.bids)]
    return {play.seats[player]: bid for player, bid in zip(play.bidders, bids, strict=False)}


def _counter(play: Play, hand: Hand) -> dict[int, int]:
    unseen = Counter(card.value for card in play.unseen_by(hand))
    return {card.value: unseen[card.value] for card in DECK}


def _latest_moves(play: Play) -> dict[str, LastPlay | None]:
    """The last two moves by seat, since the mover's own is cleared away. A new lead clears them all."""
    moves, latest = play.history, dict[str, LastPlay | None]()
    shown = 1 if len(moves) >= 3 and not any(moves[-3:-1]) else min(2, len(moves))
    for back in range(shown, 0, -1):
        seat, cards = play.seats[play.turn - back], moves[-back]
        made = classify(play.wild_shapes[-back] if play.wild else values_of(cards))
        reading = Reading(made.kind, made.rank) if made and play.wild else None
        latest[seat] = LastPlay(seat, cards, made.kind, reading) if made else None
    return latest


def event(fact: Fact) -> Event | None:
    """The event for a fact that is not told as it is."""
    match fact:
        case facts.NextDeal(number):
            return DealEvent(None, number)
        case facts.BidMade(seat, points):
            return BidEvent(seat, points)
        case facts.Redealt():
            return RedealEvent(None)
        case facts.LandlordChosen(seat, points, kitty):
            return LandlordEvent(seat, points, kitty)
        case facts.DoubleChosen(seat):
            return AnswerEvent(seat)
    return shared.event(fact)
