"""The admin finds any match and explains it, and shows no secret on the way."""

import csv
import io
import re
import unicodedata

import pytest
from asgiref.sync import async_to_sync
from django.contrib.admin.models import LogEntry
from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from accounts import metrics
from accounts.models import User
from club import hall
from matches import spreadsheets
from rooms.live.clock import now
from rooms.models import Room, Seat
from rooms.rules.commands import Chat, Interrupt, Leave
from tests.harness.doudizhu import deal
from tests.harness.recorded import FOUR, GAMES, RecordedSitting, played

pytestmark = pytest.mark.django_db

MATCHES = "/admin/matches/match/"
DAY_MS = 86_400_000


def test_the_overview_counts_who_is_online_the_rooms_and_each_days_matches(staff):
    played("doudizhu", "ana", "ben", now=now() - DAY_MS)
    played("HOBULHO", "ana", "ben", now=now() - DAY_MS)
    played("HOBULHO", "ana", "ben", now=now() - 40 * DAY_MS)
    RecordedSitting("doudizhu", "ana", "ben", bots=1).start().drop("ben")
    RecordedSitting("HOBULHO", "cho", "dev")

    page = staff().get("/admin/").text

    today = timezone.now().date()
    for gauge in ("3</strong> Players online", "2</strong> Open rooms", "1</strong> Running matches"):
        assert f"<strong>{gauge}" in page
    assert (
        f"<title>{today}: 1</title>" in page and f"<title>{today - timezone.timedelta(1)}: 2</title>" in page
    )
    assert "Players online" not in staff("view_match").get("/admin/").text


def test_matches_are_found_by_id_player_game_date_and_outcome(staff):
    User.objects.create_user("cho", name="초롱 Kim")
    cards = played("doudizhu", "ana", "ben", now=1_700_000_000_000)
    bluff = played("HOBULHO", "ana", "cho")
    cut = RecordedSitting("doudizhu", "ben", "cho").start()
    cut.send(None, Interrupt(cut.match.id))
    admin = staff("view_match")

    def found(**query):
        return set(admin.get(MATCHES, query).context["cl"].result_list)

    assert found(q=f" {cards.id.upper()} ") == found(q=cards.room_id) == found(q="2023-11-14") == {cards}
    assert found(q="ANA") == {cards, bluff}
    assert found(q="ana, 초롱") == found(q="hobulho") == found(game="HOBULHO") == {bluff}
    assert found(q="dou dizhu ana") == {cards}
    assert found(q="interrupted") == found(outcome__exact="interrupted") == {cut.match}
    assert found(day__gte="2023-11-14", day__lt="2023-11-15") == {cards}
    assert found(q="2023-99-99") == found(q="%") == found(q="nobody") == set()


def test_a_match_is_found_by_the_name_at_its_table_in_any_case(staff):
    User.objects.create_user("cho", name="Émile")
    match = played("doudizhu", "ana", "cho")
    played("doudizhu", "ana", "ben")
    User.objects.filter(username="cho").update(name="Somebody else")

    for typed in ("Émile", "émile", "E\u0301MILE"):
        assert list(staff().get(MATCHES, {"q": typed}).context["cl"].result_list) == [match], typed


def test_a_matchs_page_leads_to_what_was_said_before_during_and_after_it(staff):
    sitting = RecordedSitting("doudizhu", "ana", "ben")
    sitting.send("ana", Chat("before"))
    sitting.start().send("ben", Chat("during"))
    sitting.finish().send("ana", Chat("<b>after</b>"))

    report = staff().get(f"{MATCHES}{sitting.match.id}/change/").text
    room = staff().get(re.search(r'href="([^"]+)#chat">All chat in this room', report)[1])

    assert [line.said.text for line in room.context["chat"]] == ["before", "during", "<b>after</b>"]
    assert "&lt;b&gt;after" in room.text


