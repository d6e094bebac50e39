"""A party in the test's own process, on a fake clock."""

import pytest

from rooms import hooks
from tests.harness.hall import Hall


@pytest.fixture
async def hall(transactional_db, settings, monkeypatch):
    settings.RATE_LIMITS = False
    monkeypatch.setattr(hooks, "jobs", [])
    hall = await Hall().start()
    yield hall
    await hall.stop()
