"""The home screen's name and logo, and a match's own page."""

import io

import pytest
from PIL import Image

from club import hall
from matches.models import Player
from tests.harness.recorded import played


@pytest.fixture
def chess_club(db):
    Image.new("RGBA", (240, 80), "white").save(logo := io.BytesIO(), "PNG")
    hall.change(name="Chess Club", logo=logo.getvalue(), logo_digest="abc")
    hall.refresh()
    yield
    hall.change(name="", logo=b"", logo_digest="")
    hall.refresh()


@pytest.mark.usefixtures("chess_club")
def test_a_home_screen_gets_the_halls_name_and_its_logo_unsquashed_even_in_a_members_hall(client, settings):
    settings.ACCESS = "members"
    manifest = client.get("/manifest.json").json()
    assert manifest["name"] == "Chess Club"
    icons = [Image.open(io.BytesIO(client.get(each["src"]).content)) for each in manifest["icons"]]
    assert [icon.size for icon in icons] == [(192, 192), (512, 512)]
    assert (icons[0].getpixel((96, 96)), icons[0].getpixel((96, 10))) == ((255,) * 4, (51, 24, 15, 255))
    assert 'name="apple-mobile-web-app-title" content="Chess Club"' in client.get("/accounts/login/").text


@pytest.mark.django_db
def test_a_classic_games_page_gives_sides_scores_and_the_plural(client):
    match = played("landlord", "ana", "ben", "cho")
    for name, side, score in (("ana", "peasants", 3), ("ben", "landlord", -6), ("cho", "peasants", 3)):
        Player.objects.filter(match=match, name=name).update(side=side, score=score, won=score > 0)
    page = client.get(match.get_absolute_url()).text
    assert "ana, cho win<" in page
    assert (page.count(">Landlord<"), page.count(">Peasant<")) == (1, 2)
    assert (page.count("<dt>Score</dt><dd>3<"), page.count("<dt>Score</dt><dd>−6<")) == (2, 1)
