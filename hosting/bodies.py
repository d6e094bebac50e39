"""How large a request's body may be."""

from django.conf import settings

from club import logo

LOGO_FORM = "/admin/club/hall/"
"""The only form that takes an upload."""


def body_limit(path: str) -> int:
    return settings.MAX_BODY_BYTES + (logo.MOST_BYTES if path.startswith(LOGO_FORM) else 0)
