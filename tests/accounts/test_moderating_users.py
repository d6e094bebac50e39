"""Staff find, ban and mute users in the admin, and each act is logged."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import actions, sanctions, signals
from accounts.models import Invitation, User

USERS = "/admin/accounts/user/"


@pytest.fixture
def root(client, db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "lantern-9")
    call_command("createsuperuser", "--no-input", username="Root", verbosity=0)
    assert client.post("/admin/login/", {"username": "root", "password": "lantern-9"}).status_code == 302
    return User.objects.named("root")


def act(client, action, *users):
    return client.post(
        USERS, {"action": action, "_selected_action": [user.pk for user in users]}, follow=True
    )


@pytest.mark.parametrize("username", ["ROOT", "a/b"])
def test_createsuperuser_keeps_the_rules_for_usernames(root, username):
    with pytest.raises(CommandError):
        call_command("createsuperuser", "--no-input", username=username, verbosity=0)


def test_bans_and_mutes_are_applied_and_logged(client, root, ana, revoked):
    act(client, "ban", ana)
    act(client, "mute", ana)
    assert User.objects.get(is_banned=True, is_muted=True) == ana
    assert revoked == [(ana.pk, None, True)]
    act(client, "unban", ana)
    act(client, "unmute", ana)
    assert User.objects.filter(is_banned=False, is_muted=False).count() == 2
    log = LogEntry.objects.filter(user=root, object_id=ana.pk).order_by("pk")
    assert [entry.get_change_message() for entry in log] == ["Banned.", "Muted.", "Unbanned.", "Unmuted."]


def test_nobody_bans_themselves(client, root):
    assert "cannot do this to yourself" in act(client, "ban", root).text
    assert not User.objects.filter(is_banned=True).exists()


def test_a_moderator_gains_no_rights_through_other_users(client, root, ana):
    moderator = User.objects.create_user("mod", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_user"))
    client.force_login(moderator)
    act(client, "ban", root, ana)
    assert User.objects.get(is_banned=True) == ana
    assert client.get(f"{USERS}{root.pk}/password/").status_code == 403
    client.post(f"{USERS}{ana.pk}/change/", {"name": "Renamed", "is_superuser": "on", "is_staff": "on"})
    assert User.objects.get(name="Renamed", is_superuser=False, is_staff=False) == ana


def test_banned_staff_lose_the_admin(client, root):
    sanctions.ban(root)
    reply = client.get(USERS)
    assert (reply.status_code, "is banned" in reply.text) == (403, True)


def test_a_user_is_found_by_name_and_no_token_is_shown(client, root):
    guest = actions.create_guest("小王", "192.0.2.1")
    token = actions.issue_token(guest)
    assert list(client.get(USERS, {"q": "小王"}).context["cl"].result_list) == [guest]
    pages = client.get(f"{USERS}{guest.pk}/change/").text + client.get(f"{USERS}{guest.pk}/delete/").text
    assert guest.username in pages
    assert token not in pages and guest.tokens.get().digest not in pages


def test_a_password_set_by_staff_revokes_what_the_old_one_gave(client, call, root, ana, revoked):
    token = actions.issue_token(ana)
    form = {"password1": "a new secret", "password2": "a new secret", "usable_password": "true"}
    client.post(f"{USERS}{ana.pk}/password/", form)
    assert revoked == [(ana.pk, None, False)]
    assert call("me", token)["status"] == 401
    assert call("login", username="ana", password="a new secret")["status"] == 200


def test_taking_a_password_away_revokes_as_much(client, call, root, ana, revoked):
    token = actions.issue_token(ana)
    client.post(f"{USERS}{ana.pk}/password/", {"usable_password": "false", "unset-password": "1"})
    assert (revoked, call("me", token)["status"]) == ([(ana.pk, None, False)], 401)


@pytest.mark.parametrize("page", ["/admin/password_change/", USERS + "{}/password/"])
def test_an_admins_own_new_password_closes_every_socket_but_this_browsers(client, root, revoked, page):
    new = dict.fromkeys(["new_password1", "new_password2", "password1", "password2"], "a new secret")
    assert client.post(page.format(root.pk), {"old_password": "lantern-9", **new}).status_code == 302
    ((_, credential, _),) = revoked
    assert not signals.covers(credential, signals.credential_of(client.session))
    assert signals.covers(credential, "session:another")
    assert client.get(USERS).status_code == 200


def test_the_admins_change_of_password_shares_the_lockout_and_the_rules(client, root):
    def change(old, new):
        form = {"old_password": old, "new_password1": new, "new_password2": new}
        return client.post("/admin/password_change/", form).context["form"].errors

    assert "most common" in change("lantern-9", "12345678")["new_password2"][0]
    for _ in range(10):
        assert "incorrectly" in change("a guess", "a new secret")["old_password"][0]
    assert "too many" in change("lantern-9", "a new secret")["old_password"][0]


def test_the_only_owner_cannot_lock_themselves_out(client, root, ana):
    own, both = f"{USERS}{root.pk}/", {"is_staff": "on", "is_superuser": "on"}
    for kept in both:
        assert "only owner" in client.post(f"{own}change/", {"name": "Root", kept: "on"}).text
    unset = {"usable_password": "false", "unset-password": "1"}
    assert "only owner" in client.post(f"{own}password/", unset).text
    assert client.post(f"{own}delete/", {"post": "yes"}).status_code == 403
    client.post(USERS, {"action": "delete_selected", "_selected_action": root.pk, "post": "yes"})
    assert User.objects.get(**dict.fromkeys(both, True)) == root

    client.post(f"{USERS}{ana.pk}/change/", {"name": "Ana", **both})
    client.post(f"{own}change/", {"name": "Root"})
    assert User.objects.get(is_staff=True) == ana


def test_a_ban_in_force_changes_only_on_purpose(client, root, ana):
    page = f"{USERS}{ana.pk}/ban/"
    reply = client.post(f"{page}?next=/admin/", {"reason": "insults", "hours": 24})
    assert reply.url == "/admin/"
    assert "keeps the ban" in act(client, "ban", ana).text
    assert "insults" in client.get(page).text
    assert User.objects.get(ban_reason="insults", banned_until__isnull=False) == ana

    reply = client.post(f"{page}?next=//elsewhere.example", {"reason": "again", "replace": "on"})
    assert reply.url.startswith(USERS)
    assert User.objects.get(ban_reason="again", banned_until=None) == ana


def test_a_search_ignores_accents_both_ways(client, root):
    zoe = User.objects.create_user("u1", name="Zoë Müller")
    soren = User.objects.create_user("u2", name="Soren [Nguyễn]")

    def found(typed):
        return list(client.get(USERS, {"q": typed}).context["cl"].result_list)

    assert found("zoe") == found("Muller") == found("MÜLLER zoe\u0308") == found("ｚｏｅ") == [zoe]
    assert found("Søren") == found("[nguyen]") == [soren]
    assert found("z*e") == found("z.e") == found("o" * 100) == []


def test_every_list_answers_a_huge_search_with_a_message(client, root):
    lists = [
        model["admin_url"] for app in client.get("/admin/").context["app_list"] for model in app["models"]
    ]
    assert len(lists) > 10
    for address in lists:
        page = client.get(address, {"q": "é" * 15_000}, follow=True)
        assert "100 characters at most" in page.text, address
    assert client.get(USERS, {"q": "a " * 50}).status_code == 200


@pytest.mark.parametrize("days", ["0", "-1", "366", "nan"])
def test_an_invitation_must_last(client, root, days):
    page = client.post("/admin/accounts/invitation/add/", {"uses": 1, "days": days})
    assert list(page.context["adminform"].form.errors) == ["days"]
    with pytest.raises(CommandError, match="--days"):
        call_command("invite", f"--days={days}")
    assert not Invitation.objects.exists()


def test_an_invitations_code_cannot_be_spelt_out_by_filtering(client, root):
    assert client.get("/admin/accounts/invitation/?code__startswith=a").status_code == 400


@pytest.mark.parametrize("access", ["open", "members"])
def test_a_banned_member_signs_in_to_the_ban_and_their_data_alone(client, ana, settings, access):
    settings.ACCESS = access
    app = Client(headers={"Authorization": f"Bearer {actions.issue_token(ana)}"})
    sanctions.ban(ana, "insults")

    page = client.post("/accounts/login/", {"username": "ana", "password": "lantern-9"}, follow=True)

    assert "banned: insults" in page.text and "Download your data" in page.text
    assert client.get("/accounts/data.json").json()["isBanned"]
    assert app.get("/api/account/data").json()["data"]["isBanned"]
    assert {each.get(path).status_code for each in (client, app) for path in ["/api/auth/me"]} == {403}
    assert client.get("/accounts/").status_code == 403
