"""The short form of the fault run, and proof that its checker can fail."""

from random import Random

import pytest

from tests.faults.checker import check_writers
from tests.faults.run import FAULTS, Run

pytestmark = pytest.mark.long


@pytest.fixture
def fault_run(new_cluster):
    clusters = []

    def fault_run(tampering, faults, size=2, to_the_end=False, until=None):
        clusters.append(cluster := new_cluster(size=size, tampering=f"quick_clocks {tampering}"))
        return Run(cluster, seed=7, longest_outage=2).play(faults, to_the_end, until)

    yield fault_run
    for cluster in clusters:
        cluster.close()


def kinds(problems):
    return {problem.partition(":")[0] for problem in problems}


def test_every_kind_of_fault_leaves_every_game_whole(fault_run):
    assert fault_run("", Random(7).sample(list(FAULTS), len(FAULTS)), size=3, to_the_end=True) == []


def test_the_fence_alone_stops_an_owner_that_never_doubts_its_lease(fault_run):
    assert "two writers" not in kinds(fault_run("no_lapse", ["pause_owner", "drop_sockets"]))


def test_without_fencing_the_checker_finds_two_writers(fault_run):
    faults = ["pause_owner", "drop_sockets"] * 8  # a paused owner may happen to have nothing to write
    problems = fault_run("no_lapse no_fence", faults, until=lambda cluster: any(check_writers(cluster)))
    assert "two writers" in kinds(problems)


def test_without_commit_before_publish_the_checker_finds_lost_moves(fault_run):
    assert "lost" in kinds(fault_run("publish_first", ["kill_owner"]))
