"""Turn an upload into the hall's logo. It is drawn afresh, so nothing else in the file is ever served."""

import io
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from PIL import Image, ImageOps

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
MOST_BYTES = 2 * 1024 * 1024
MOST_PIXELS_A_SIDE = 4096
KEPT_PIXELS_A_SIDE = 256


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
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise _too_wide() from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(gettext("The logo must be a whole PNG, JPEG, GIF or WebP picture.")) from None
    logo.thumbnail((KEPT_PIXELS_A_SIDE, KEPT_PIXELS_A_SIDE))
    logo.info.clear()
    logo.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _too_wide() -> ValidationError:
    text = gettext("The logo can be %(limit)s pixels wide and high at most.")
    return ValidationError(text % {"limit": MOST_PIXELS_A_SIDE})
