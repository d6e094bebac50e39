"""Show a docstring on a page."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(sentence: str) -> SafeString:
    """What stands between backticks is code."""
    return SafeString(re.sub(r"`+([^`]+)`+", r"<code>\1</code>", escape(sentence)))
