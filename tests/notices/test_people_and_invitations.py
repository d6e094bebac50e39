"""Who is listed as about, and what an invitation opens."""

import pytest

from accounts import blocks
from accounts.models import User
from accounts.signals import access_revoked
from club.notices import sending
from club.parties.models import Member, Party
from club.people import invites, listing
from gamehall.refusal import Refusal
from gamehall_client import connect
from matches import personal_data
from rooms.actions import is_invited
from tests.harness.api import data_of
from tests.harness.machine import wait_until
from tests.harness.play import Client, guest


def people_of(client):
    listed = data_of(client.server.api.get("people", client.token))["people"]
    return [(each["name"], each["isOnline"]) for each in listed]


def invite(sender, recipient, **target):
    return sender.server.api.post("invites", sender.token, username=recipient.account.username, **target)


def locked_room(host):
    return host.create("doudizhu", password="secret").room["roomId"]


def test_one_sees_whom_one_has_played_with_unless_they_hide(server, friends):
    ann, bob = friends
    assert (people_of(ann), people_of(guest(server))) == ([("P1", True)], [])
    assert server.api.get("people")["reason"] == "unauthorized"
    server.api.post("presence", bob.token, isHidden=True)
    assert people_of(ann) == [("P1", False)]
    server.api.post("presence", bob.token, isHidden=False)
    assert people_of(ann) == [("P1", True)]
    bob.socket.close()
    wait_until(lambda: people_of(ann) == [("P1", False)], "Bob to go offline")


def test_an_invitation_reaches_each_socket_in_its_language_and_opens_the_lock(server, friends):
    ann, bob = friends
    in_french = Client(server, bob.account, additional_headers={"Accept-Language": "fr"})
    room = locked_room(ann)
    assert bob.refused("room.enter", room=room) == "wrong_password"
    data_of(invite(ann, bob, room=room))
    notice = bob.hear("notice")
    assert (notice["kind"], notice["url"]) == ("invite", f"/join/{ann.room['inviteCode']}")
    assert notice["text"].startswith("P0 invites you")
    assert in_french.hear("notice")["text"].startswith("P0 vous invite")
    assert Client(server, bob.account).do("notices.list") == {"notices": [notice]}
    bob.do("notices.dismiss", url=notice["url"])
    assert bob.do("notices.list") == {"notices": []}
    assert guest(server).refused("room.enter", room=room) == "wrong_password"
    assert bob.watch(room).enter(room).seat


def test_an_invitation_undoes_no_kick_and_ends_with_its_password(friends):
    ann, bob = friends
    data_of(invite(ann, bob, room=(room := locked_room(ann))))
    ann.do("room.configure", password="another")
    assert bob.refused("room.enter", room=room) == "wrong_password"
    ann.do("room.kick", seat=bob.enter(room, password="another").seat)
    data_of(invite(ann, bob, room=room))
    assert bob.refused("room.enter", room=room) == "kicked"
    assert bob.ask("room.watch", room=room)["type"] == "error"


def test_a_blocked_sender_is_answered_as_usual_and_reaches_nobody(server, friends):
    ann, bob = friends
    server.api.post("blocks", bob.token, username=ann.account.username)
    assert (people_of(ann), people_of(bob)) == ([("P1", False)], [])
    data_of(invite(ann, bob, room=(room := locked_room(ann))))
    assert (bob.do("notices.list")["notices"], bob.heard("notice")) == ([], [])
    assert bob.refused("room.enter", room=room) == "wrong_password"


def test_only_a_member_invites_and_only_somebody_on_their_list(server, friends):
    ann, bob = friends
    room = locked_room(ann)
    assert invite(bob, ann, room=room)["reason"] == "not_member"
    assert invite(ann, guest(server), room=room)["reason"] == "player_not_found"
    assert invite(ann, bob)["message"] == "give either a room or a party"


def test_an_invitation_opens_a_locked_party_but_not_to_somebody_removed(server, friends):
    ann, bob = friends
    party = data_of(server.api.post("parties", ann.token, password="secret"))["partyId"]
    assert invite(bob, ann, party=party)["reason"] == "not_member"
    data_of(invite(ann, bob, party=party))
    assert bob.hear("notice")["text"] == "P0 invites you to a party."
    data_of(server.api.post(f"parties/{party}/join", bob.token))
    data_of(server.api.post(f"parties/{party}/remove", ann.token, username=bob.account.username))
    data_of(invite(ann, bob, party=party))
    assert server.api.post(f"parties/{party}/join", bob.token)["reason"] == "kicked"


