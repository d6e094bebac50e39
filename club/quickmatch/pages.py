"""The page on which a player waits for a quick match."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from club.quickmatch.rules import BOTS_AFTER_SECONDS
from gamehall import fields
from gamehall.refusal import Refusal
from rooms.pages import lobby
from rooms.pages.entering import about_to_sit, offer_or_404
from rooms.pages.showing import own_room, reason


@never_cache
def wait(request: HttpRequest, slug: str) -> HttpResponse:
    offer = offer_or_404(slug)
    if request.method == "POST":
        try:
            about_to_sit(request, fields.tidy(request.POST.get("name", "")) or _("Guest"))
        except Refusal as refusal:
            return lobby.page(request, error=reason(refusal))
        return redirect("queue:wait", slug)
    if not request.user.is_authenticated:
        return redirect("rooms:lobby")
    return render(
        request,
        "queue/wait.html",
        {"offer": offer, "own": own_room(request), "bots_after": BOTS_AFTER_SECONDS},
    )
