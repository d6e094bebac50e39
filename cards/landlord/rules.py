"""The facts that each move of classic Dou Dizhu causes, and the state that they lead to."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from msgspec.structs import asdict, replace

from cards.doudizhu_kit.combinations import Values, beats
from cards.doudizhu_kit.plays import Lead, Passed, Played, cards_for, in_order, values_of
from cards.doudizhu_kit.view import Reading
from cards.landlord import combinations, facts, wilds
from cards.landlord.moves import HIGHEST_BID, Bid, Call, Double, PlayAs, Show
from cards.landlord.refusals import why_no_play, why_too_low
from cards.landlord.state import DECK, KITTY, PLAYERS, Deal, Play
from cards.landlord.wilds import Laid
from gamehall import Fact, Move, Refusal
from gamehall.cards import Hand, Pass, PlayCards, Scored, new_seed, shuffled, without
from gamehall.cards.climbing import check_move, choose_reading

T = TypeVar("T")

MOST_ATTEMPTS = 3
"""After so many deals that nobody wants, the first bidder is the landlord."""
PAUSE_MS = 4000
"""Between deals, to show the hands and the score."""


def deal(seed: str, number: int, first_bidder: int) -> Deal:
    deck = shuffled(DECK, seed, number)
    hands = tuple(in_order(deck[KITTY + each :: PLAYERS]) for each in range(PLAYERS))
    return Deal(hands=hands, kitty=in_order(deck[:KITTY]), first_bidder=first_bidder)


def draw_wild(seed: str, number: int) -> int:
    return Random(f"{seed}/{number}/wild").choice(wilds.WILD_VALUES)


def legal(play: Play) -> list[Move]:
    if play.phase == "doubling":
        return [Double(False), Double(True)]
    if play.phase == "bidding":
        return [Call(False), Call(True)] if play.house.robs else [*map(Bid, open_bids(play.bid))]
    hand, to_beat = play.hands[play.turn], play.lead.combination if play.lead else None
    moves: list[Move]
    if play.wild:
        possible = wilds.plays(hand, play.wild)
        moves = [
            move_of(each, play.wild) for each in possible if not to_beat or beats(each.combination, to_beat)
        ]
    else:
        moves = [
            PlayAs(cards_for(values, hand)) for values, _ in combinations.plays(values_of(hand), to_beat)
        ]
    return moves + [Pass()] * bool(to_beat) + [Show()] * play.may_show


def open_bids(highest: int) -> list[int]:
    return [0, *range(highest + 1, HIGHEST_BID + 1)]


def move_of(laid: Laid | None, wild: int | None) -> Move:
    """No play is a pass."""
    if laid is None:
        return Pass()
    return PlayAs(laid.cards, Reading(laid.type, laid.rank) if wild else None)


def decide(play: Play, seat: str, move: Move, rng: Random, wild_value: int | None = None) -> list[Fact]:
    """The facts that a move causes. ``wild_value`` is that of a set-up deal."""
    if play.phase == "bidding":
        return list(_decide_bid(play, seat, move, rng, wild_value))
    if isinstance(move, Bid | Call):
        raise Refusal("wrong_state", "the bidding is over")
    if play.phase == "doubling":
        return list(_decide_double(play, seat, move))
    if isinstance(move, Double):
        raise Refusal("wrong_state", "there is no doubling now")
    if isinstance(move, Show):
        if not play.house.open_hand:
            raise Refusal("wrong_state", "this table does not play with open hands")
        if not play.may_show:
            raise Refusal("wrong_state", "only the landlord may show their hand, once, before the first play")
        return [facts.HandShown(seat)]
    laid = read(play, move)
    if laid is None:
        return [Passed(seat)]
    played = Played(seat, laid.cards, laid.combination, laid.shape if play.wild else ())
    if len(laid.cards) < len(play.hands[play.turn]):
        return [played]
    return [played, Scored(play.number, apply(play, played, 0).points)]


def read(play: Play, move: Move) -> Laid | None:
    """What the mover's cards make, or None for a pass."""
    hand, to_beat = play.hands[play.turn], play.lead.combination if play.lead else None
    check_move(move.cards if isinstance(move, PlayCards) else Pass(), hand, leads=to_beat is None)
    if not isinstance(move, PlayCards):
        return None
    cards = in_order(move.cards)
    values = values_of(cards)
    if play.wild:
        readings = wilds.readings(cards, play.wild)
    else:
        readings = [Laid(cards, values, made)] if (made := combinations.classify(values)) else []
    if not readings and play.wild not in values:
        raise why_no_play(values)
    named = move.reading if isinstance(move, PlayAs) else None
    return choose_reading(readings, named, lambda each: why_too_low(each.combination, to_beat))


