"""The tutorial's code runs, and the reference gives the hooks as they are."""

import inspect
import re
import sys
from types import ModuleType

import pytest

from gamehall import TurnGame
from gamehall.cards import CardGame
from gamehall.cards.tricks import TrickGame
from gamehall.cards.tricks.rules import TrickRules
from tests.harness.machine import ROOT

NOT_HOOKS = {
    "bot_within",
    "first_leader",
    "fit",
    "legal_cards",
    "match_view",
    "plain_move",
    "to_move",
    "view_for",
    "worth_of_points",
}


def test_the_tutorial_builds_a_game_that_passes_its_own_tests(monkeypatch):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/add-a-game.md").read_text(), re.DOTALL)
    queens = ModuleType("queens")
    monkeypatch.setitem(sys.modules, "queens", queens)
    exec("\n".join(blocks), vars(queens))

    assert queens.OFFER.game.id == "queens"
    queens.test_it_ends_replays_and_keeps_its_secrets()
    queens.test_the_bot_leaves_the_queen_to_the_ace()


@pytest.mark.parametrize("kind", [TurnGame, CardGame, TrickRules])
def test_the_reference_gives_every_hook_s_parameters(kind):
    reference = (ROOT / "docs/game-reference.md").read_text()
    listed = dict(re.findall(r"^\| `(\w+)\((.*)\) ->", reference, re.MULTILINE))
    for name, hook in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_") and name not in NOT_HOOKS:
            assert listed.get(name) == ", ".join(list(inspect.signature(hook).parameters)[1:]), name
    assert all(hasattr(TrickGame, name) for name in listed)
