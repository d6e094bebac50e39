"""Variables as operators type them, and what they are told about a mistake."""

import os
import subprocess
from ipaddress import ip_address
from types import SimpleNamespace

import pytest
from django.db import connection
from django.utils import translation

from config.translations import compile_catalogs
from hosting import environment, network
from hosting.checks import check_environment
from tests.harness.servers import MANAGE


def read(parse, text):
    env = environment.Environment({"NAME": text})
    value = env.read("NAME", parse, "default", "a hint")
    return "mistake" if env.mistakes else value


@pytest.mark.parametrize(
    ("parse", "text", "value"),
    [
        (environment.switch, " OFF ", False),
        (environment.switch, "False", False),
        (environment.switch, "0", False),
        (environment.switch, "On", True),
        (environment.switch, "", "default"),
        (environment.switch, "maybe", "mistake"),
        (environment.access, " Members", "members"),
        (environment.access, "member", "mistake"),
        (environment.push_hosts, "*.Example.org, 127.0.0.1:9000", [".example.org", "127.0.0.1:9000"]),
        (environment.push_hosts, "https://push.example.org", "mistake"),
        (
            environment.urls,
            "mailto://me@a.org?to=b,c, ntfys://club",
            ["mailto://me@a.org?to=b,c", "ntfys://club"],
        ),
        (environment.urls, "our-club", "mistake"),
        (environment.count, "10_000", 10_000),
        (environment.count, "0", "mistake"),
        (environment.count, "4.5", "mistake"),
        (environment.seconds, "0.5", 0.5),
        (environment.seconds, "nan", "mistake"),
        (environment.seconds, "inf", "mistake"),
        (environment.seconds, "-1", "mistake"),
        (environment.origin, "HTTPS://Games.Example.org:443/", "https://games.example.org"),
        (environment.origin, "http://[::1]:8000", "http://[::1]:8000"),
        (environment.origin, "https://échecs.example", "https://xn--checs-9ra.example"),
        (environment.origin, "games.example.org", "mistake"),
        (environment.origin, "ftp://games.example.org", "mistake"),
        (environment.origin, "https://example.org/games", "mistake"),
        (environment.origin, "https://example.org:port", "mistake"),
        (environment.networks, "127.0.0.1, 10.1.2.3/8 ::1", ["127.0.0.1/32", "10.0.0.0/8", "::1/128"]),
        (environment.networks, "nginx", "mistake"),
        (environment.host_names, "A.example, .b.example,", ["a.example", ".b.example"]),
        (environment.host_names, "a.example:8000", "mistake"),
        (environment.host_names, "https://a.example", "mistake"),
        (environment.postgresql, "mysql://localhost/hall", "mistake"),
        (environment.postgresql, "postgres://localhost:port/hall", "mistake"),
        (environment.postgresql, "postgres://localhost/hall?colour=red", "mistake"),
        (environment.postgresql, "hall", "mistake"),
        (environment.milliseconds_or_off, "50 ms", 0.05),
        (environment.milliseconds_or_off, "Off", 0),
        (environment.milliseconds_or_off, "on", "mistake"),
        (environment.redis, "redis://localhost/first", "mistake"),
        (environment.redis_database, "redis://localhost", 0),
        (environment.redis_database, "rediss://:hush@localhost:6380/3", 3),
        (environment.redis_database, "unix:///run/redis.sock?db=2", 2),
        (environment.redis, "localhost:6379", "mistake"),
    ],
)
def test_a_value_is_understood_or_noted_as_a_mistake(parse, text, value):
    assert read(parse, text) == value


def test_serve_names_every_mistake_with_a_hint_and_shows_no_value(new_server):
    server = new_server(GAMEHALL_MAX_ROOMS="many", DATABASE_URL="mysql://me:hush@localhost/hall").launch()
    assert server.process.wait() == 1
    assert "GAMEHALL_MAX_ROOMS" in server.log
    assert "HINT: Use the form postgres://" in server.log
    assert "hush" not in server.log
    assert "Traceback" not in server.log


def test_a_data_directory_that_cannot_be_made_is_explained(new_server, tmp_path):
    (tmp_path / "file").touch()
    server = new_server(GAMEHALL_DATA_DIR=tmp_path / "file" / "data").launch()
    assert server.process.wait() == 1
    assert "Set GAMEHALL_DATA_DIR" in server.log


def test_asking_for_help_leaves_no_data_directory(tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "GAMEHALL_DATA_DIR"}
    assert "serve" in subprocess.check_output(MANAGE, cwd=tmp_path, env=env, text=True).split()
    assert not list(tmp_path.iterdir())


def test_risky_settings_are_warned_of(settings):
    assert check_environment() == []
    settings.SECRET_KEY, settings.DEBUG = "short", True
    settings.PUBLIC_URL, settings.SESSION_COOKIE_SECURE = "https://games.example.org", True
    assert [warning.id[-4:] for warning in check_environment()] == ["W001", "W002", "W003"]


def test_sqlite_syncs_every_commit(db):
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
            assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
            assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
    else:
        assert connection.pool


def test_invitations_prefer_the_home_network_to_containers_and_tunnels(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "virbr0": "192.168.122.1", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.network_address(ip_address("0.0.0.0")) == "10.0.0.7"
    assert network.network_address(ip_address("172.17.0.1")) == "172.17.0.1"
    assert network.network_address(ip_address("127.0.0.1")) is None
    assert "10.0.0.7" in network.own_names()


def test_a_translation_works_without_gettext_tools(tmp_path, settings):
    source = tmp_path / "fr" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    source.write_text('msgid "a lantern"\nmsgstr "une lanterne éteinte"\n', encoding="utf-8")
    compile_catalogs(tmp_path)
    settings.LOCALE_PATHS = [tmp_path]
    with translation.override("fr"):
        assert translation.gettext("a lantern") == "une lanterne éteinte"
