"""People register, sign in and look after their account in a browser."""

import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib import auth
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import actions
from accounts.models import User
from accounts.signals import credential_of

pytestmark = pytest.mark.django_db
ANA = {"username": "ana", "password": "lantern-9"}


def submit(client, page, **form):
    return client.post(reverse(f"accounts:{page}"), form)


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/join/ABC123?x=1", "/join/ABC123?x=1"),
        ("https://elsewhere.test/", "/"),
        ("//elsewhere.test/", "/"),
        ("/\\elsewhere.test/", "/"),
        ("/\t/elsewhere.test/", "/"),
        ("javascript:alert(1)", "/"),
        ("accounts:logout", "/"),
    ],
)
def test_signing_in_returns_only_to_our_own_pages(client, ana, asked, reached):
    assert submit(client, "login", **ANA, next=asked)["Location"] == reached
    assert auth.get_user(client) == ana


def test_a_mistake_keeps_the_username_as_text_and_drops_the_password(client):
    page = submit(client, "register", username='"><b>x', password="lantern-9", repeat="lantern-8").text
    assert "The two passwords are not the same" in page
    assert 'value="&quot;&gt;&lt;b&gt;x"' in page
    assert "lantern-9" not in page and "lantern-8" not in page


def test_a_guest_registers_and_stays_signed_in_as_the_same_user(client, revoked):
    guest = actions.create_guest("Bo 🂡", "192.0.2.1")
    client.force_login(guest)
    submit(client, "register", username="bo", password="lantern-9", repeat="lantern-9")
    user = auth.get_user(client)
    assert (user.pk, user.username, user.name, user.is_guest) == (guest.pk, "bo", "Bo 🂡", False)
    assert revoked == []


def test_a_guest_who_signs_in_as_someone_else_loses_the_guests_sockets(client, ana, revoked):
    guest = actions.create_guest("Bo", "192.0.2.1")
    client.force_login(guest)
    submit(client, "login", **ANA)
    assert auth.get_user(client) == ana
    assert [user_id for user_id, *_ in revoked] == [guest.pk]


def test_following_a_link_signs_nobody_out(client, ana):
    client.force_login(ana)
    assert client.get(reverse("accounts:logout")).status_code == 200
    assert auth.get_user(client) == ana


def test_a_guest_is_warned_before_signing_out_for_good(client):
    client.force_login(actions.create_guest("Bo", "192.0.2.1"))
    assert "A guest cannot sign in again" in submit(client, "logout").text
    assert auth.get_user(client).is_authenticated
    submit(client, "logout", confirmed="true")
    assert not auth.get_user(client).is_authenticated


def test_a_new_password_signs_out_everything_but_this_browser(client, call, ana, revoked):
    other, token = Client(), actions.issue_token(ana)
    client.force_login(ana)
    other.force_login(ana)
    new = {"password": "better secret", "repeat": "better secret"}
    assert "The current password is wrong" in submit(client, "password", current="guess", **new).text
    assert revoked == []

    submit(client, "password", current="lantern-9", **new)
    assert revoked == [(ana.pk, f"all but {credential_of(client.session)}", False)]
    assert auth.get_user(client) == ana
    assert not auth.get_user(other).is_authenticated
    assert call("me", token)["status"] == 401
    assert call("login", username="ana", password="better secret")["status"] == 200


def test_the_shown_name_changes_only_away_from_the_table(client, ana, seat):
    client.force_login(ana)
    submit(client, "rename", name="  Ana  🂡 ")
    seat(ana)
    assert "while you are seated" in submit(client, "rename", name="Someone else").text
    assert User.objects.get().name == "Ana 🂡"


def test_a_token_is_shown_once_and_only_its_owner_revokes_it(client, call, ana):
    client.force_login(ana)
    reply = submit(client, "create_token", label="My bot")
    token = re.search(r'value="([0-9a-f]{64})"', reply.text)[1]
    assert "no-store" in reply["Cache-Control"]
    later = client.get(reverse("accounts:settings")).text
    assert "My bot" in later and token not in later

    revoke, stranger = reverse("accounts:revoke_token", args=[ana.tokens.get().pk]), Client()
    stranger.force_login(User.objects.create_user("Bo"))
    stranger.post(revoke)
    client.get(revoke)
    assert call("me", token)["status"] == 200
    client.post(revoke)
    assert call("me", token)["status"] == 401


def test_reloading_after_making_a_token_makes_no_second(client, ana):
    client.force_login(ana)
    submit(client, "create_token", label="My bot")
    assert "already have a token of that name" in submit(client, "create_token", label="My bot").text
    assert ana.tokens.count() == 1


def test_a_seated_guest_who_registers_is_shown_the_way_to_their_table(client, seat):
    guest = actions.create_guest("Bo", "")
    client.force_login(guest)
    seat(guest)
    page = submit(client, "register", username="bo", password="lantern-9", repeat="lantern-9").text
    assert "Go to the table" in page
    assert page.count("r" * 16) == page.count(f'href="/rooms/{"r" * 16}')


def test_a_guest_who_comes_every_half_year_stays_signed_in(client, monkeypatch):
    client.force_login(guest := actions.create_guest("Bo", ""))
    first_visit = timezone.now()
    for days in range(0, 1000, 180):
        monkeypatch.setattr(timezone, "now", lambda days=days: first_visit + timedelta(days))
        reply = client.get(reverse("accounts:settings"))
        assert reply.wsgi_request.user == guest
        assert reply.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == settings.SESSION_COOKIE_AGE


def test_the_pages_the_admin_and_rest_share_one_lockout(client, call):
    User.objects.create_superuser("Ana", "lantern-9")
    for _ in range(5):
        assert "Wrong username or password" in submit(client, "login", username="ana", password="no").text
        assert "staff account" in client.post("/admin/login/", {"username": "ANA", "password": "no"}).text
    assert "Too many wrong passwords" in submit(client, "login", **ANA).text
    assert "too many wrong passwords" in client.post("/admin/login/", ANA).text
    assert call("login", **ANA)["status"] == 429
