"""History, profiles and leaderboards, over REST and as pages."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import actions
from accounts.models import User
from matches import charts, history
from matches.ratings import PROVISIONAL_MATCHES
from rooms.live.clock import now
from tests.harness.doudizhu import deal
from tests.harness.recorded import FOUR, GAMES, RecordedSitting, played

pytestmark = pytest.mark.django_db


def data(caller, path, **query):
    envelope = caller.get(f"/api/{path}", query).json()
    assert envelope["status"] == 200, envelope
    return envelope["data"]


def listed(caller, **query):
    return [match["id"] for match in data(caller, "matches", **query)["matches"]]


def quick(*names, **options):
    return played("doudizhu", *names, deal=deal(*"3456"[: len(names)]), **options)


def test_an_arena_match_shows_its_rounds_and_statistics(client, staff):
    match = played("arena", *FOUR, roundsToWin=2, seed=1)

    record = data(client, f"matches/{match.room_id}")

    assert (record["id"], record["gameId"]) == (match.room_id, "arena")
    assert record["startedAt"] < record["endedAt"]
    assert [each["team"] for each in record["players"]] == [1, 1, 2, 2]
    assert set(record["players"][0]["stats"]) == {"damage", "kills", "deaths", "matchTime", "aliveTime"}
    assert [each["winnerTeamId"] for each in record["rounds"]].count(record["winnerTeamId"]) == 2
    for page in (client.get(f"/matches/{match.id}"), staff().get(f"/admin/matches/match/{match.id}/change/")):
        assert all(
            word in page.text for word in ("Damage", "Kills", "Seconds alive", "Rounds", "Blue", "Red")
        )


def test_history_is_newest_first_filtered_and_paged(client, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    old, middle = (quick("ana", other, now=now() - ago).id for other, ago in (("ben", 9000), ("cho", 5000)))
    new = played("HOBULHO", "ana", "ben").id

    assert [listed(client, page=page) for page in (1, 2, 3)] == [[new, middle], [old], []]
    assert data(client, "matches")["pageCount"] == 2
    assert listed(client, username=" BEN ") == [new, old]
    assert listed(client, username="ana", gameId="hobulho", page="１") == [new]
    assert listed(client, gameId="chess") == []


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("matches/nosuchmatch", "match_not_found"),
        ("matches?username=nobody", "player_not_found"),
        ("matches?page=0", "invalid_message"),
        ("leaderboard?page=many", "invalid_message"),
        ("players/nobody", "player_not_found"),
    ],
)
def test_a_mistake_is_named_over_rest_and_on_the_page(client, path, reason):
    envelope = client.get(f"/api/{path}").json()
    assert (envelope["status"], envelope["reason"]) == (400, reason)
    if "username" not in path:
        page = client.get(f"/{path}")
        assert page.status_code in (400, 404) and envelope["message"] in page.text.lower()


def test_a_locked_rooms_match_is_closed_to_strangers(visitor, staff):
    secret, public = quick("ana", "ben", locked=True, now=now() - 5000).id, quick("ana", "eve").id
    paths = [f"/matches/{secret}{end}" for end in ("", "/replay", "/replay.json")]
    paths += [f"/api/matches/{secret}{end}" for end in ("", "/replay", "/marks")]

    for insider in (visitor("ana"), visitor("ben"), staff("view_match")):
        assert {insider.get(path).status_code for path in paths} == {200}
        assert listed(insider) == listed(insider, username="ana") == [public, secret]
    for stranger in (visitor(), visitor("eve"), staff("view_room")):
        assert all("atch not found" in stranger.get(path).text for path in paths)
        assert listed(stranger) == listed(stranger, username="ana") == [public]
        assert secret not in stranger.get("/players/ana").text + stranger.get("/matches").text


def test_the_leaderboard_has_everyone_with_a_rated_match_best_first(visitor, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    winners = {played("doudizhu", *pair).players.get(won=True).username for pair in (FOUR[:2], FOUR[2:])}
    quick("eve", "fay")

    pages = [data(visitor(), "leaderboard", gameId="DouDizhu", page=page)["players"] for page in (1, 2)]

    rows = [row for page in pages for row in page]
    assert [(row["rank"], row["rating"]) for row in rows] == [(1, 1579), (2, 1579), (3, 1421), (4, 1421)]
    assert {row["username"] for row in rows[:2]} == winners
    assert "You are number 4" in visitor(rows[3]["username"]).get("/leaderboard").text
    assert data(visitor(), "leaderboard", gameId="arena")["players"] == []


def test_one_lucky_win_ranks_below_every_settled_rating(visitor):
    for seed in range(PROVISIONAL_MATCHES):
        played("doudizhu", "ana", "ben", seed=seed)
    lucky = played("doudizhu", "cho", "dev").players.get(won=True).username

    rows = data(visitor(), "leaderboard", gameId="doudizhu")["players"]

    assert {row["username"] for row in rows[:2]} == {"ana", "ben"}
    assert rows[2]["username"] == lucky and rows[2]["rating"] > rows[1]["rating"]
    assert history.rank_of(User.objects.named(lucky).careers.get()) == 3


def test_a_profile_has_totals_for_each_game_and_charts_the_rating(client):
    for seed in range(3):
        played("HOBULHO", "ana", "ben", seed=seed, now=now() + seed * 1000)
    parts = list(User.objects.named("ana").appearances.order_by("started_at"))

    games = data(client, "players/ANA")["games"]

    assert (games["HOBULHO"]["played"], games["HOBULHO"]["rating"]) == (3, parts[-1].rating)
    assert (games["arena"]["played"], games["arena"]["rating"]) == (0, 1500)
    drawn = [each["chart"].values for each in client.get("/players/ana").context["careers"] if each["chart"]]
    assert drawn == [[1500, *(part.rating for part in parts)]]


@pytest.mark.parametrize(("least", "most"), [(0, 0), (0, 1), (1500, 1500), (1421, 1579), (-40, 33_000)])
def test_an_axis_holds_its_values_between_a_few_round_ticks(least, most):
    axis = charts.Axis.around(least, most)
    assert 0 <= axis.y(most) <= axis.y(least) <= 100
    assert 3 <= len(axis.ticks) <= 6


def test_a_guest_who_registers_keeps_their_history(client):
    guest = User.objects.create_user("guest-1", name="Ana", is_guest=True)
    match = quick("guest-1", "ben")

    actions.register("ana", "correct horse 9", "127.0.0.1", guest=guest)

    assert listed(client, username="ana") == [match.id]
    assert data(client, "players/ana")["games"]["doudizhu"]["won"] == 1
    assert data(client, f"matches/{match.id}")["players"][0]["username"] == "ana"


def test_a_name_stays_text_on_every_page(staff):
    User.objects.create_user("ana", name="</script><i>Ana")
    match, admin = played("doudizhu", "ana", "ben"), staff()
    paths = [
        "/leaderboard",
        "/players/ana",
        "/matches",
        f"/matches/{match.id}",
        f"/matches/{match.id}/replay",
    ]

    for path in (*paths, "/admin/matches/match/", f"/admin/matches/match/{match.id}/change/"):
        page = admin.get(path).text
        assert "Ana" in page and "<i>Ana" not in page, path


def test_no_page_asks_the_database_more_as_the_records_grow(visitor, staff):
    def play_a_little(round_):
        for game in GAMES:
            match = played(game, "ana", *(f"{name}{round_}" for name in FOUR[1:]))
        RecordedSitting("doudizhu", f"eve{round_}", f"fay{round_}").start()
        return match.id

    def queries(caller, path):
        caller.get(path)  # fills the cache of content types
        with CaptureQueriesContext(connection) as asked:
            assert caller.get(path).status_code == 200
        return len(asked)

    match_id, ana, admin = play_a_little(0), visitor("ana"), staff()
    pages = [
        "/leaderboard",
        "/matches",
        "/players/ana",
        f"/matches/{match_id}",
        f"/matches/{match_id}/replay",
    ]
    visits = [(ana, start + path) for path in pages for start in ("", "/api")] + [(ana, "/api/account/data")]
    lists = ["", "matches/match/", "matches/match/?q=ana", "rooms/room/", "rooms/room/?status=closed"]
    lists += ["rooms/seat/", "accounts/user/", "admin/logentry/", f"matches/match/{match_id}/change/"]
    visits += [(admin, f"/admin/{path}") for path in lists]

    few = {path: queries(caller, path) for caller, path in visits}
    play_a_little(1)
    play_a_little(2)

    assert {path: queries(caller, path) for caller, path in visits} == few
    assert max(few.values()) <= 19  # the data download, which reads every kind of record