def test_one_page_tells_of_drops_timeouts_departures_and_chat(staff):
    sitting = RecordedSitting(
        "doudizhu", "ana", "ben", "cho", deal=deal("34", "56", "78"), turnSeconds=10
    ).start()
    sitting.send("ben", Chat("brb"))
    sitting.drop("ben")
    sitting.wait(10)
    sitting.connect("ben")
    sitting.send("cho", Leave())

    report = staff("view_match").get(f"{MATCHES}{sitting.finish().match.id}/change/").context

    assert [(moment.elapsed_ms, moment.text) for moment in report["timeline"][:7]] == [
        (0, "The match starts"),
        (0, "ben says: brb"),
        (0, "ben loses the connection"),
        (10_000, "ana runs out of time"),
        (10_000, "ana plays 3♥"),
        (10_000, "ben is back"),
        (10_000, "cho leaves the match"),
    ]
    assert [moment.step for moment in report["incidents"]] == [2, 3, 6]
    assert [moment.step for moment in report["chat"]] == [1]


@pytest.mark.parametrize("game", GAMES)
def test_a_running_matchs_hands_need_their_own_permission_and_are_logged(staff, game):
    sitting = RecordedSitting(game, *FOUR).start()
    sitting.step()
    page, hands = (f"{MATCHES}{sitting.match.id}/{end}/" for end in ("change", "replay"))
    moderator = staff("view_match", "change_match")

    assert [moment.text for moment in moderator.get(page).context["timeline"]] == ["The match starts"]
    assert moderator.get(hands).status_code == 403
    assert staff(username="ana").get(hands).status_code == 403  # a superuser, but at this table
    referee = staff("view_match", "see_running_hands")
    assert "Show the hands" in referee.get(page).text
    assert not LogEntry.objects.exists()

    assert len(referee.get(hands).context["replay"]["steps"]) > 1

    entry = LogEntry.objects.get()
    assert (entry.user.username, entry.object_id) == ("keeper", sitting.match.id)
    assert "Looked at the hands" in staff().get("/admin/admin/logentry/").text


def test_rooms_and_seats_show_no_secret_and_take_no_edit(staff):
    sitting = RecordedSitting("doudizhu", "ana", "ben", locked=True, deal=deal("3", "4")).start()
    seat, room, admin = Seat.objects.first(), sitting.table.id, staff()
    Room.objects.update(password_hash="pbkdf2$secret")
    rows = [f"/admin/rooms/room/{room}/", f"/admin/rooms/seat/{seat.id}/", f"{MATCHES}{sitting.match.id}/"]

    for path in ("/admin/", "/admin/rooms/room/", "/admin/rooms/seat/", *(f"{row}change/" for row in rows)):
        page = admin.get(path)
        assert page.status_code == 200
        assert not any(secret in page.text for secret in (seat.player_id, "pbkdf2", "suit")), path
    for query in ("room/?snapshot__contains=3", "room/?password_hash__startswith=p", "seat/?player_id__gt=m"):
        assert admin.get(f"/admin/rooms/{query}").status_code == 400
    for row in rows:
        assert admin.post(f"{row}delete/", {"post": "yes"}).status_code == 403
    assert admin.post(f"{rows[0]}change/", {"name": "Mine"}).status_code == 403


def test_looking_is_not_acting(staff):
    sitting = RecordedSitting("doudizhu", "ana", "ben").start()
    looker = staff("view_match", "view_room", "view_seat", "view_user")
    deeds = [f"matches.match interrupt {sitting.match.id}", f"rooms.room close {sitting.table.id}"]
    deeds += [f"rooms.seat {name} {sitting.ids['ana']}" for name in ("kick", "mute", "ban")]
    deeds += [f"accounts.user ban {User.objects.named('ana').pk}"]
    act = f"{MATCHES}{sitting.match.id}/act/"

    assert {looker.post(act, {"deed": deed}).status_code for deed in deeds} == {403}
    assert looker.post(act, {"deed": "nonsense"}).status_code == 400
    assert staff("view_room").get(f"{MATCHES}{sitting.match.id}/change/").status_code == 403


def test_the_export_has_a_row_for_each_player_and_no_formula(staff):
    User.objects.create_user("ana", name="=1+1")
    User.objects.create_user("ben", name='小明, "Ben";=2')
    match = played("doudizhu", "ana", "ben")
    played("HOBULHO", "cho", "dev")

    reply = staff("view_match").post(MATCHES, {"action": "export_csv", "_selected_action": match.id})

    async def read():
        return b"".join([chunk async for chunk in reply.streaming_content]).decode("utf-8-sig")

    rows = list(csv.DictReader(io.StringIO(async_to_sync(read)())))
    assert [row["name"] for row in rows] == ["'=1+1", '小明, "Ben";\'=2']
    assert sorted(row["ratingChange"] for row in rows) == ["-79", "79"]
    assert [int(row["cardsLeft"]) for row in rows] == [
        each.stats["cardsLeft"] for each in match.players.all()
    ]