def _decide_bid(play: Play, seat: str, move: Move, rng: Random, wild_value: int | None) -> Iterator[Fact]:
    yield (fact := _call(play, seat, move) if play.house.robs else _bid(play, seat, move))
    play = apply(play, fact, 0)
    if HIGHEST_BID not in play.bids and len(play.bids) < len(play.bidders):
        return
    if not play.bid and play.house.is_duplicate:
        yield Scored(play.number, play.points)
    elif not play.bid and play.attempt < MOST_ATTEMPTS:
        again = play if play.is_set_up else deal(new_seed(rng), play.number, play.first_bidder)
        yield facts.Redealt(again.hands, again.kitty)
    else:
        keen = [player for player, bid in zip(play.bidders, play.bids, strict=False) if bid]
        landlord = keen[-1] if keen else play.first_bidder
        yield facts.LandlordChosen(play.seats[landlord], max(play.bid, 1), play.kitty)
        if play.house.wild:
            yield facts.WildDrawn((play.is_set_up and wild_value) or draw_wild(play.seed, play.number))


def _bid(play: Play, seat: str, move: Move) -> Fact:
    if not isinstance(move, Bid):
        raise Refusal("wrong_state", "the bidding is not over: bid 1, 2 or 3, or 0 to pass")
    if move.points not in open_bids(play.bid):
        raise Refusal("too_low", "bid more than %(points)s, or pass", points=play.bid)
    return facts.BidMade(seat, move.points)


def _call(play: Play, seat: str, move: Move) -> Fact:
    if not isinstance(move, Call):
        raise Refusal("wrong_state", "this table calls and robs for the landlord: say yes or no")
    return facts.Called(seat, move.yes, is_robbing=play.bid > 0)


def _decide_double(play: Play, seat: str, move: Move) -> Iterator[Fact]:
    if not isinstance(move, Double):
        raise Refusal("wrong_state", "first say whether you double")
    yield (fact := facts.DoubleChosen(seat, move.yes))
    doubles = apply(play, fact, 0).doubles
    if None not in doubles:
        yield from map(facts.DoubleShown, play.seats, map(bool, doubles))


def apply(play: Play, fact: Fact, at: int) -> Play:  # noqa: C901 (one case a fact)
    match fact:
        case Played(_, cards, made, shape):
            mover = play.turn
            return replace(
                _after_move(play, cards, shape),
                hands=_with(play.hands, mover, without(play.hands[mover], cards)),
                lead=Lead(mover, cards, made),
                bombs=_with(play.bombs, mover, play.bombs[mover] + made.is_bomb),
            )
        case Passed():
            return replace(_after_move(play, (), ()), lead=play.lead if play.history[-1] else None)
        case facts.BidMade(_, points):
            return replace(play, bids=(*play.bids, points), bid=max(play.bid, points))
        case facts.Called(_, yes):
            return replace(play, bids=(*play.bids, int(yes)), bid=max(1, 2 * play.bid) if yes else play.bid)
        case facts.Redealt(hands, kitty):
            return replace(play, hands=hands, kitty=kitty, bids=(), attempt=play.attempt + 1)
        case facts.LandlordChosen(seat, points, kitty):
            landlord = play.seats.index(seat)
            hands = _with(play.hands, landlord, in_order(play.hands[landlord] + kitty))
            return replace(play, hands=hands, landlord=landlord, bid=points)
        case facts.WildDrawn(value):
            return replace(play, wild=value)
        case facts.DoubleChosen(seat, yes):
            return replace(play, doubles=_with(play.doubles, play.seats.index(seat), yes))
        case facts.HandShown():
            return replace(play, is_open=True)
        case Scored():
            paused_until = None if play.is_last_deal else at + PAUSE_MS
            return replace(play, is_passed_out=play.landlord is None, paused_until=paused_until)
        case facts.NextDeal(number, _, fresh):
            return replace(
                play,
                **asdict(fresh),
                number=number,
                earlier_sheet=play.sheet,
                earlier_stats=play.stats,
                earlier_settlement=play.settlement,
                paused_until=None,
            )
    return play


def _after_move(play: Play, cards: Hand, shape: Values) -> Play:
    shapes = (*play.wild_shapes, shape) if play.wild else ()
    return replace(play, history=(*play.history, cards), wild_shapes=shapes)


def _with(by_player: tuple[T, ...], player: int, value: T) -> tuple[T, ...]:
    return (*by_player[:player], value, *by_player[player + 1 :])


def redeal(play: Play, seat: str | None, rng: Random) -> Play:
    """The play with all that this seat cannot see drawn afresh: cards, answers and the deals to come."""
    play = replace(play, seed=new_seed(rng))
    if play.winning_side:
        return play
    shown = () if play.landlord is None else play.kitty
    seen = [
        each == seat or (play.is_open and player == play.landlord) for player, each in enumerate(play.seats)
    ]
    known = [
        [card for card in hand if is_seen or card in shown]
        for is_seen, hand in zip(seen, play.hands, strict=True)
    ]
    unseen = play.unseen_by(tuple(card for cards in known for card in cards))
    rng.shuffle(unseen)
    hands = tuple(
        in_order([*kept, *(unseen.pop() for _ in hand[len(kept) :])])
        for kept, hand in zip(known, play.hands, strict=True)
    )
    doubles = tuple(
        yes if yes is None or each == seat or play.phase != "doubling" else rng.random() < 0.5
        for each, yes in zip(play.seats, play.doubles, strict=True)
    )
    return replace(play, hands=hands, kitty=shown or in_order(unseen[: len(play.kitty)]), doubles=doubles)
