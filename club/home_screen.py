"""What a phone shows when the hall is added to its home screen: the hall's own name and logo."""

import io
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from PIL import Image, ImageOps

from club import hall
from club.models import Hall

BACKGROUND = "#33180f"


@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    shown = hall.current()
    content = {
        "name": shown.title,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": shown.icon_url(size), "sizes": f"{size}x{size}", "type": "image/png"}
            for size in hall.ICON_SIZES
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@cache_control(max_age=365 * 24 * 60 * 60, immutable=True)  # a new logo has a new address
def icon(request: HttpRequest, size: int) -> HttpResponse:
    logo = Hall.objects.values_list("logo", flat=True).first()
    if not logo or size not in hall.ICON_SIZES:
        raise Http404
    return HttpResponse(_squared(bytes(logo), size), "image/png")


@lru_cache(maxsize=len(hall.ICON_SIZES))
def _squared(logo: bytes, size: int) -> bytes:
    """Phones stretch an icon that is not square, and paint its transparent parts black."""
    padded = ImageOps.pad(Image.open(io.BytesIO(logo)).convert("RGBA"), (size, size))
    Image.alpha_composite(Image.new("RGBA", padded.size, BACKGROUND), padded).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
