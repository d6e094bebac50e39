"""Why some cards cannot be played, in words that teach the rule."""

from collections import Counter

from cards.doudizhu_kit.combinations import ROCKET, Combination, Kind, Values, beats
from gamehall import Refusal
from gamehall.cards import ACE


def why_no_play(values: Values) -> Refusal:
    counts = Counter(values)
    widths = set(counts.values())
    if values[-2:] == ROCKET and max(widths) >= 3:
        return Refusal("invalid_combination", "the two jokers cannot both be extra cards")
    if len(widths) == 1 and len(counts) == values[-1] - values[0] + 1:
        if values[-1] > ACE:
            return Refusal("invalid_combination", "a run stops at the ace: it holds no 2 and no joker")
        if widths == {1}:
            return Refusal("invalid_combination", "a straight needs five cards or more")
        if widths == {2}:
            return Refusal("invalid_combination", "a run of pairs needs three pairs or more")
    if max(widths) == 4:
        return Refusal("invalid_combination", "four of a kind goes alone, or with two cards or two pairs")
    if max(widths) == 3:
        return Refusal("invalid_combination", "trios go alone or in a row, each with one card or one pair")
    return Refusal("invalid_combination", "those cards make no combination")


def why_too_low(made: Combination, table: Combination | None) -> Refusal | None:
    if table is None or beats(made, table):
        return None
    if table.kind == Kind.ROCKET:
        return Refusal("too_low", "nothing beats the rocket")
    if made.is_bomb and made.tier < table.tier:
        return Refusal(
            "too_low", "bombs rank from those with a wild card, to natural ones, to four wild cards"
        )
    if table.is_bomb:
        return Refusal("too_low", "only a higher bomb or the rocket beats a bomb")
    if (made.kind, made.length) != (table.kind, table.length):
        return Refusal("too_low", "answer with the same type and as many cards, or with a bomb")
    return Refusal("too_low", "those cards do not beat the last play")
