"""Start a deal, say whose turn it is and which moves are legal, and decide what a move causes."""

from collections.abc import Iterator
from functools import partial
from random import Random

from cards.guandan.cards import HAND_SIZE, PLAYERS, VALUES, in_order, partner_of
from cards.guandan.combinations import BOMBS, Combination, PlayAs, Reading, beats, plays, readings
from cards.guandan.deal import Deal, Gave, Passed, Played, WentOut
from cards.guandan.ladder import Ladder, levels_won
from cards.guandan.options import Options
from cards.guandan.tribute import payable, returnable, tribute_due
from gamehall import Fact, JointTurn, Move, Refusal, Turn
from gamehall.cards import Card, Dealing, Give, Hand, Pass, Play, Scored
from gamehall.cards.climbing import check_move, choose_reading

Match = Play[Options, Deal]


def new_deal(dealing: Dealing[Options]) -> Deal:
    options, before = dealing.options, dealing.before
    ladder = ladder_of(before) if before else Ladder((options.level, options.level))
    level = ladder.levels[ladder.winners or 0]
    if options.random_level and not dealing.set_up:
        # The whole shuffled deck seeds the draw, so that the level tells nothing of any one card.
        level = Random(str(dealing.deck)).choice(VALUES)
    hands = tuple(in_order(hand, level) for hand in dealing.hands(HAND_SIZE)[0])
    if not before or before.is_duplicate:
        return Deal(hands, level, ladder, mover=(dealing.dealer + 1) % PLAYERS)
    out = before.deal.out
    return Deal(hands, level, ladder, out[0], tribute_due(out, hands) if options.tribute else None)


def ladder_of(play: Match) -> Ladder:
    """The sides' levels, with the gain of the deal on the table once that is scored."""
    deal = play.deal
    has_climbed = play.is_scored and not play.is_duplicate
    return deal.ladder.after(deal.out, play.options.back_to_two) if has_climbed else deal.ladder


def winning_side(play: Match) -> int:
    """Of a finished match: the higher side, or on a tie the last deal's winners. Passing A is such a case."""
    if play.is_duplicate:
        heights = [play.totals[seat] for seat in play.seats[:2]]
    else:
        heights = [VALUES.index(level) for level in ladder_of(play).levels]
    return max((0, 1), key=lambda side: (heights[side], play.sheet[-1][play.seats[side]]))


def turn(play: Match) -> Turn | JointTurn:
    deal, seats = play.deal, play.seats
    if deal.tribute and (payers := deal.tribute.yet_to_pay):
        return JointTurn(tuple(seats[player] for player in payers), 0)
    if deal.tribute and (receivers := deal.tribute.yet_to_return):
        return JointTurn(tuple(seats[player] for player in sorted(receivers)), 1)
    return Turn(seats[deal.mover], 2 + len(deal.earlier) + len(deal.trick))


def givable(deal: Deal, player: int) -> list[Card]:
    return (payable if deal.stage == "tribute" else returnable)(deal.hands[player], deal.level)


def legal(deal: Deal, player: int) -> list[Move]:
    if deal.stage != "playing":
        return [Give((card,)) for card in givable(deal, player)]
    found = plays(deal.hands[player], deal.level, deal.to_beat)
    moves: list[Move] = [PlayAs(cards, reading) for reading, cards in found]
    return [Pass(), *moves] if deal.trick else moves


def decide(play: Match, player: int, move: Move) -> Iterator[Fact]:
    deal, seat = play.deal, play.seats[player]
    match deal.stage, move:
        case "playing", Pass():
            check_move(move, deal.hands[player], leads=not deal.trick)
            yield Passed(seat)
        case "playing", PlayAs():
            yield from _play(play, player, read(deal, player, move))
        case "playing", _:
            raise Refusal("wrong_state", "no card is to be given now")
        case _, Give(cards):
            yield _give(play, player, cards)
        case _:
            raise Refusal("wrong_state", "first choose the cards to give")


def read(deal: Deal, player: int, move: PlayAs) -> Combination:
    """What a move's cards are played as, or why they cannot be played."""
    check_move(move.cards, deal.hands[player], leads=not deal.trick)
    found = dict(readings(in_order(move.cards, deal.level), deal.level))
    reading = choose_reading(list(found), move.reading, partial(_why_too_low, deal, len(move.cards)))
    return Combination(reading, found[reading])


def _why_too_low(deal: Deal, size: int, reading: Reading) -> Refusal | None:
    table = deal.to_beat
    if table is None or beats(reading, size, table, deal.level):
        return None
    if table.reading.type in BOMBS:
        return Refusal("too_low", "only a higher bomb beats a bomb")
    if reading.type != table.reading.type:
        return Refusal("too_low", "answer with the same type and as many cards, or with a bomb")
    return Refusal("too_low", "those cards do not beat the last play")


def _give(play: Match, player: int, cards: Hand) -> Gave:
    deal = play.deal
    if len(cards) != 1:
        raise Refusal("invalid_combination", "give exactly one card")
    check_move(cards, deal.hands[player], leads=False)
    payer = deal.tribute.yet_to_return.get(player) if deal.tribute else None
    if cards[0] in givable(deal, player):
        return Gave(play.seats[player], cards, None if payer is None else play.seats[payer])
    if payer is None:
        raise Refusal("illegal_move", "the tribute is your highest card that is not wild")
    raise Refusal("illegal_move", "return a card from 2 to 10 that is no level card, or else your lowest")


def _play(play: Match, player: int, made: Combination) -> Iterator[Fact]:
    deal, seats = play.deal, play.seats
    yield Played(seats[player], made.cards, made.reading)
    if len(made.cards) < len(deal.hands[player]):
        return
    out = (*deal.out, player)
    yield WentOut(seats[player], len(out))
    if partner_of(player) not in out:
        return
    points = {seat: levels_won(out) * (-1) ** ((each - out[0]) % 2) for each, seat in enumerate(seats)}
    laid = [*((step.player, step.reading) for step in deal.history), (player, made.reading)]
    bombers = [maker for maker, reading in laid if reading and reading.type in BOMBS]
    stats = {
        seat: {"firsts": int(each == out[0]), "bombs": bombers.count(each)} for each, seat in enumerate(seats)
    }
    yield Scored(play.number, points, stats)
