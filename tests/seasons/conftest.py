import pytest

from tests.harness.seasons import Club


@pytest.fixture
def new_club(db, settings, monkeypatch):
    """No room is opened in these tests, so the hall that would refuse one need not run."""
    settings.RATE_LIMITS = False
    monkeypatch.setattr("club.parties.membership.hub", lambda: type("Idle", (), {"require_room": bool}))
    return Club


@pytest.fixture
def club(new_club):
    return new_club()
