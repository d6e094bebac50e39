"""The parts of the card kit that are not about tricks, shown by a small game for two decks."""

from collections import Counter
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import replace

from cards.ohhell.game import GAME as OH_HELL
from gamehall import INTERRUPTED, Fact, Refusal, Size, Turn, cards
from gamehall.cards import (
    DECK,
    JOKERS,
    CardGame,
    CardView,
    Hand,
    PlayCards,
    Scored,
    holds,
    parse,
    share_out,
    without,
)
from gamehall.testing import Sitting, check_game


class Deal(Struct, frozen=True):
    hands: tuple[Hand, ...]
    laid: Hand = ()


class Dealt(cards.Dealt[Deal], frozen=True, tag="deal"):
    pass


class Laid(Fact, frozen=True, tag="laid"):
    cards: Hand


class HighCard(CardGame):
    """Each lays down one of three cards, and scores its value."""

    id, size, moves = "high-card", Size(2, 3), {"play": PlayCards}
    facts = events = (Laid,)
    deck, deal_type, dealt = 2 * (DECK + JOKERS), Deal, Dealt

    def new_deal(self, dealing):
        return Deal(dealing.hands(3)[0])

    def turn_in_deal(self, play):
        return Turn(play.seats[len(play.deal.laid) % len(play.seats)], 0)

    def legal(self, table, seat):
        play = table.current.play
        return [PlayCards((card,)) for card in dict.fromkeys(play.deal.hands[play.seats.index(seat)])]

    def decide(self, table, seat, move, now, rng):
        play = table.current.play
        if move not in self.legal(table, seat):
            raise Refusal("cards_not_held", "you do not hold that card")
        yield Laid(move.cards)
        if seat == play.seats[-1]:
            values = [card.value for card in play.deal.laid + move.cards]
            yield Scored(play.number, dict(zip(play.seats, values, strict=True)))

    def apply_to_deal(self, play, fact):
        if not isinstance(fact, Laid):
            return play.deal
        hands, mover = list(play.deal.hands), len(play.deal.laid)
        hands[mover] = without(hands[mover], fact.cards)
        return Deal(tuple(hands), play.deal.laid + fact.cards)

    def redeal_hidden(self, play, player, rng):
        hands = play.deal.hands
        own = () if player is None else hands[player]
        piles = share_out(without(self.deck, own + play.deal.laid), [len(hand) for hand in hands], rng)
        return replace(
            play.deal, hands=tuple(own if each == player else tuple(pile) for each, pile in enumerate(piles))
        )

    def view(self, table):
        return CardView(**self.match_view(table.current.play, table.current.play.deal.hands))

    def own_view(self, view, table, seat):
        play = table.current.play
        return replace(view, hand=play.deal.hands[play.seats.index(seat)])


GAME = HighCard()


def finish_deal(sitting):
    while seats := sitting.game.to_move(sitting.table):
        sitting.send(seats[0], sitting.rng.choice(sitting.game.legal(sitting.table, seats[0])))


def test_a_game_with_no_tricks_ends_replays_and_keeps_its_secrets():
    check_game(GAME, games=6)


def test_the_search_plays_it_from_its_rules_and_an_easy_bot_does_not_search():
    deal = [parse("3♠ A♠ A♠"), parse("4♠ 9♥ 5♦")]
    sitting = Sitting(GAME, "ana", deal=deal, botLevel="easy").begin(bots=1)
    best, other = GAME.evaluate(sitting.table, "ana", 0, 0.1)()
    assert (best.move, best.worth - other.worth, other.noise) == (
        PlayCards(parse("A♠")),
        pytest.approx(11),
        0,
    )
    assert {GAME.bot(sitting.table, "ana", seed)() for seed in range(3)} == {best.move}

    sitting.send("ana", best.move)
    (bot,) = GAME.to_move(sitting.table)
    assert len({GAME.bot(sitting.table, bot, seed)() for seed in range(20)}) == 3
    assert not GAME.can_be_rated(sitting.table.options)


def test_no_clock_runs_in_a_pause_and_a_crash_does_not_lose_the_next_deal():
    sitting = Sitting(GAME, "ana", "ben", turnSeconds=1).begin()
    finish_deal(sitting)
    with pytest.raises(Refusal, match="not your turn"):
        sitting.send("ana", PlayCards(sitting.view("ana").hand[:1]))
    assert sitting.wait(1.9) == []

    sitting.crash(30)
    assert [type(fact) for fact in sitting.wait(0)] == [Dealt]
    assert GAME.deadline(sitting.table) == sitting.now + 1000


@pytest.mark.parametrize(("deals", "reason", "leavers"), [(1, "won", 0), (2, INTERRUPTED, 1)])
def test_leaving_while_the_last_deal_is_on_show_costs_nothing(deals, reason, leavers):
    sitting = Sitting(GAME, "ana", "ben", deals=deals).begin()
    finish_deal(sitting)
    sitting.leave("ana")
    sitting.leave("ben")
    result = sitting.table.current.result
    assert (result.reason, sum(each.left for each in result.standings)) == (reason, leavers)


def deals_at_a_table(deal_seed, luck, **options):
    sitting = Sitting(OH_HELL, *(f"{name}{luck}" for name in "abc"), seed=luck, maxCards=2, **options)
    sitting.table = replace(sitting.table, settings=replace(sitting.table.settings, deal_seed=deal_seed))
    sitting.begin()
    deals = {}
    while sitting.table.playing:
        deals.setdefault(sitting.play.number, (sitting.play.dealer, sitting.play.deal))
        finish_deal(sitting)
        sitting.wait(1)
    return deals


def test_tables_with_one_seed_get_the_same_deals_however_they_play():
    assert deals_at_a_table("secret", 1, deals=3) == deals_at_a_table("secret", 2, deals=3)
    assert deals_at_a_table("secret", 1, deals=3) != deals_at_a_table("other", 1, deals=3)
    assert (len(deals_at_a_table("secret", 1)), len(deals_at_a_table("", 1))) == (1, 3)


def test_redealing_forgets_the_seed_from_which_later_deals_could_be_told():
    play = Sitting(GAME, "ana", "ben").begin().play
    assert GAME.redeal(play, "ana", Random(0)).seed != play.seed


def test_equal_cards_are_counted():
    assert holds(parse("A♠ A♠ 2♥"), parse("AS as"))
    assert not holds(parse("A♠ 2♥"), parse("A♠ A♠"))
    with pytest.raises(Refusal, match="more copies of a card"):
        Sitting(GAME, "ana", deal=[parse("A♠ A♠"), parse("A♠")])


def test_cards_are_shared_out_evenly_over_the_layouts_that_their_bars_allow():
    rng, barred = Random(0), [{"a"}, {"b"}, set()]
    layouts = Counter(
        "".join(pile[0] for pile in share_out("abc", [1, 1, 1], rng, barred)) for _ in range(3000)
    )
    assert layouts.keys() == {"bac", "bca", "cab"}
    assert all(900 < count < 1100 for count in layouts.values())


def test_the_only_layout_is_found():
    barred = [set(range(40)) - set(range(start, start + 20)) for start in (-10, 0, 10, 20)]
    for seed in range(20):
        piles = share_out(range(40), 4 * [10], Random(seed), barred)
        assert [card for pile in piles for card in sorted(pile)] == list(range(40))