@given(st.lists(st.text('x1 ,;|\t\n"=+-@＝', max_size=8), max_size=3))
@example(["x;=1+1;", "=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", " =1", "\t=1", 'x;"=1', "x =1"])
def test_no_cell_is_a_formula_whatever_separator_the_reader_expects(names):
    spreadsheets.start(file := io.StringIO(), ["name"])(["first", *names])

    for separator in ",;|\t ":
        for row in csv.reader(io.StringIO(file.getvalue()), delimiter=separator):
            for cell in row:
                assert not re.match(r"\s*[-=+@]\S", unicodedata.normalize("NFKC", cell)), (separator, cell)


@pytest.mark.parametrize("name", ["Jean-Luc", "Ana - Bo", "C++", "ana@home", "Kim, Lee"])
def test_an_ordinary_name_is_exported_as_it_is(name):
    assert spreadsheets.as_text(name) == name


def test_a_tables_name_finds_its_matches_its_seats_and_the_room_even_once_closed(staff):
    match, live = played("doudizhu", "ana", "ben"), RecordedSitting("doudizhu", "cho", "dev")
    Room.objects.filter(id=match.room_id).update(name="Soirée du jeudi")
    Room.objects.filter(id=live.table.id).update(name="Café")

    def found(address, typed):
        return list(staff().get(address, {"q": typed}).context["cl"].result_list)

    assert found(MATCHES, "jeudi soiree") == [match]
    assert found("/admin/rooms/room/", "jeudi soiree") == [match.room]
    assert {seat.name for seat in found("/admin/rooms/seat/", "cafe")} == {"cho", "dev"}


def test_a_ban_from_a_match_or_a_seat_asks_for_its_terms(staff):
    match, admin = RecordedSitting("doudizhu", "ana", "ben").start().match, staff()
    report = f"{MATCHES}{match.id}/change/"
    ban = re.search(r'href="([^"]+)">Ban<', admin.get(report).text)[1]

    for page in (ban, "/admin/rooms/seat/"):
        assert 'name="reason"' in admin.get(page).text and 'name="hours"' in admin.get(page).text
    assert admin.post(ban, {"reason": "stalling", "hours": 1}).url == report
    assert User.objects.get(is_banned=True, banned_until__isnull=False).ban_reason == "stalling"


@pytest.mark.parametrize(
    ("gauge", "note"),
    [(metrics.BOTS_HURRIED, "The bots are busy"), (metrics.BOTS_FULL, "The bots cannot keep up")],
)
def test_the_overview_says_when_the_bots_are_under_strain(staff, gauge, note):
    assert note not in staff().get("/admin/").text
    with gauge.track_inprogress():
        assert note in staff().get("/admin/").text


def test_the_overview_says_when_maintenance_is_on(staff, monkeypatch):
    assert "Maintenance is on" not in staff().get("/admin/").text
    monkeypatch.setattr(hall, "current", lambda: hall.Settings(maintenance=True))
    assert "Maintenance is on" in staff().get("/admin/").text


def test_while_a_set_up_deal_is_played_again_its_earlier_replay_is_closed(staff, visitor):
    sitting = RecordedSitting("doudizhu", "ana", "ben", deal=deal("34", "56")).start().finish()
    first = sitting.match
    doors = [
        f"/api/matches/{first.id}/replay",
        f"/matches/{first.id}/replay",
        f"/matches/{first.id}/replay.json",
    ]
    assert {visitor().get(door).status_code for door in doors} == {200}

    sitting.start()

    assert all("played again" in visitor().get(door).text for door in doors)
    moderator = staff("view_match")
    assert moderator.get(f"{MATCHES}{first.id}/replay/").status_code == 403
    assert "♥" not in moderator.get(f"{MATCHES}{first.id}/change/").text
    sitting.finish()
    assert visitor().get(doors[0]).status_code == 200


def test_a_rematch_on_a_fresh_deal_leaves_the_replay_open(visitor):
    sitting = RecordedSitting("doudizhu", "ana", "ben", handSize=2).start().finish()
    first = sitting.match
    assert sitting.start().match != first
    assert visitor().get(f"/api/matches/{first.id}/replay").status_code == 200
