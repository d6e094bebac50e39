"""Guandan for tests: cards by name, set-up tables, and hands that are dense in combinations."""

from msgspec.structs import replace

from cards.guandan.cards import DECK, VALUES, wild_card
from cards.guandan.combinations import PlayAs, Reading, Type
from cards.guandan.deal import Dealt
from cards.guandan.game import GAME
from gamehall.cards import JOKERS, Dealing, Give, Pass, parse
from gamehall.testing import Sitting
from rooms.rules.commands import Ready

SEATS = ("ana", "ben", "cy", "di")


def cards(names):
    """As `parse`, with B and R for the small and the big joker."""
    jokers = dict(zip("BR", JOKERS, strict=True))
    return tuple(jokers.get(name) or parse(name)[0] for name in names.split())


def dense_hand(rng, size):
    """A level, and a hand from a few neighbouring values and suits, often with wild cards or jokers."""
    start, level = rng.randrange(len(VALUES)), rng.choice(VALUES)
    values = (VALUES * 2)[start : start + rng.randint(1, 6)]
    suits = rng.sample(range(4), rng.choice((1, 2, 4)))
    pool = [card for card in DECK if card.value in values and card.suit in suits and card != wild_card(level)]
    pool += [*JOKERS, *JOKERS] * (rng.random() < 0.2)
    wilds = [wild_card(level)] * rng.randint(0, 2)
    return level, (*wilds, *rng.sample(pool, len(pool)))[:size] or (wild_card(level),)


class Guandan(Sitting):
    """Ana and Cy play Ben and Di. Ana leads a set-up deal."""

    def __init__(self, *hands, deal_seed="", **options):
        super().__init__(GAME, *SEATS, deal=[cards(hand) for hand in hands] or None, **options)
        self.table = replace(self.table, settings=replace(self.table.settings, deal_seed=deal_seed))
        for seat in SEATS:
            self.send(seat, Ready(True))

    @property
    def movers(self):
        return GAME.to_move(self.table)

    def move(self, *plays, reading=None):
        """Each in turn plays these cards, or passes on ""."""
        for names in plays:
            named = reading and Reading(Type(reading[0]), reading[1])
            self.send(self.movers[0], PlayAs(cards(names), named) if names else Pass())
        return self

    def give(self, seat, name):
        self.send(seat, Give(cards(name)))

    def redeal(self, *hands):
        """Start the next deal with these hands, by the game's own rules."""
        before = self.play
        dealing = Dealing(before.options, 4, before.number + 1, 0, DECK, tuple(map(cards, hands)), before)
        dealt = Dealt(dealing.number, SEATS[0], GAME.new_deal(dealing))
        self._put(GAME.apply(before, dealt, self.now))
        return self

    def finish(self, *order):
        """Skip to the end of the deal, in which these seats go out in this order."""
        *earlier, last = map(SEATS.index, order)
        hands = tuple(() if player in earlier else cards("B") for player in range(4))
        deal = replace(self.play.deal, hands=hands, tribute=None, out=tuple(earlier), mover=last)
        self._put(replace(self.play, deal=deal))
        return self.move("B")

    def _put(self, play):
        self.table = replace(self.table, match=replace(self.table.current, play=play))
