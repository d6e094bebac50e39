"""Read decoded JSON or form data into typed structs, as people really type it."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, inspect

from intake.refusal import Refusal

T = TypeVar("T")
Cleaner = Callable[[Any, str], Any]

# Control characters, halves of surrogate pairs, and marks that would reorder the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def tidy(text: str) -> str:
    """One line of text: trimmed, normalised, with single spaces and nothing unprintable."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", text).split()))


def _tidy_message(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text).strip())


def _normalise(text: str) -> str:
    return unicodedata.normalize("NFC", text)


Name = Annotated[str, Meta(min_length=1, max_length=64, extra={"tidy": tidy})]
RoomName = Annotated[str, Meta(max_length=64, extra={"tidy": tidy})]
Password = Annotated[str, Meta(max_length=128, extra={"tidy": _normalise})]
ChatText = Annotated[str, Meta(min_length=1, max_length=500, extra={"tidy": _tidy_message})]
Reference = Annotated[str, Meta(max_length=64, extra={"tidy": tidy})]
"""An id, code or username that points at something."""
Page = Annotated[int, Meta(ge=1, le=10**9)]


def read(raw: object, shape: type[T]) -> T:
    """Convert ``raw`` to ``shape``, or refuse it, naming the field."""
    value: T = read_one(raw, shape, "data")
    return value


def read_one(raw: object, shape: Any, field: str) -> Any:
    """``read`` for one value that stands in no struct, such as a ``Name``."""
    try:
        return msgspec.convert(_cleaner_for(shape)(raw, field), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("invalid_message", "invalid request: %(detail)s", detail=str(error)[:200]) from None


@cache
def _cleaner_for(shape: Any) -> Cleaner:
    return _cleaner(inspect.type_info(shape))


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
            return lambda raw, _: _plain(raw).lower() if isinstance(raw, str) else raw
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
    return unicodedata.normalize("NFKC", text).strip()


def _struct(info: inspect.StructType) -> Cleaner:
    fields = [(field.encode_name, field.required, _cleaner(field.type)) for field in info.fields]

    def clean(raw: Any, _: str) -> Any:
        if raw is None:
            raw = {}
        if not isinstance(raw, Mapping):
            return raw
        cleaned = {}
        for name, required, cleaner in fields:
            value = raw.get(name)
            if required and name not in raw:
                raise Refusal("invalid_message", "%(field)s is required", field=name)
            if required or value not in (None, ""):
                cleaned[name] = cleaner(value, name)
        return cleaned

    return clean


def _text(info: inspect.StrType, tidier: Callable[[str], str] | None) -> Cleaner:
    def clean(raw: Any, field: str) -> Any:
        if type(raw) is int:  # a name or a PIN made of digits, sent without quotes
            raw = str(raw)
        if not isinstance(raw, str):
            raise Refusal("invalid_message", "%(field)s must be text", field=field)
        text = tidier(raw) if tidier else raw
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
        try:
            value = float(_plain(raw)) if isinstance(raw, str) else raw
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
