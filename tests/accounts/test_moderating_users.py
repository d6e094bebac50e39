"""Staff find, ban and mute users in the admin, and each act is logged."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from accounts import actions, sanctions
from accounts.models import User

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
