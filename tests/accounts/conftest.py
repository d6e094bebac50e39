"""An in-process site with a REST caller and seats that a test hands out."""

import pytest
from django.test import Client

from accounts import seats
from accounts.models import User
from accounts.signals import access_revoked


@pytest.fixture(autouse=True)
def limits_off(settings):
    settings.RATE_LIMITS = False


@pytest.fixture(autouse=True)
def seat(monkeypatch):
    """``seat(user)`` sits them down at a table."""
    held = {}
    monkeypatch.setattr(seats, "held_by", lambda user: held.get(user.pk))
    return lambda user: held.update({user.pk: seats.HeldSeat("r" * 16, "doudizhu", "p" * 16)})


@pytest.fixture
def ana(db):
    return User.objects.create_user("Ana", "lantern-9")


@pytest.fixture
def call(db):
    """Call ``/api/auth/<name>`` as an app does, and return the envelope."""

    def call(name, token=None, /, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        app, url = Client(enforce_csrf_checks=True, headers=headers), f"/api/auth/{name}"
        reply = app.get(url) if name == "me" else app.post(url, body, content_type="application/json")
        assert reply.json()["status"] == reply.status_code
        return reply.json()

    return call


@pytest.fixture
def revoked(monkeypatch):
    """Every ``access_revoked``, as (user id, credential, banned). A test's transaction never commits."""
    heard = []

    def hear(user_id, credential, banned, **_):
        heard.append((user_id, credential, banned))

    monkeypatch.setattr("django.db.transaction.on_commit", lambda announce: announce())
    access_revoked.connect(hear)
    yield heard
    access_revoked.disconnect(hear)
