"""An app registers, plays as a guest, signs in and out, and is told why when it cannot."""

from datetime import timedelta
from urllib.parse import quote, urljoin, urlsplit

import pytest
from axes.models import AccessAttempt
from django.core import serializers
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import actions, limits, sanctions, usernames
from accounts.models import Token, User
from gamehall.refusal import Refusal


def test_ana_registers_signs_in_elsewhere_and_signs_out_there(call, revoked):
    phone = call("register", username=" Ana ", password="lantern-9")["data"]
    laptop = call("login", username="ＡＮＡ", password="lantern-9")["data"]
    assert phone["username"] == laptop["username"] == "Ana"
    assert call("me", laptop["token"])["data"] == {
        "username": "Ana",
        "name": "Ana",
        "isGuest": False,
        "isProgram": False,
        "seat": None,
    }
    row = Token.objects.latest("pk")

    assert call("logout", laptop["token"]) == {"status": 200, "code": 0, "message": "success", "data": None}
    assert revoked == [(row.user_id, row.credential, False)]
    assert call("me", laptop["token"])["status"] == call("me")["status"] == call("logout")["status"] == 401
    assert call("me", phone["token"])["status"] == 200
    assert phone["token"] not in serializers.serialize("json", Token.objects.all())


def test_a_stale_token_spoils_a_call_that_reads_it_but_not_a_sign_in(call, ana):
    assert call("register", "stale", username="Bo", password="lantern-9")["status"] == 401
    assert call("login", "stale", username="Ana", password="lantern-9")["status"] == 200


