"""Say whose turn it is in a deal of tricks, which moves are legal, and what a move causes."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from gamehall.cards.deck import NAMES, Hand, holds
from gamehall.cards.match import Play, Scored
from gamehall.cards.moves import Give, PlayCards
from gamehall.cards.tricks.deal import (
    Bid,
    BidMade,
    BlindAnswered,
    BlindNil,
    Deal,
    Exchanged,
    Gave,
    Played,
    Taken,
    apply,
)
from gamehall.cards.tricks.position import position_of
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import CARD_OF, hand_of, set_of
from gamehall.facts import Fact
from gamehall.game import JointTurn, Turn
from gamehall.moves import Move
from gamehall.refusal import Refusal

Rules = TrickRules[Any]
TrickPlay = Play[Any, Deal]


def turn(play: TrickPlay) -> Turn | JointTurn:
    """Turns are numbered within their deal, since a pause always comes between two deals."""
    deal, seats = play.deal, play.seats
    match deal.stage:
        case "blind":
            return JointTurn(tuple(seats[player] for player in deal.covered), 0)
        case "passing":
            return JointTurn(tuple(seat for player, seat in enumerate(seats) if player not in deal.gifts), 1)
        case "bidding":
            return Turn(seats[position_of(play).bidders()[0]], 2)
    return Turn(seats[deal.left_of(deal.leader, len(deal.trick))], 3 + len(deal.tricks))


def legal(rules: Rules, play: TrickPlay, player: int) -> list[Move]:
    deal = play.deal
    match deal.stage:
        case "blind":
            return [BlindNil(False), BlindNil(True)]
        case "passing":
            return [Give(cards) for cards in combinations(deal.hands[player], deal.gift_size)]
        case "bidding":
            return [Bid(tricks) for tricks in rules.open_bids(position_of(play), player)]
    position = position_of(play)
    return [PlayCards((card,)) for card in hand_of(rules.legal_cards(position, position.hands[player]))]


def decide(rules: Rules, play: TrickPlay, player: int, move: Move) -> list[Fact]:
    match play.deal.stage, move:
        case "blind", BlindNil(yes):
            return [BlindAnswered(play.seats[player], yes)]
        case "passing", Give(cards):
            return list(_give(rules, play, player, cards))
        case "bidding", Bid(tricks):
            return [_bid(rules, play, player, tricks)]
        case "playing", PlayCards(cards):
            return list(_play(rules, play, player, cards))
        case "blind", _:
            raise Refusal("wrong_state", "first say whether you bid nil blind")
        case "passing", _:
            raise Refusal("wrong_state", "first choose the cards to give")
        case "bidding", _:
            raise Refusal("wrong_state", "the bidding is not over")
    raise Refusal("wrong_state", "it is time to play a card")


def _give(rules: Rules, play: TrickPlay, player: int, cards: Hand) -> Iterator[Fact]:
    if len(cards) != play.deal.gift_size:
        raise Refusal(
            "invalid_combination", "give exactly %(count)s of your cards", count=play.deal.gift_size
        )
    _check_held(play, player, cards)
    yield (gave := Gave(play.seats[player], hand_of(set_of(cards))))
    deal = apply(play.deal, play.seats, gave)
    if len(deal.gifts) == len(play.seats):
        hands = [set_of(hand) for hand in deal.hands_with_gifts()]
        yield Exchanged(play.seats[rules.first_leader(hands, play.dealer)])


def _bid(rules: Rules, play: TrickPlay, player: int, tricks: int) -> Fact:
    position = position_of(play)
    if not 0 <= tricks <= position.size:
        raise Refusal("illegal_move", "bid from 0 to %(most)s", most=position.size)
    if tricks not in rules.open_bids(position, player):
        raise rules.why_not_bid(position, player)
    return BidMade(play.seats[player], tricks)


def _play(rules: Rules, play: TrickPlay, player: int, cards: Hand) -> Iterator[Fact]:
    if len(cards) != 1:
        raise Refusal("invalid_combination", "play exactly one card")
    _check_held(play, player, cards)
    position, card, seats = position_of(play), set_of(cards), play.seats
    hand = position.hands[player]
    if not card & (playable := rules.legal_cards(position, hand)):
        if not position.played and playable == rules.opening_card:
            raise Refusal("illegal_move", "the first lead must be %(card)s", card=NAMES[CARD_OF[playable]])
        if playable & position.led and not card & position.led:
            raise Refusal("illegal_move", "you must follow suit")
        raise rules.why_not_playable(position)

    yield Played(seats[player], cards)
    position.play(card)
    if not position.trick:
        yield Taken(seats[position.mover], play.deal.trick + cards)
    if not any(position.hands):
        stats = {
            seat: {"tricks": position.tricks[each]} | rules.count_stats(position, each)
            for each, seat in enumerate(seats)
        }
        yield Scored(play.number, dict(zip(seats, rules.score(position), strict=True)), stats)


def _check_held(play: TrickPlay, player: int, cards: Hand) -> None:
    if not holds(play.deal.hands[player], cards):
        raise Refusal("cards_not_held", "you do not hold those cards")
