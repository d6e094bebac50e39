"""Turn an upload into the hall's logo. It is drawn afresh, so nothing else in the file is ever served."""

import io
from contextlib import suppress
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from PIL import Image, ImageOps

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
MOST_BYTES = 2 * 1024 * 1024
MOST_PIXELS_A_SIDE = 4096
KEPT_PIXELS_A_SIDE = 256
REFUSED_UNREAD = "too-heavy"
"""In the address that leads back to the form, after an upload that was too large to read."""


def too_heavy() -> str:
    return gettext("The logo can be %(limit)s MiB at most.") % {"limit": MOST_BYTES // 2**20}


def as_png(upload: IO[bytes]) -> bytes:
    content = upload.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise ValidationError(too_heavy())
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if max(image.size) > MOST_PIXELS_A_SIDE:  # known from the header, before any pixel is unpacked
                raise _too_wide()
            logo = _as_it_looks(image)
    except Image.DecompressionBombError:
        raise _too_wide() from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(gettext("The logo must be a whole PNG, JPEG, GIF or WebP picture.")) from None
    logo.thumbnail((KEPT_PIXELS_A_SIDE, KEPT_PIXELS_A_SIDE))
    # Pages and home screens give the logo a square.
    side = max(logo.size)
    square = Image.new("RGBA", (side, side))
    square.paste(logo, ((side - logo.width) // 2, (side - logo.height) // 2))
    square.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _as_it_looks(image: Image.Image) -> Image.Image:
    image.load()
    with suppress(Exception):  # Pillow raises many kinds of error for damaged EXIF, which viewers ignore
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.point(lambda grey: grey / 256).convert("L")
        if "transparency" in image.info:
            image.info["transparency"] //= 256
    return image.convert("RGBA")


def _too_wide() -> ValidationError:
    text = gettext("The logo can be %(limit)s pixels wide and high at most.")
    return ValidationError(text % {"limit": MOST_PIXELS_A_SIDE})
