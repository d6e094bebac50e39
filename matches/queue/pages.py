"""The page on which a player waits for a quick match."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.actions import ensure_player
from intake import fields
from intake.refusal import Refusal
from rooms import catalog
from rooms.pages import lobby
from rooms.pages.showing import own_room, reason


@never_cache
def wait(request: HttpRequest, slug: str) -> HttpResponse:
    offer = next((offer for offer in catalog.offers() if offer.slug == slug), None)
    if offer is None:
        raise Http404
    if request.method == "POST":
        try:
            ensure_player(request, fields.tidy(request.POST.get("name", "")) or _("Guest"))
        except Refusal as refusal:
            return lobby.page(request, error=reason(refusal))
        return redirect("queue:wait", slug)
    if not request.user.is_authenticated:
        return redirect("rooms:lobby")
    return render(request, "queue/wait.html", {"offer": offer, "own": own_room(request)})
