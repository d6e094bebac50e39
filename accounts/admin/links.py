"""Hand an admin a link to send on."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext

from accounts import links


def show_link(request: HttpRequest, subject: object, path: str) -> None:
    label = gettext("Send this link for %(name)s:") % {"name": subject}
    field = '<label>{} <input class="link-to-send" readonly value="{}"></label>'
    messages.success(request, format_html(field, label, links.origin(request) + path))
