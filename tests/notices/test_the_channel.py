"""The club's channel, against a service on loopback."""

import asyncio
import json

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from club.notices import channel, devices, subscriptions, unsent
from club.parties import membership
from club.parties.models import Member, Party, Place, Round, Table
from club.seasons import reminders
from club.seasons.models import Season
from gamehall import fields
from rooms import hooks
from tests.harness.machine import PATIENCE
from tests.harness.push import HANG


@pytest.fixture
def channels(receiver, settings, transactional_db):
    def channels(*names):
        settings.NOTIFY_URLS = [f"json://{receiver.host}/{name}" for name in names]
        for name in names:
            receiver.browser(name)

    return channels


def text_of(request):
    return json.loads(request.body)["message"]


def won_party(key, winner, opener=None, **fields):
    fields["opened_by"] = User.objects.create_user(key, **opener or {})
    party = Party.objects.create(id=key, invite_code=key, name="Friday", is_named=True, **fields)
    played = Round.objects.create(party=party, number=1, game_id="doudizhu", stage=0)
    table = Table.objects.create(room_id=key, round=played, number=1, bots=0, is_over=True)
    for number, name in enumerate((winner, "Loser")):
        member = Member.objects.create(
            party=party, user=User.objects.create_user(f"{key}{number}"), name=name
        )
        Place.objects.create(round=played, member=member, table=table, played=True, won=name == winner)
    return party.id


def test_only_an_unlocked_party_with_a_winner_is_posted_and_only_once(receiver, channels, settings):
    channels("club")
    settings.PUBLIC_URL = "https://hall.example.org"
    membership.close(won_party("banned", "Spam", {"is_banned": True}))
    membership.close(won_party("locked", "Ann", password_hash="x"))
    membership.close(Party.objects.create(id="unplayed", opened_by=User.objects.first()).id)
    membership.close(won_party("first", "@everyone"))
    membership.close("first")
    settings.NOTIFY_LANGUAGE = "fr"
    membership.close(won_party("second", "Bob"))
    assert text_of(receiver.next("club")).splitlines() == [
        "Friday is over, and \N{FULLWIDTH COMMERCIAL AT}everyone has won.",
        "https://hall.example.org/parties/first/record",
    ]
    assert "Bob l" in text_of(receiver.next("club"))


def test_a_429_is_tried_again_a_redirect_is_not_and_a_hang_holds_up_no_other(receiver, channels, monkeypatch):
    monkeypatch.setattr(channel, "PAUSE_SECONDS", 0.1)
    channels("hung", "busy", "moved")
    receiver.answers.update(hung=[HANG], busy=[(429, {})], moved=[(307, {"Location": "/elsewhere"})])
    for text in "ab":
        channel.post(lambda text=text: text, "/")
    assert [text_of(receiver.next("busy"))[0] for _ in range(3)] == ["a", "a", "b"]
    assert [text_of(receiver.next("moved"))[0] for _ in range(2)] == ["a", "b"]
    assert receiver.requests["elsewhere"].empty()


def test_a_stop_waits_for_a_reminder_that_is_queued_but_not_for_a_service_that_hangs(
    receiver, channels, settings, monkeypatch, caplog
):
    def stop(seconds):
        monkeypatch.setattr(unsent, "STOP_SECONDS", seconds)
        for hook in hooks.stopping:
            asyncio.run(hook())

    monkeypatch.setattr(unsent, "_unsent", set())  # earlier tests may have left a post hanging
    monkeypatch.setattr(channel, "PAUSE_SECONDS", 0.1)
    channels("club")
    settings.PUSH_HOSTS = [receiver.host]
    receiver.answers.update(club=[(429, {})], phone=[(429, {"Retry-After": "1"})])
    ann, season = User.objects.create_user("ann"), Season.objects.create(id="season", name="Thursdays")
    devices.add(
        ann, "", "en", fields.read(receiver.browser("phone").subscription, subscriptions.Subscription)
    )
    season.players.create(user=ann, follows=True)
    season.evenings.create(starts_at=timezone.now())
    reminders.send_due()
    stop(PATIENCE)
    assert [receiver.requests[name].qsize() for name in ("club", "phone")] == [2, 2]
    assert "unsent" not in caplog.text

    receiver.answers["club"] = [HANG]
    channel.post(lambda: "late", "/")
    stop(0.1)
    assert "1 pushes or posts unsent" in caplog.text


def test_the_owner_can_try_each_channel(receiver, channels, settings, capsys):
    channels("good", "bad")
    receiver.answers["bad"] = [(404, {})]
    settings.NOTIFY_URLS += ["nonsense://secret"]
    with pytest.raises(CommandError, match=r"Channel 2 did not take the post\. Channel 3 is not a URL"):
        call_command("testchannels")
    assert capsys.readouterr().out == "Channel 1 took the post.\n"


PLAIN = ["ann_lee", "Jean-Luc d'Arc", "Tom & Jerry (2)", "At 19:30: Hearts.", "김민수", "小明"]
MARKUP = [
    "@here",
    "<!channel>",
    "<b>",
    "**",
    "__",
    "~~",
    "||",
    "`",
    "](",
    "# ",
    "://",
    "evil.com",
    ":x:",
    "&lt;",
]


@given(st.lists(st.sampled_from(PLAIN + MARKUP), max_size=5))
def test_names_keep_their_spelling_and_lose_their_markup(parts):
    posted = channel.as_plain_text(" ".join(parts))
    assert [each for each in MARKUP if each in posted] == []
    assert all(each in posted for each in parts if each in PLAIN)
