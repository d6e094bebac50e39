"""Limits count the address that a client cannot choose."""

import pytest

from accounts import address


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.66, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.66, nonsense", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("::ffff:10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("2001:db8:1:2:aaaa::1", "", "2001:db8:1:2::"),
        ("10.0.0.1", "2001:db8:1:2:bbbb::9", "2001:db8:1:2::"),
        ("10.0.0.1", "203.0.113.7:51234", "203.0.113.7"),
        ("10.0.0.1", "203.0.113.7:51234, 10.0.0.2:80", "203.0.113.7"),
        ("10.0.0.1", "[2001:db8:1:2::9]:51234", "2001:db8:1:2::"),
        ("10.0.0.1", "[2001:db8:1:2::9]", "2001:db8:1:2::"),
        ("10.0.0.1", "[::ffff:203.0.113.7]:443", "203.0.113.7"),
        ("10.0.0.1", "203.0.113.7:port", "10.0.0.1"),
        ("", "198.51.100.1", address.UNKNOWN),
    ],
)
def test_only_our_own_proxies_may_name_the_client(rf, settings, peer, forwarded, counted):
    settings.TRUSTED_PROXIES = ["10.0.0.0/8"]
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    scope = {
        "client": (peer, 1234),
        "headers": [(b"x-forwarded-for", hop.encode()) for hop in forwarded.split(",")],
    }
    assert address.of_request(request) == address.of_scope(scope) == counted


@pytest.mark.parametrize(
    ("origin", "ours"),
    [
        ("http://hall.test:8123", True),
        ("https://games.example.org", True),
        ("http://games.example.org", False),
        ("http://hall.test:9999", False),
        ("http://hall.test:8123.example.com", False),
        ("null", False),
        ("", False),
    ],
)
def test_our_origin_is_the_host_asked_for_or_the_public_address(settings, origin, ours):
    settings.PUBLIC_URL = "https://games.example.org"
    assert address.is_own_origin(origin, "hall.test:8123") is ours
