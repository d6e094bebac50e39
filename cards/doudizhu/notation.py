"""Hands as people type them, such as "3455KK" or "10 J Q 大王"."""

import re
from collections import Counter
from collections.abc import Iterable

import msgspec

from cards.doudizhu.cards import DECK, SUPER
from cards.doudizhu_kit.combinations import LARGEST_HAND, Values, classify
from gamehall.cards import BIG_JOKER, SMALL_JOKER, THREE
from gamehall.fields import normalise
from gamehall.refusal import Refusal

LETTERS = dict(enumerate("3456789TJQKA2BRS", start=THREE))
SPELLINGS = {letter: value for value, letter in LETTERS.items()} | {
    "10": 10,
    "小王": SMALL_JOKER,
    "大王": BIG_JOKER,
    "超人强": SUPER,
    "超人強": SUPER,
    "SUPER": SUPER,
}
RLCARD_JOKERS = {"BJ": "B", "RJ": "R"}
PASS = "pass"  # noqa: S105 (a move, not a password)
IN_THE_DECK = Counter(card.value for card in DECK)

# A dash is no separator, since "3-7" may well mean five cards.
_IGNORED = re.compile(r"""[\s,、;.。/|"'“”‘’()\[\]♠♥♦♣♤♡♢♧\ufe0e\ufe0f\u200b\ufeff]+""")
_CARD = re.compile("|".join([*sorted(SPELLINGS, key=len, reverse=True), "."]))


class Position(msgspec.Struct, frozen=True):
    """Two open hands. The opponent has just played `to_beat`; if it is empty, the mover leads."""

    mover: Values
    opponent: Values
    to_beat: Values = ()
    trios: bool = False

    def after(self, move: Values) -> "Position":
        """The position that the opponent faces after a play, or after a pass (no values)."""
        kept = Counter(self.mover) - Counter(move)
        return Position(self.opponent, tuple(sorted(kept.elements())), move, self.trios)


def write(values: Iterable[int]) -> str:
    return "".join(LETTERS[value] for value in sorted(values))


def write_move(move: Values) -> str:
    return write(move) or PASS


def read(text: str) -> Values:
    words = _IGNORED.split(normalise("NFKC", text).upper())
    cards = [card for word in words for card in _cards_in(word)]
    for card in cards:
        if card == "王":
            raise Refusal("invalid_hand", "say which joker: B (小王) or R (大王)")
        if card not in SPELLINGS:
            raise Refusal(
                "invalid_hand",
                "%(text)s is not a card: use 3 to 9, T or 10, J, Q, K, A, 2, B and R (jokers) or S (Super)",
                text=repr(card),
            )
    return tuple(sorted(SPELLINGS[card] for card in cards))


def _cards_in(word: str) -> list[str]:
    """RLCard's BJ and RJ are jokers where they stand apart. Among other cards, each could be two."""
    if word in RLCARD_JOKERS:
        return [RLCARD_JOKERS[word]]
    if word == "SJ":  # whoever writes the small joker so means the big one by BJ, unlike RLCard
        raise Refusal("invalid_hand", "SJ may be a joker, or Super and a jack: write the jokers as B and R")
    for joker in RLCARD_JOKERS:
        if joker in word:
            raise Refusal(
                "invalid_hand",
                "%(text)s may be a joker, or a joker and a jack: put spaces between the cards",
                text=joker,
            )
    return _CARD.findall(word)


def read_move(text: str) -> Values:
    return () if normalise("NFKC", text).strip().lower() in (PASS, "不出") else read(text)


def read_position(mover: str, opponent: str, to_beat: str = "", trios: bool = False) -> Position:
    """The position, unless it could not arise from one deck."""
    position = Position(read(mover), read(opponent), read_move(to_beat), trios)
    for number, hand in enumerate((position.mover, position.opponent), start=1):
        if not 1 <= len(hand) <= LARGEST_HAND:
            raise Refusal(
                "invalid_hand",
                "hand %(number)s has %(count)s cards, but a hand holds 1 to %(limit)s",
                number=number,
                count=len(hand),
                limit=LARGEST_HAND,
            )
    for value, count in Counter(position.mover + position.opponent + position.to_beat).items():
        if count > IN_THE_DECK[value]:
            raise Refusal(
                "invalid_hand",
                "%(card)s appears %(count)s times in all, but the deck has %(limit)s",
                card=LETTERS[value],
                count=count,
                limit=IN_THE_DECK[value],
            )
    if position.to_beat and not classify(position.to_beat, trios):
        cards = write(position.to_beat)
        if classify(position.to_beat, trios=True):
            raise Refusal("invalid_hand", "%(cards)s is a play only when trios are on", cards=cards)
        raise Refusal("invalid_hand", "%(cards)s is not a play", cards=cards)
    return position
