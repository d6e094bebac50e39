"""Report configuration mistakes as system checks, each with a hint."""

from typing import Any

from django.conf import settings
from django.core import checks

SHORTEST_SECRET = 32


def check_environment(**_: Any) -> list[checks.CheckMessage]:
    messages: list[checks.CheckMessage] = [
        checks.Error(f"{mistake.variable} has a value that cannot be used.", mistake.hint, id="gamehall.E001")
        for mistake in settings.CONFIGURATION_MISTAKES
    ]
    if len(settings.SECRET_KEY) < SHORTEST_SECRET:
        messages.append(
            checks.Warning(
                "SECRET_KEY is short enough to be guessed.",
                f"Use at least {SHORTEST_SECRET} random characters, or unset it to have one generated.",
                id="gamehall.W001",
            )
        )
    if settings.SESSION_COOKIE_SECURE and not settings.TRUSTED_PROXIES:
        messages.append(
            checks.Warning(
                "GAMEHALL_PUBLIC_URL is https, but no proxy is trusted: all players share one rate limit.",
                "Set GAMEHALL_TRUSTED_PROXIES to the address of the proxy that ends TLS, such as 127.0.0.1.",
                id="gamehall.W002",
            )
        )
    if settings.DEBUG and settings.PUBLIC_URL:
        messages.append(
            checks.Warning(
                "DEBUG is on for a public server, and its error pages can show hidden cards and tokens.",
                "Unset DEBUG.",
                id="gamehall.W003",
            )
        )
    return messages
