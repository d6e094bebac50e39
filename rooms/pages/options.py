"""A game's options as people see them, read off its options type and the `Label`s in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import get_args, get_type_hints

import msgspec
from django.template.loader import render_to_string
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import inspect

from gamehall import Label, Offer

BOT_LEVEL = Label(
    _("Bots"),
    choices={"easy": pgettext_lazy("bot level", "Easy"), "strong": pgettext_lazy("bot level", "Strong")},
)
_USUAL_LABELS = {
    "turnSeconds": Label(_("Seconds a turn"), _("0 turns the clock off.")),
    "botLevel": BOT_LEVEL,
    "deals": Label(_("Deals"), _("0 plays to the game's usual end."), {"0": _("As usual")}),
}
_LABELLED_FIELD = re.compile(r'<span>([^<]+)</span>\s*<(?:input|select)\b[^>]*\bname="(\w+)"')


@dataclass(frozen=True)
class Option:
    name: str
    """As requests spell it."""
    label: Label
    default: object
    type: inspect.Type

    @property
    def choices(self) -> list[tuple[str, str]]:
        match self.type:
            case inspect.EnumType():
                values = [str(member.value) for member in self.type.cls]
            case inspect.LiteralType():
                values = [str(value) for value in self.type.values]
            case inspect.IntType() if len(self.label.choices) > 1:  # a menu of the usual numbers
                values = list(self.label.choices)
            case _:
                return []
        # In the label's order, as msgspec sorts a literal's values.
        ordered = dict.fromkeys([*(value for value in self.label.choices if value in values), *values])
        return [(value, str(self.label.choices.get(value) or _in_words(value))) for value in ordered]

    @property
    def kind(self) -> str | None:
        """The field that asks for it. None for a value that no simple field holds, such as a deal."""
        kinds = {
            inspect.BoolType: "checkbox",
            inspect.IntType: "number",
            inspect.FloatType: "decimal",
            inspect.StrType: "text",
        }
        return "select" if self.choices else kinds.get(type(self.type))


def options_of(offer: Offer) -> list[Option]:
    """A game with its own options.html may leave options out of it, so only its labelled ones are given."""
    return [option for option in _read(offer) if option.kind and option.name not in offer.game.secret_options]


def options_data(offer: Offer | None) -> list[dict[str, object]]:
    """For the table's page, which words the turn clock itself."""
    return [
        {
            "name": option.name,
            "label": option.label.text,
            "default": option.default,
            "choices": dict(option.label.choices) | dict(option.choices),
        }
        for option in (options_of(offer) if offer else ())
        if option.name != "turnSeconds"
    ]


def with_label(offer: Offer, refusal: str) -> tuple[str, str]:
    """A refusal that calls each field by its label and not its wire name, and the name of one such field.

    The labels are read from the form, because a game's own options.html is the only place that has them.
    """
    form = render_to_string(offer.options_template, {"offer": offer, "form": {}})
    fields = {name.lower(): (name, unescape(label)) for label, name in _LABELLED_FIELD.findall(form)}
    words, refused = re.split("([A-Za-z0-9_]+)", refusal), ""
    for index, word in enumerate(words):
        if word.lower() in fields:
            refused, label = fields[word.lower()]
            words[index] = _("“%(label)s”") % {"label": label}
    return "".join(words), refused


def _read(offer: Offer) -> Iterator[Option]:
    shape = offer.options or offer.game.options_type
    if not (isinstance(shape, type) and issubclass(shape, msgspec.Struct)):
        return
    hints = get_type_hints(shape, include_extras=True)
    for field in msgspec.structs.fields(shape):
        label = _label_in(hints[field.name]) or _USUAL_LABELS.get(field.encode_name)
        if label or not offer.template("options.html"):
            default = None if field.default is msgspec.NODEFAULT else msgspec.to_builtins(field.default)
            default = offer.game.short_match.get(field.encode_name, default)
            plain = _unwrapped(inspect.type_info(field.type))
            yield Option(field.encode_name, label or Label(_in_words(field.name)), default, plain)


def _label_in(hint: object) -> Label | None:
    if isinstance(hint, Label):
        return hint
    return next(filter(None, map(_label_in, reversed(get_args(hint)))), None)


def _unwrapped(info: inspect.Type) -> inspect.Type:
    """The type without its metadata, and without the None that leaves a field blank."""
    if isinstance(info, inspect.Metadata):
        return _unwrapped(info.type)
    if isinstance(info, inspect.UnionType) and info.includes_none and len(info.types) == 2:
        return _unwrapped(next(each for each in info.types if not isinstance(each, inspect.NoneType)))
    return info


def _in_words(name: str) -> str:
    return capfirst(name.replace("_", " "))
