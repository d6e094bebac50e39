"""With no room to save anything, the probe and the pages say so."""

import pytest
from django.db import connection
from django.test import Client

from hosting import disk, monitoring
from rooms.live import runtime

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="the disk is PostgreSQL's own")


def test_the_server_is_not_ready(monkeypatch):
    monkeypatch.setattr(runtime, "is_ready", lambda: True)
    monkeypatch.setattr(disk, "RESERVE_BYTES", 2**70)
    assert monitoring.trouble() == "the disk is full"


def test_the_lobbys_form_explains(transactional_db, settings):
    settings.RATE_LIMITS = False
    browser = Client(raise_request_exception=False)
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA max_page_count").fetchone()
        cursor.execute("PRAGMA max_page_count = 1")  # SQLite takes it as the present size
        try:
            for number in range(5000):
                browser.cookies.clear()
                if (reply := browser.post("/", {"name": f"Guest {number}"})).status_code != 302:
                    break
        finally:
            cursor.execute(f"PRAGMA max_page_count = {usual}")

    assert reply.status_code == 503
    assert "disk is full" in reply.text
