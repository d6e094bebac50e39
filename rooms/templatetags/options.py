"""The fields of the form that a game gets from its options type."""

from collections.abc import Mapping

from django import template

from gamehall import Offer
from rooms.pages.options import Option, options_of

register = template.Library()


@register.simple_tag
def option_fields(offer: Offer, typed: Mapping[str, str] | None) -> list[tuple[Option, str]]:
    """Each option with what was typed for it, or else its default. Checkboxes come last."""

    def value_of(option: Option) -> str:
        default = str(option.default).lower() if isinstance(option.default, bool) else option.default
        return (typed or {}).get(option.name, "" if default is None else str(default))

    ordered = sorted(options_of(offer), key=lambda option: option.kind == "checkbox")
    return [(option, value_of(option)) for option in ordered]
