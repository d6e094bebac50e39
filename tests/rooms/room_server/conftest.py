from functools import partial

import pytest

from tests.harness.room_server import TRANSPORTS


@pytest.fixture(params=TRANSPORTS)
def transport(request):
    return request.param


@pytest.fixture
def connect(server, room_client, transport):
    """A client of the shared server, on each transport in turn."""
    return partial(room_client, server, transport)
