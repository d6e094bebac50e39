"""The limit on what any list of the admin is searched or filtered by."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

MOST_CHARACTERS = 100


def refuse_too_long(request: HttpRequest) -> HttpResponse | None:
    """The database fails on a very long pattern, or on very many words."""
    name = request.resolver_match.view_name if request.resolver_match else ""
    is_a_list = name.startswith("admin:") and name.endswith("_changelist")
    if not is_a_list or all(sum(map(len, typed)) <= MOST_CHARACTERS for _, typed in request.GET.lists()):
        return None
    text = gettext("A search can have %(limit)s characters at most.")
    messages.error(request, text % {"limit": MOST_CHARACTERS})
    return redirect(name)
