"""Clusters for tests: one that they share, and their own where they do lasting damage."""

from contextlib import ExitStack

import pytest

from tests.harness.cluster import Cluster
from tests.harness.services import Redis


@pytest.fixture(scope="module")
def new_cluster(tmp_path_factory, _postgresql):
    with ExitStack() as cleanup:

        def new_cluster(**options):
            cleanup.callback((redis := Redis()).remove)
            cluster = Cluster(tmp_path_factory.mktemp("cluster"), _postgresql.start(), redis, **options)
            cleanup.callback(cluster.close)
            return cluster.start()

        yield new_cluster


@pytest.fixture
def cluster(shared_cluster):
    """The module's `shared_cluster`, with everything running. A traceback in a log fails the test."""
    before = [len(worker.log) for worker in shared_cluster.workers]
    yield shared_cluster.start()
    log = "".join(worker.log[start:] for worker, start in zip(shared_cluster.workers, before, strict=True))
    print(log)  # noqa: T201 (shown on failure)
    for worker in shared_cluster.workers:
        worker.drop_sockets()
    assert "Traceback" not in log
