"""Find the optional files of a game: its board, icon, rule sheet and form."""

from functools import cache

from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.templatetags.static import static


def static_url(path: str) -> str | None:
    return static(path) if _has_static(path) else None


@cache
def template_name(path: str) -> str | None:
    try:
        get_template(path)
    except TemplateDoesNotExist:
        return None
    return path


@cache
def _has_static(path: str) -> bool:
    return bool(finders.find(path))