async def test_the_python_library_lists_invites_and_dismisses(server, friends):
    async with (
        connect(server.url, token=friends[0].token) as ann,
        connect(server.url, token=friends[1].token) as bob,
    ):
        await bob.hide_presence()
        [person] = (await ann.people())["people"]
        assert not person["isOnline"]
        await ann.invite(person["username"], room=(await ann.create("doudizhu")).id)
        [notice] = (await bob.notices())["notices"]
        await bob.dismiss_notice(notice["url"])
        assert await bob.notices() == {"notices": []}


@pytest.fixture
def members(db, settings):
    """Ann, who is in a party, and Bob, in a members' hall."""
    settings.ACCESS = "members"
    ann, bob = (User.objects.create_user(name) for name in ("ann", "bob"))
    Member.objects.create(party=Party.objects.create(id="p", invite_code="ABC"), user=ann)
    return ann, bob


def test_a_members_hall_lists_every_member_who_is_not_banned(members):
    User.objects.create_user("cy", is_banned=True)
    User.objects.create_user("di", is_guest=True)
    assert [each.username for each in listing.people_for(members[0])] == ["bob"]


def test_invitations_to_one_person_are_limited(members, settings):
    settings.RATE_LIMITS = True
    ann, bob = members
    for _ in range(5):
        invites.send(ann, " BOB", invites.to_party(ann, "abc"))
    with pytest.raises(Refusal, match="too many invitations"):
        invites.send(ann, "bob", invites.to_party(ann, "p"))
    assert len(sending.waiting_for(bob)) == 1


def ban(user):
    User.objects.filter(pk=user.pk).update(is_banned=True)
    access_revoked.send(User, user_id=user.pk, credential=None, banned=True)


@pytest.mark.parametrize(
    "fall_out", [blocks.block, lambda ann, bob: blocks.block(bob, ann), lambda ann, _: ban(ann)]
)
def test_a_block_or_a_ban_withdraws_an_invitation_that_waits(members, settings, fall_out):
    settings.RATE_LIMITS = False
    ann, bob = members
    invites.send(ann, "bob", invites.to_party(ann, "p"))
    assert (len(sending.waiting_for(bob)), is_invited(bob.pk, "p", "")) == (1, True)
    fall_out(ann, bob)
    assert (sending.waiting_for(bob), is_invited(bob.pk, "p", "")) == ([], False)


def test_a_block_leaves_somebody_elses_invitation_to_the_same_party(members, settings):
    settings.RATE_LIMITS = False
    (ann, bob), cy = members, User.objects.create_user("cy")
    Member.objects.create(party_id="p", user=cy)
    for sender in (ann, cy):
        invites.send(sender, "bob", invites.to_party(sender, "p"))
    blocks.block(bob, ann)
    assert [each.texts["en"] for each in sending.waiting_for(bob)] == ["cy invites you to a party."]
    assert is_invited(bob.pk, "p", "")


def test_an_invitation_is_in_the_download_and_the_admin_and_goes_with_its_sender(members, settings, client):
    settings.RATE_LIMITS = False
    ann, bob = members
    invites.send(ann, "bob", invites.to_party(ann, "p"))
    data = personal_data.collect(bob)
    assert [each["username"] for each in data["people"]["invitesReceived"]] == ["ann"]
    assert [each.text for each in data["notices"]["waiting"]] == ["ann invites you to a party."]
    bob.devices.create(endpoint="http://127.0.0.1/its-secret")
    client.force_login(User.objects.create_superuser("owner"), "accounts.passwords.Backend")
    assert "bob" in client.get("/admin/people/invite/").text
    shown = client.get(f"/admin/notices/device/{bob.devices.get().pk}/change/").text
    assert "127.0.0.1" in shown
    assert "its-secret" not in shown
    ann.delete()
    assert (sending.waiting_for(bob), bob.invites_received.count()) == ([], 0)
