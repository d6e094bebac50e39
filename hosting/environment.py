"""Read environment variables as operators type them, noting each mistake for the system checks."""

import ipaddress
import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

T = TypeVar("T")

SWITCH_WORDS = {
    **dict.fromkeys(["on", "true", "yes", "1"], True),
    **dict.fromkeys(["off", "false", "no", "0"], False),
}
DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Mistake:
    """Never holds the value, which may contain a password."""

    variable: str
    hint: str


@dataclass
class Environment:
    variables: Mapping[str, str]
    mistakes: list[Mistake] = field(default_factory=list)

    def text(self, name: str) -> str:
        return self.variables.get(name, "").strip()

    def read(self, name: str, parse: Callable[[str], T], default: T, hint: str) -> T:
        """The parsed value; the default if the variable is blank, or mistaken and noted as such."""
        if not (text := self.text(name)):
            return default
        try:
            return parse(text)
        except (KeyError, ValueError):
            self.mistakes.append(Mistake(name, hint))
            return default


def switch(text: str) -> bool:
    return SWITCH_WORDS[text.lower()]


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    return lambda text: {each: each for each in choices}[text.lower()]


access = one_of(["open", "accounts", "members"])


def count(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError
    return number


def seconds(text: str) -> float:
    if not 0 < (number := float(text)) < math.inf:
        raise ValueError
    return number


def milliseconds_or_off(text: str) -> float:
    """In seconds, or 0 for off."""
    if SWITCH_WORDS.get(text.lower()) is False:
        return 0
    return seconds(text.lower().removesuffix("ms")) / 1000


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def networks(text: str) -> list[str]:
    return [str(ipaddress.ip_network(word, strict=False)) for word in words(text)]


def host_names(text: str) -> list[str]:
    names = words(text.lower())
    if not all(re.fullmatch(r"\*|[a-z0-9.-]+|\[[a-f0-9:.]+\]", name) for name in names):
        raise ValueError
    return names


def push_hosts(text: str) -> list[str]:
    """Each may have a port. A leading `.` or `*.` takes in a host's subdomains."""
    hosts = [word.removeprefix("*") for word in words(text.lower())]
    if not all(re.fullmatch(r"\.?[a-z0-9][a-z0-9.-]*(:\d+)?", host) for host in hosts):
        raise ValueError
    return hosts


def urls(text: str) -> list[str]:
    """A comma may also stand inside a URL, so it separates only where the next one starts."""
    found = re.split(r"[\s,]+(?=[a-z][a-z0-9+]*://)", text.strip(", "), flags=re.IGNORECASE)
    if not all("://" in url for url in found):
        raise ValueError
    return found


def origin(text: str) -> str:
    """The address as a browser spells it in an Origin header."""
    url = urlsplit(text)
    if not url.hostname or url.username or url.path.strip("/") or url.query or url.fragment:
        raise ValueError
    name = url.hostname.encode("idna").decode()
    [host] = host_names(f"[{name}]" if ":" in name else name)
    port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{host}{port}"


def postgresql(text: str) -> dict[str, Any]:
    from hosting.postgresql import database  # noqa: PLC0415 (slow to import, and of no use with SQLite)

    return database(text)


def redis(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("redis", "rediss", "unix") or url.port == 0 or redis_database(text) < 0:
        raise ValueError
    return text


def redis_database(url: str) -> int:
    """Its number, from where redis-py looks for it."""
    parts = urlsplit(url)
    in_path = "" if parts.scheme == "unix" else parts.path.strip("/")
    return int(parse_qs(parts.query).get("db", [in_path])[0] or 0)