@pytest.mark.parametrize(("first", "second"), [("Ana", "aNA"), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE")])
def test_a_username_is_taken_in_every_spelling(call, first, second):
    assert call("register", username=first, password="lantern-9")["status"] == 200
    assert call("register", username=second, password="lantern-9")["reason"] == "username_taken"


@pytest.mark.parametrize("username", ["小王", "호불호", "नमस्ते", "jean-luc.p_2", "007"])
def test_any_script_makes_a_username(call, username):
    assert call("register", username=username, password="lantern-9")["data"]["username"] == username


@pytest.mark.parametrize(
    "username", [".", "..", "~bot", "a/b", "a／b", "a b", "a?b", "%41", "-a", "a\u3164", "<b>"]
)
def test_a_username_that_would_not_survive_a_url_is_refused(call, username):
    assert call("register", username=username, password="lantern-9")["reason"] == "invalid_username"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(st.characters(categories="LMNP"), max_size=4))
def test_every_accepted_username_is_one_path_segment_and_finds_itself(typed):
    username = usernames.normalise(typed)
    try:
        usernames.check(username)
    except Refusal:
        return
    assert urlsplit(urljoin("http://hall.test/players/", username)).path == f"/players/{username}"
    assert not username.isascii() or quote(username) == username
    assert usernames.key(typed) == usernames.key(username) == usernames.key(usernames.key(typed))


@pytest.mark.parametrize("password", ["", "seven77", "ANASTASIA"])
def test_a_short_password_or_the_username_is_no_password(call, password):
    assert call("register", username="Anastasia", password=password)["reason"] == "weak_password"
    assert not User.objects.exists()


def test_an_accent_matches_however_the_keyboard_composed_it(call):
    User.objects.create_superuser("root", "cafe\u0301 cre\u0300me")
    assert call("login", username="root", password="café crème")["status"] == 200


def test_a_guest_who_registers_is_the_same_user_with_the_same_token(call, revoked):
    guest = call("guest", name="小王 🂡")["data"]
    row = User.objects.get(username=guest["username"])
    assert call("login", username=guest["username"], password="")["reason"] == "wrong_password"

    assert call("register", guest["token"], username="wang", password="lantern-9")["status"] == 200
    assert list(User.objects.values_list("pk", "username", "name", "is_guest")) == [
        (row.pk, "wang", "小王 🂡", False)
    ]
    assert call("me", guest["token"])["data"]["username"] == "wang"
    assert call("login", username="Wang", password="lantern-9")["status"] == 200
    assert revoked == []


def test_a_registered_user_who_registers_again_gets_a_second_account(call, ana):
    token = actions.issue_token(ana)
    assert call("register", token, username="Bo", password="lantern-9")["data"]["username"] == "Bo"
    assert call("me", token)["data"]["username"] == "Ana"


def test_a_seated_guest_must_leave_before_registering(call, seat):
    guest = call("guest", name="Bo")["data"]
    seat(User.objects.get())
    refusal = call("register", guest["token"], username="Bo", password="lantern-9")
    assert (refusal["reason"], "r" * 16 in refusal["message"]) == ("seated", True)
    me = call("me", guest["token"])["data"]
    assert me["username"] == guest["username"]
    assert me["seat"] == {"roomId": "r" * 16, "gameId": "doudizhu", "playerId": "p" * 16}


def test_a_room_server_guest_holds_their_name_only_while_seated(call, seat):
    seat(actions.create_guest("kim", "192.0.2.1", alias="kim"))
    actions.create_guest("lee", "192.0.2.1", alias="lee")
    assert call("register", username="kim", password="lantern-9")["reason"] == "username_taken"
    assert call("register", username="lee", password="lantern-9")["status"] == 200


def test_ten_wrong_passwords_lock_that_name_at_that_address_for_a_while(call, client, ana):
    spellings = ["ana", "ANA"] * 5
    assert {call("login", username=name, password="wrong")["reason"] for name in spellings} == {
        "wrong_password"
    }
    assert call("login", username="Ana", password="lantern-9")["status"] == 429
    right = {"username": "Ana", "password": "lantern-9"}
    assert client.post("/api/auth/login", right, REMOTE_ADDR="192.0.2.9").status_code == 200

    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert call("login", **right)["status"] == 200


def test_a_failed_sign_in_stores_no_password(client, ana):
    body = '{"username": "Ana", "password": "nearly-lantern-9"}'
    client.post("/api/auth/login?pw=nearly-lantern-9", body, content_type="application/x-www-form-urlencoded")
    assert "lantern-9" not in serializers.serialize("json", [AccessAttempt.objects.get()])


def test_guests_and_accounts_share_the_budget_of_new_users(client, db, settings):
    settings.RATE_LIMITS = True
    address = "2001:db8:120::"
    for _ in range(119):
        limits.spend(limits.NEW_USERS, address)
    assert client.post("/api/auth/guest", {"name": "Bo"}, REMOTE_ADDR=f"{address}1").status_code == 200
    reply = client.post(
        "/api/auth/register", {"username": "Cy", "password": "lantern-9"}, REMOTE_ADDR=f"{address}2"
    )
    assert (reply.status_code, reply.json()["reason"], reply["Retry-After"]) == (429, "rate_limited", "60")


def test_a_ban_is_named_only_to_someone_who_holds_the_credentials(call, ana, revoked):
    token = actions.issue_token(ana)
    sanctions.ban(ana)
    assert revoked == [(ana.pk, None, True)]
    assert call("me", token)["status"] == call("login", username="Ana", password="lantern-9")["status"] == 403
    assert call("login", username="Ana", password="wrong") == call(
        "login", username="Nobody", password="wrong"
    )
    sanctions.unban(ana)
    assert call("me", token)["status"] == 200


def test_deleting_an_account_revokes_everything(call, ana, revoked):
    token, user_id = actions.issue_token(ana), ana.pk
    ana.delete()
    assert revoked == [(user_id, None, False)]
    assert call("me", token)["status"] == 401


def test_endless_sign_ins_push_out_old_tokens_but_not_labelled_ones(call, ana):
    labelled, first = actions.issue_token(ana, "my bot"), actions.issue_token(ana)
    latest = [actions.issue_token(ana) for _ in range(actions.MAX_TOKENS)][-1]
    assert ana.tokens.count() == actions.MAX_TOKENS
    assert [call("me", token)["status"] for token in (labelled, first, latest)] == [200, 401, 200]


def test_a_stronger_hash_of_the_same_password_revokes_nothing(call, ana, revoked, settings):
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.ScryptPasswordHasher",
        *settings.PASSWORD_HASHERS,
    ]
    assert call("login", username="Ana", password="lantern-9")["status"] == 200
    assert User.objects.get().password.startswith("scrypt")
    assert revoked == []


@pytest.mark.parametrize("password", ["password", "12345678", "PassWord1", "１２３４５６７８"])
def test_a_common_password_cannot_be_chosen_but_one_chosen_earlier_still_works(call, password):
    assert call("register", username="Bo", password=password)["reason"] == "weak_password"
    User.objects.create_user("Cy", password)
    assert call("login", username="Cy", password=password)["status"] == 200
