"""An uploaded logo is drawn as it looks, or refused with a message."""

from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from django.core.exceptions import ValidationError
from PIL import ExifTags, Image

from club import logo


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def drawn(content):
    return Image.open(BytesIO(logo.as_png(BytesIO(content))))


def photo_on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make], exif[ExifTags.Base.XResolution] = (
        6,
        "Phone",
        72,
    )
    return saved(Image.new("RGB", (40, 20), "red"), "JPEG", exif=exif)


def test_a_wide_logo_keeps_its_shape_in_a_square():
    image = drawn(saved(Image.new("RGB", (900, 300), "red")))
    assert (image.size, image.getbbox()) == ((256, 256), (0, 85, 256, 170))


def test_sixteen_bits_of_grey_stay_grey():
    assert drawn(saved(Image.new("I;16", (8, 8), 0x8000))).getpixel((4, 4)) == (128, 128, 128, 255)


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    image = drawn(photo_on_its_side())
    assert (image.getbbox(), image.info) == ((10, 0, 30, 40), {})


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damaged_exif_never_fails_the_page():
    photo, rng, taken = photo_on_its_side(), Random(1), 0
    start = photo.index(b"Exif") + 6
    for _ in range(300):
        damaged = bytearray(photo)
        for _ in range(3):
            damaged[start + rng.randrange(60)] = rng.choice([0, 1, 2, 5, 7, 11, 255])
        with suppress(ValidationError):
            taken += drawn(damaged).size == (40, 40)
    assert taken > 250


def test_the_form_says_why_a_photo_was_refused_unread(admin_client):
    page = admin_client.get("/admin/club/hall/?too-heavy", follow=True)
    assert 'name="picture"' in page.text
    assert '<li class="error">The logo can be 2 MiB at most.' in page.text
