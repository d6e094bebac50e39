"""Input as people type it reads like clean input, or is refused by the field's name."""

import enum
import unicodedata
from typing import Annotated, Literal

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall.fields import ChatText, Name, Password, read, tidy
from gamehall.refusal import Refusal


class Suit(enum.IntEnum):
    SPADES = 0
    HEARTS = 1


class Card(msgspec.Struct):
    suit: Suit


class Order(msgspec.Struct, rename="camel"):
    player_name: Name
    nickname: Name | None = None
    seats: Annotated[int, msgspec.Meta(ge=2, le=10)] = 4
    version: int = 0
    speed: float = 1.0
    trios: bool = False
    map: Literal["yard", "open"] = "yard"
    password: Password | None = None
    chat: ChatText = "hi"
    cards: list[Card] = []


def order(**typed):
    return read({"playerName": "Ana", **typed}, Order)


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("nickname", "  Zoe\u0308 \u00a0 B\t\n", "Zoë B"),
        ("nickname", "\ufeff小\u3000王\u200b", "小 王"),
        ("nickname", unicodedata.normalize("NFD", "호불호"), "호불호"),
        ("nickname", "👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("nickname", "\u202eAna", "Ana"),
        ("nickname", "\x1b[32mAna\x1b[0m", "Ana"),
        ("nickname", 42, "42"),
        ("nickname", "🂡" * 64, "🂡" * 64),
        ("nickname", None, None),
        ("nickname", "  ", None),
        ("seats", " 6 ", 6),
        ("seats", "６", 6),
        ("seats", 6.0, 6),
        ("seats", " ", 4),
        ("version", "9007199254740993", 9007199254740993),
        ("speed", "2.5", 2.5),
        ("trios", " TRUE ", True),
        ("trios", "on", True),
        ("trios", "False", False),
        ("trios", 0, False),
        ("map", " Open ", "open"),
        ("password", "  ", "  "),
        ("password", " cafe\u0301 ", " café "),
        ("password", 1234, "1234"),
        ("chat", " two\nlines ", "two\nlines"),
        ("cards", [{"suit": "1", "unknown": 1}], [Card(Suit.HEARTS)]),
    ],
)
def test_what_was_typed_is_read_as_it_was_meant(field, typed, meant):
    assert getattr(order(**{field: typed}), field) == meant


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("playerName", " ", "playerName must not be empty"),
        ("playerName", "\u3164\u200d \u2800", "playerName must not be empty"),
        ("playerName", None, "playerName must be text"),
        ("playerName", True, "playerName must be text"),
        ("playerName", "x" * 65, "playerName is too long: the limit is 64 characters"),
        ("password", "x" * 129, "password is too long: the limit is 128 characters"),
        ("password", "a\x00b", "password holds a character that is not text"),
        ("chat", "x" * 501, "chat is too long: the limit is 500 characters"),
        ("seats", True, "seats must be a number"),
        ("seats", "four", "seats must be a number"),
        ("seats", 4.5, "seats must be a whole number"),
        ("seats", "11", "seats must be from 2 to 10"),
        ("speed", "NaN", "speed must be a number"),
        ("speed", 10**400, "speed must be a number"),
        ("speed", "1,5", "speed must be a number"),
        ("trios", "perhaps", "trios must be true or false"),
        ("trios", 2, "trios must be true or false"),
        ("map", "moon\ud800", "map must be one of: open, yard"),
        ("cards", [{"suit": True}], "suit must be one of: 0, 1"),
        ("cards", [{}], "suit is required"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(field, typed, reason):
    with pytest.raises(Refusal) as caught:
        order(**{field: typed})
    assert (caught.value.code, caught.value.message) == ("invalid_message", reason)


any_text = st.text(st.characters(exclude_categories=()), max_size=12)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.just("suit") | any_text, inner, max_size=3)
    ),
    max_leaves=5,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(Order.__struct_encode_fields__), any_json)
def test_any_value_is_refused_in_plain_text_or_read_the_same_twice(field, typed):
    try:
        first = order(**{field: typed})
    except Refusal as refusal:
        assert refusal.message.isprintable()  # noqa: PT017 (either outcome is right)
    else:
        assert read(msgspec.json.decode(msgspec.json.encode(first)), Order) == first


@settings(max_examples=300, derandomize=True, deadline=None)
@given(any_text)
def test_a_name_is_the_same_however_it_was_padded_or_composed(name):
    assert tidy(f"\ufeff {unicodedata.normalize('NFD', name)}\u3000\r\n") == tidy(name) == tidy(tidy(name))


def test_no_name_is_made_of_characters_that_draw_nothing():
    ranges = [(0x2060, 0x206F), (0xFE00, 0xFE0F), (0x180B, 0x180F), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF)]
    blanks = [chr(code) for first, last in ranges for code in range(first, last + 1)]
    blanks += "\xad\u034f\u061c\u115f\u17b4\u2800\u3164\uffa0\ufff9\ufffc\U0001bca0\U0001d159\U00013430"
    for name in [*blanks, " \u206a \U000e0020\u3164"]:
        with pytest.raises(Refusal, match="playerName must not be empty"):
            order(playerName=name)


@pytest.mark.parametrize(
    "name",
    [
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "葛\U000e0100城",
        "ᠮᠣᠩ\u180bᠭᠣᠯ",
        "⠁⠝⠁",
        "\u06dd",
    ],
)
def test_scripts_and_emoji_that_need_such_characters_pass_unchanged(name):
    assert order(playerName=name).player_name == name


class Bid(msgspec.Struct):
    stake: int | None = 3
    doubled: bool = False


@pytest.mark.parametrize("typed", [{}, {"stake": None}, {"stake": "３"}, {"stake": 3.0, "doubled": "off"}])
def test_a_shape_with_no_text_in_it_is_read_as_leniently_as_any_other(typed):
    assert read(typed, Bid) == Bid(3, doubled=False)
