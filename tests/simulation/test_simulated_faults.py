"""The short form of the simulation, and proof that it catches planted bugs."""

import json
import subprocess
import sys

import pytest

from tests.harness.machine import ROOT


def simulate(*arguments):
    command = [sys.executable, "-m", "tests.simulation", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stdout, done.stderr
    return json.loads(done.stdout), done.stderr


@pytest.mark.parametrize("faults", ["60", pytest.param("300", marks=pytest.mark.long)])
def test_the_promise_holds_through_many_faults(faults):
    summary, replays = simulate("--faults", faults)
    assert not summary["problems"], replays
    assert summary["matches"] > summary["party rounds"] > 0 and summary["changes of owner"] > 0
    assert summary["duplicate rounds"] > 0


@pytest.mark.long
def test_a_seed_replays_exactly():
    assert simulate("--seed", "77")[0]["digest"] == simulate("--seed", "77")[0]["digest"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("bugs", "kind"),
    [
        (["no_fence", "no_lapse"], "two writers"),
        (["publish_first"], "lost"),
        (["no_check_for_repeats"], "twice"),
        (["first_hand_for_all"], "leak"),
        (["a_seed_for_each_table"], "cards"),
        (["finished_tables_on_show"], "leak"),
    ],
)
def test_a_planted_bug_is_caught_with_the_seed_that_replays_it(bugs, kind):
    """Any first seed would do. From this one, each is caught soon."""
    planted = [f"--bug={bug}" for bug in bugs]
    summary, replays = simulate("--seed", "3", "--faults", "1000", "--until", kind, *planted)
    assert kind in summary["problems"]
    assert "python -m tests.simulation --seed" in replays
