"""Tables of classic Dou Dizhu, with cards written as letters."""

import msgspec

from cards.doudizhu import notation
from cards.doudizhu_kit.plays import cards_for, move_for
from cards.landlord.game import GAME
from cards.landlord.moves import Bid, Call, Double
from cards.landlord.state import DECK
from gamehall.testing.sitting import Sitting
from rooms.rules.commands import Ready

NAMES = ("ana", "bo", "cy")


def set_up_options(*hands, kitty=None, **options):
    stock, dealt = list(DECK), []
    for letters in (*hands, kitty or ""):
        dealt.append(cards_for(notation.read(letters), stock))
        stock = [card for card in stock if card not in dealt[-1]]
    *deal, three = msgspec.json.decode(msgspec.json.encode(dealt))
    return {"deal": deal, "kitty": three or None, **options}


def started(**options):
    sitting = Sitting(GAME, *NAMES, **options)
    for name in NAMES:
        sitting.send(name, Ready(True))
    return sitting


def set_up(*hands, **options):
    return started(**set_up_options(*hands, **options))


def play_on(sitting, *moves):
    """Each mover in turn bids a number, calls or doubles with True or False, plays letters or says "pass"."""
    for move in moves:
        play, seat = sitting.play, GAME.to_move(sitting.table)[0]
        if isinstance(move, bool):
            sitting.send(seat, Call(move) if play.phase == "bidding" else Double(move))
        elif isinstance(move, int):
            sitting.send(seat, Bid(move))
        else:
            sitting.send(seat, move_for(notation.read_move(move), play.hands[play.turn]))
