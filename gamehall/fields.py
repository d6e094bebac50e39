"""Read decoded JSON or form data into typed structs, as people really type it."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import regex
from msgspec import Meta, inspect

from gamehall.refusal import Refusal

T = TypeVar("T")
Cleaner = Callable[[Any, str], Any]

# Terminal colours, control characters, halves of surrogate pairs, and marks that reorder the text around.
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)
# Joiners, selectors, tags and fillers have a use inside a word or an emoji, but alone they draw nothing.
# Unicode has a property for most of them. The rest are blanks that it files under symbols and letters.
_INVISIBLE = regex.compile(
    r"(?V1)[\s\p{Default_Ignorable_Code_Point}[\p{Format}--\p{Prepended_Concatenation_Mark}]"
    r"\u2800\u303f\ufffc\U00013440-\U00013442\U00016fe4\U0001107f\u2d7f\U0001d159]*"
)
_SWITCHES = {
    "true": True,
    "1": True,
    "on": True,
    "yes": True,
    "false": False,
    "0": False,
    "off": False,
    "no": False,
}
_OBJECTS = (dict, Mapping)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

MOST_STACKED_MARKS = 200
"""More than a password can hold, so that no stored password changes."""
# The last two are half-width Japanese signs, which NFKC turns into combining marks.
_STACKED_MARKS = regex.compile(rf"([\p{{M}}\uff9e\uff9f]{{1,{MOST_STACKED_MARKS}}})[\p{{M}}\uff9e\uff9f]*")
RAW_LENGTH_FACTOR = 8
"""Text that is this many times its limit is refused untidied. The slack is for padding and split accents."""


def normalise(form: Literal["NFC", "NFKC"], text: str) -> str:
    """`unicodedata.normalize` in linear time. Use it for all that people send.

    Python sorts a stack of combining marks in quadratic time, so an absurdly tall stack is cut short first.
    """
    if len(text) > MOST_STACKED_MARKS and not text.isascii():
        text = _STACKED_MARKS.sub(r"\1", text)
    return unicodedata.normalize(form, text)


def tidy(text: str) -> str:
    """One line of text: trimmed, normalised, with single spaces and nothing unprintable."""
    if text.isascii() and text.isalnum():  # as are the ids and the type that come with every move
        return text
    return " ".join(_tidy_message(text).split())


def _tidy_message(text: str) -> str:
    text = _compose(_UNPRINTABLE.sub("", text).strip())
    return "" if _INVISIBLE.fullmatch(text) else text


def _compose(text: str) -> str:
    return normalise("NFC", text)


Name = Annotated[str, Meta(min_length=1, max_length=64, extra={"tidy": tidy})]
RoomName = Annotated[str, Meta(max_length=64, extra={"tidy": tidy})]
Password = Annotated[str, Meta(max_length=128, extra={"tidy": _compose})]
ChatText = Annotated[str, Meta(min_length=1, max_length=500, extra={"tidy": _tidy_message})]
Reference = Annotated[str, Meta(max_length=64, extra={"tidy": tidy})]
"""An id, code or username that points at something."""
Page = Annotated[int, Meta(ge=1, le=10**9)]


class Wire(msgspec.Struct, frozen=True, rename="camel"):
    """The base of what is sent and received, with field names as the protocols spell them."""


def read(raw: object, shape: type[T]) -> T:
    """Convert ``raw`` to ``shape``, or refuse it, naming the field."""
    value: T = read_one(raw, shape, "data")
    return value


def read_one(raw: object, shape: Any, field: str) -> Any:
    """``read`` for one value that stands in no struct, such as a ``Name``."""
    clean, has_nothing_to_tidy = _cleaner_for(shape)
    if has_nothing_to_tidy:  # as with most moves
        try:
            return msgspec.convert(raw, shape)
        except (msgspec.ValidationError, UnicodeEncodeError):
            pass
    try:
        return msgspec.convert(clean(raw, field), shape, strict=False)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise Refusal("invalid_message", "invalid request: %(detail)s", detail=str(error)[:200]) from None


def choose(raw: object, choices: Sequence[str], field: str) -> str:
    """The one of ``choices`` that was typed."""
    chosen: str = _choice(choices)(raw, field)
    return chosen


@cache
def _cleaner_for(shape: Any) -> tuple[Cleaner, bool]:
    info = inspect.type_info(shape)
    return _cleaner(info), _is_exact(info)


def _is_exact(info: inspect.Type) -> bool:
    """Whether cleaning would leave as it is any value that already has this type."""
    match info:
        case inspect.Metadata():
            return _is_exact(info.type)
        case inspect.StructType():
            return all(_is_exact(each.type) and _keeps_null(each) for each in info.fields)
        case inspect.ListType() | inspect.VarTupleType():
            return _is_exact(info.item_type)
        case inspect.UnionType():
            return all(map(_is_exact, info.types))
    return isinstance(info, inspect.IntType | inspect.BoolType | inspect.NoneType | inspect.DictType)


def _keeps_null(field: inspect.Field) -> bool:
    """An optional field that is null counts as left out, and takes its default."""
    info = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
    return field.required or field.default is None or not isinstance(info, inspect.UnionType)


def _cleaner(info: inspect.Type, tidier: Callable[[str], str] | None = None) -> Cleaner:
    match info:
        case inspect.Metadata():
            return _cleaner(info.type, (info.extra or {}).get("tidy"))
        case inspect.StructType():
            return _struct(info)
        case inspect.StrType():
            return _text(info, tidier)
        case inspect.IntType() | inspect.FloatType():
            return _number(info)
        case inspect.BoolType():
            return _switch
        case inspect.EnumType():
            return _choice([member.value for member in info.cls])
        case inspect.LiteralType():
            return _choice(info.values)
        case inspect.ListType() | inspect.VarTupleType():
            item = _cleaner(info.item_type)
            return lambda raw, field: [item(each, field) for each in raw] if isinstance(raw, list) else raw
        case inspect.UnionType() if info.includes_none and len(info.types) == 2:
            some = _cleaner(next(each for each in info.types if not isinstance(each, inspect.NoneType)))
            return lambda raw, field: None if raw is None else some(raw, field)
        case _:
            return lambda raw, _: raw


def _plain(text: str) -> str:
    """Fold full-width digits and letters, which an input method types unasked."""
    return normalise("NFKC", text).strip()


def _switch(raw: Any, field: str) -> bool:
    word = _plain(str(raw)).lower() if isinstance(raw, str | int) else ""
    if word not in _SWITCHES:
        raise Refusal("invalid_message", "%(field)s must be true or false", field=field)
    return _SWITCHES[word]


def _choice(values: Sequence[object]) -> Cleaner:
    exact = {str(value): value for value in values}
    folded = {word.casefold(): value for word, value in exact.items()}

    def clean(raw: Any, field: str) -> Any:
        if type(raw) is float and raw.is_integer():
            raw = int(raw)
        word = _plain(str(raw)) if isinstance(raw, str | int | None) else ""
        if word not in exact and word.casefold() not in folded:
            raise Refusal(
                "invalid_message",
                "%(field)s must be one of: %(choices)s",
                field=field,
                choices=", ".join(exact),
            )
        return exact.get(word, folded[word.casefold()])

    return clean


def _struct(info: inspect.StructType) -> Cleaner:
    fields = [
        (field.encode_name, field.required, _cleaner(field.type), _takes_spaces(field.type))
        for field in info.fields
    ]

    def clean(raw: Any, _: str) -> Any:
        if raw is None:
            raw = {}
        if not isinstance(raw, _OBJECTS):  # a dict is much quicker to recognise
            return raw
        cleaned = {}
        for name, required, cleaner, takes_spaces in fields:
            value = raw.get(name)
            if required and name not in raw:
                raise Refusal("invalid_message", "%(field)s is required", field=name)
            left_blank = value in (None, "") or (
                isinstance(value, str) and value.isspace() and not takes_spaces
            )
            if required or not left_blank:
                cleaned[name] = cleaner(value, name)
        return cleaned

    return clean


def _takes_spaces(info: inspect.Type) -> bool:
    """Whether nothing but spaces is a value, as in a password, and not a field left blank."""
    if isinstance(info, inspect.UnionType):
        return any(_takes_spaces(each) for each in info.types)
    return isinstance(info, inspect.Metadata) and (info.extra or {}).get("tidy") is _compose


def _text(info: inspect.StrType, tidier: Callable[[str], str] | None) -> Cleaner:
    def clean(raw: Any, field: str) -> Any:
        if type(raw) is int:  # a name or a PIN made of digits, sent without quotes
            raw = str(raw)
        if not isinstance(raw, str):
            raise Refusal("invalid_message", "%(field)s must be text", field=field)
        is_far_too_long = info.max_length and len(raw) > RAW_LENGTH_FACTOR * info.max_length
        text = tidier(raw) if tidier and not is_far_too_long else raw
        if _UNSTORABLE.search(text):
            raise Refusal("invalid_message", "%(field)s holds a character that is not text", field=field)
        if info.min_length and not text:
            raise Refusal("invalid_message", "%(field)s must not be empty", field=field)
        if info.max_length and len(text) > info.max_length:
            raise Refusal(
                "invalid_message",
                "%(field)s is too long: the limit is %(limit)s characters",
                field=field,
                limit=info.max_length,
            )
        return text

    return clean


def _number(info: inspect.IntType | inspect.FloatType) -> Cleaner:
    whole = isinstance(info, inspect.IntType)
    low, high = info.ge, info.le

    def clean(raw: Any, field: str) -> Any:
        if type(raw) is int and (low or 0) <= raw <= (2**53 if high is None else high):
            return raw
        try:
            value = _parse_number(_plain(raw)) if isinstance(raw, str) else raw
            valid = type(value) in (int, float) and math.isfinite(value)
        except (ValueError, OverflowError):
            valid = False
        if not valid:
            raise Refusal("invalid_message", "%(field)s must be a number", field=field)
        if whole and value != int(value):
            raise Refusal("invalid_message", "%(field)s must be a whole number", field=field)
        if low is not None and high is not None and not low <= value <= high:
            raise Refusal(
                "invalid_message",
                "%(field)s must be from %(low)s to %(high)s",
                field=field,
                low=low,
                high=high,
            )
        return int(value) if whole else value

    return clean


def _parse_number(text: str) -> int | float:
    """Digits alone stay exact, which a float would not keep them past 2**53."""
    return int(text) if text.lstrip("+-").isdecimal() else float(text)
