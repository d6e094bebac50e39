"""Sets of cards as integers, with four bits for the count of each value. They add and subtract as sets do."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gamehall.cards import THREE

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

RANKS = 16
"""A rank is a value counted from the three. The last is never held, and stands for "none"."""
NONE = RANKS - 1
_ONE_OF_EACH = sum(1 << 4 * rank for rank in range(NONE))
_TOP_BITS = 8 * _ONE_OF_EACH
_ONE_IN_EACH_BYTE = 0x0101010101010101
_LOW_HALVES = 15 * _ONE_IN_EACH_BYTE
_COUNTS_IN_A_BYTE = np.array([(byte & 15, byte >> 4) for byte in range(256)], np.float32)
_SETS_IN_A_BYTE = (_COUNTS_IN_A_BYTE[:, :, None] == np.arange(1, 5)).astype(np.float32).reshape(256, 8)


def pack(values: Iterable[int]) -> int:
    return sum(1 << 4 * (value - THREE) for value in values)


def holds(hands: Ints, cards: Ints | int) -> Flags:
    """A value that runs short borrows its top bit, so one subtraction tests them all."""
    return ((hands | _TOP_BITS) - cards) & _TOP_BITS == _TOP_BITS


def at_least(hands: Ints, copies: int) -> Ints:
    """One card of each value of which a hand has so many."""
    return (hands + (8 - copies) * _ONE_OF_EACH) >> 3 & _ONE_OF_EACH


def capped(hands: Ints) -> Ints:
    """With at most four of a value, where wild cards have made more."""
    fours = at_least(hands, 4)
    return hands & ~(15 * fours) | 4 * fours


def size(hands: Ints) -> Ints:
    """Neighbouring counts are added into bytes, and one multiplication adds up the bytes."""
    return ((hands & _LOW_HALVES) + (hands >> 4 & _LOW_HALVES)) * _ONE_IN_EACH_BYTE >> 56


def highest(hands: Ints) -> Ints:
    """The rank of the highest card."""
    return np.frexp(hands)[1].astype(np.int64) - 1 >> 2 & NONE


def counts(hands: Ints) -> Floats:
    """A row for each hand, with the count of each rank."""
    return _COUNTS_IN_A_BYTE.take(_bytes(hands), axis=0).reshape(-1, RANKS)


def from_counts(rows: Floats) -> Ints:
    return rows.astype(np.int64) @ (1 << 4 * np.arange(RANKS))


def sets(hands: Ints) -> Floats:
    """A row for each hand, which says of each rank in turn whether it has just one, two, three or four."""
    return _SETS_IN_A_BYTE.take(_bytes(hands), axis=0).reshape(-1, 4 * RANKS)


def _bytes(hands: Ints) -> NDArray[np.uint8]:
    return np.ascontiguousarray(hands, "<i8").view(np.uint8)
