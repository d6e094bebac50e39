"""The form that a game gets from its options type."""

import re
from enum import StrEnum
from typing import Annotated, Literal

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from msgspec import Meta

from gamehall import Label, Offer, Size, Wire
from rooms.pages.options import options_data


class Pace(StrEnum):
    SLOW = "slow"
    VERY_FAST = "very_fast"


class Options(Wire, frozen=True):
    hook: Annotated[bool, Label("Hook the dealer", "The bids never add up.")] = True
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 45
    target: Annotated[int, Meta(ge=50, le=1000), Label("Play to")] | None = None
    order: Annotated[
        Literal["up", "down"], Label("Hands", choices={"up": "Growing", "down": "Shrinking"})
    ] = "down"
    table_pace: Pace = Pace.SLOW
    deal: list[int] | None = None
    password_of_the_day: str = ""


class Game:
    size, quick_size, options_type, secret_options = Size(3, 7), 4, Options, ("passwordOfTheDay",)
    short_match = {}


OFFER = Offer(Game(), "no-such-folder", "Whist", "")


def form(**typed):
    return re.sub(r"\s+", " ", render_to_string(OFFER.options_template, {"offer": OFFER, "form": typed}))


@pytest.mark.parametrize(
    "part",
    [
        'name="maxPlayers" type="number" min="3" max="7" value="4"',
        'name="turnSeconds" type="number" value="45" min="0" max="600"',
        '<span>Play to</span> <input name="target" type="number" value="" min="50" max="1000"',
        '<option value="up">Growing</option><option value="down" selected>Shrinking</option>',
        "<span>Table pace</span>",
        '<option value="very_fast">Very fast</option>',
        '<input name="hook" type="hidden" value="false"> <label class="check"> <input name="hook"',
        'value="true" checked> <span>Hook the dealer <span class="help">The bids never add up.',
    ],
)
def test_each_option_has_its_field_label_bounds_and_default(part):
    assert part in form()


def test_a_refused_form_keeps_what_was_typed():
    again = form(hook="false", order="up", target="7")
    assert " checked" not in again
    assert '"up" selected' in again
    assert 'value="7"' in again


def test_the_usual_options_are_translated():
    with translation.override("fr"):
        assert "Seconds a turn" not in form()


def test_a_table_is_told_of_no_secret_option_and_of_none_that_has_no_field():
    assert [option["name"] for option in options_data(OFFER)] == ["hook", "target", "order", "tablePace"]
