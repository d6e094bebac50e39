"""Every seat of one table side by side, for whoever is writing its game."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms import catalog
from rooms.pages.boards import board_data


@require_safe
def seats(request: HttpRequest, game_id: str = "") -> HttpResponse:
    """The page plays through the same doors as any client, as guests, so it shows nobody else's cards."""
    offer = catalog.offer_for(game_id) if game_id else catalog.offers()[-1]
    if not settings.DEBUG or offer is None:
        raise Http404
    game = offer.game
    context = {
        "offer": offer,
        "offers": catalog.offers(),
        "sizes": range(max(2, game.size.least), game.size.most + 1),
        "board": board_data(offer),
    }
    return render(request, "authoring/seats.html", context)
