"""Visitors who use the pages over plain HTTP, as a browser without scripts would."""

import httpx
import pytest

from tests.harness.machine import PATIENCE


class Visitor:
    def __init__(self, server):
        self.http = httpx.Client(
            base_url=server.url, follow_redirects=True, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.get = self.http.get
        self.get("/")

    def post(self, path, **form):
        return self.http.post(path, data={"csrfmiddlewaretoken": self.http.cookies["csrftoken"], **form})


@pytest.fixture
def visitor(server):
    visitors = []

    def arrive():
        visitors.append(Visitor(server))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.http.close()
