"""An invitation names an address that a friend's phone can reach."""

import pytest

from rooms.pages.invitation import invitation_to


@pytest.mark.parametrize(
    ("host", "network", "public", "origin", "is_local"),
    [
        ("localhost:8000", None, None, "http://localhost:8000", True),
        ("localhost:8000", "192.168.1.7", None, "http://192.168.1.7:8000", False),
        ("[::1]:8000", "192.168.1.7", None, "http://192.168.1.7:8000", False),
        ("0.0.0.0", "192.168.1.7", None, "http://192.168.1.7", False),
        ("attic.local:8000", "192.168.1.7", None, "http://attic.local:8000", False),
        ("127.0.0.1:8000", None, "https://games.example.org", "https://games.example.org", False),
    ],
)
def test_the_link(rf, settings, *, host, network, public, origin, is_local):
    settings.ALLOWED_HOSTS, settings.NETWORK_ADDRESS, settings.PUBLIC_URL = ["*"], network, public
    invitation = invitation_to("ABC234", rf.get("/", headers={"host": host}))
    assert (invitation.link, invitation.is_local) == (f"{origin}/join/ABC234", is_local)
