"""How evenings add up, and what the table survives."""

import csv
import io

from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from club.parties import leaving, membership
from club.parties.models import Party
from club.seasons import lookup, organising, requests, scoring, wire
from club.seasons.models import Season
from matches import personal_data
from rooms.live.blocking import query
from tests.harness.api import data_of
from tests.harness.evening import Evening
from tests.harness.hall import Phone
from tests.harness.seasons import Person


@given(st.lists(st.lists(st.integers(0, 3000), min_size=1, max_size=6), max_size=8), st.integers(0, 7))
def test_a_rank_is_one_more_than_the_number_of_better_totals(played, best_of):
    rows = scoring.table({player: dict(enumerate(each)) for player, each in enumerate(played)}, best_of)
    for row in rows:
        kept = [points for evening, points in row.points.items() if evening not in row.dropped]
        assert sorted(kept) == sorted(played[row.player])[-best_of:]
        assert row.total == sum(kept)
        assert row.rank == 1 + sum(other.total > row.total for other in rows)


def test_the_best_evenings_count_and_a_running_one_counts_as_it_goes(new_club):
    club = new_club(bestOf=2)
    ben, cy = club.ben, club.cy
    club.evening({ben: 3, cy: 1})
    club.evening({ben: 1, cy: 2})
    assert club.table() == [(1, "ben", 4, 2), (2, "cy", 3, 2)]
    club.evening({cy: 2}, closes=False)
    assert club.table() == [(1, "ben", 4, 2), (1, "cy", 4, 3)]
    season = club.read()
    assert [row["eveningPoints"] for row in season["standings"]] == [[3, 1, None], [1, 2, 2]]
    assert [each["champions"] for each in season["evenings"]] == [["ben"], ["cy"], []]
    assert "<td>2</td><td>2</td><td><s>1</s></td>" in cy.browser.get(club.page).text

    first = season["evenings"][0]["eveningId"]
    data_of(club.ask("count", eveningId=first, counts=False))
    assert club.table() == [(1, "cy", 4, 2), (2, "ben", 1, 1)]
    data_of(club.ask("count", eveningId=first, counts=True))
    data_of(club.ask("configure", bestOf=0))
    assert club.table() == [(1, "cy", 5, 3), (2, "ben", 4, 2)]


async def test_games_that_are_really_played_reach_the_table(hall):
    evening = Evening(hall)
    ann, ben = evening.phones = [await Phone().sign_in(name) for name in ("Ann", "Ben")]
    ann.user.is_guest = False
    season = await query(organising.open_season, ann.user, "", requests.NewSeason("Thursdays"))
    evening.party = await query(lambda: membership.open_party(ann.user, "", season=season.id))
    await query(membership.join, ben.user, evening.party, "")
    for phone in evening.phones:
        await evening.arrive(phone)
    winner, loser = await evening.play((await evening.start("mixed"))[0])

    async def table():
        shown = await query(lambda: wire.season(lookup.find(season.id), ann.user))
        return [(row.username, row.points) for row in shown.standings], shown.evenings[0].champions

    expected = [(winner.user.username, 1), (loser.user.username, 0)]
    assert await table() == (expected, [])
    await leaving.close(evening.party.id)
    assert await table() == (expected, [winner.user.username])


def test_pruning_leaves_the_table_as_it_was(club):
    guest = Person("guest7", is_guest=True)
    club.evening({club.ben: 2, guest: 1})
    before = club.read()["standings"]
    unplayed = data_of(club.ann.post("seasons", seasonName="Mistake"))["seasonId"]
    data_of(club.ann.post(f"seasons/{unplayed}/close"))
    call_command("prune", "--journals=0", "--guests=0", stdout=io.StringIO())
    assert (Party.objects.count(), [each.id for each in Season.objects.all()]) == (0, [club.id])
    assert club.read()["standings"] == before
    assert "ben" in club.ann.browser.get(club.page).text

    data_of(club.ask("close"))
    call_command("prune", "--journals=0", "--guests=0", stdout=io.StringIO())
    assert club.table() == [(1, "ben", 2, 1), (2, "Anonymous", 1, 1)]


def test_an_erased_player_keeps_one_row_with_no_name_even_in_mid_evening(club):
    club.evening({club.ben: 2, club.cy: 1})
    party = club.evening({club.ben: 1, club.cy: 1}, closes=False)
    [kept] = personal_data.collect(club.ben.user)["seasons"]
    assert (kept["seasonName"], kept["evenings"][0]["points"]) == ("Thursdays", 2)
    club.ben.user.delete()
    expected = [(1, "Anonymous", 3, 2), (2, "cy", 2, 2)]
    assert club.table() == expected
    membership.close(party)
    assert club.table() == expected
    assert '"ben"' not in club.ann.program.get(f"/api/{club.route}").text


def test_a_banned_player_is_out_of_the_table_only_until_the_ban_ends(club):
    club.evening({club.ben: 2, club.cy: 1})
    party = club.evening({club.ben: 1, club.cy: 1}, closes=False)
    ben = User.objects.filter(username="ben")
    ben.update(is_banned=True)
    membership.close(party)
    assert club.table() == [(1, "cy", 2, 2)]
    assert [each["champions"] for each in club.read()["evenings"]] == [[], ["cy"]]
    ben.update(is_banned=False)
    assert club.table() == [(1, "ben", 3, 2), (2, "cy", 2, 2)]


def test_an_erased_organisers_season_goes_to_its_most_regular_player_or_ends(club):
    club.evening({club.ben: 2, club.cy: 0})
    club.evening({club.cy: 0})
    lonely = data_of(club.ann.post("seasons", seasonName="Ann's own"))["seasonId"]
    club.ann.user.delete()
    assert data_of(club.ben.get(club.route))["organiser"] == "cy"
    ended = data_of(club.ben.get(f"seasons/{lonely}"))
    assert (ended["seasonName"], ended["organiser"], ended["isClosed"]) == ("Anonymous", "", True)


def test_names_stay_text_in_the_page_and_the_csv(club):
    User.objects.filter(pk=club.ben.user.pk).update(name="=1+<b>1")
    club.evening({club.ben: 2})
    club.evening({club.cy: 1})
    assert "<b>1" not in club.cy.browser.get(club.page).text
    text = club.cy.browser.get(f"{club.page}/standings.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["1", "ben", "'=1+<b>1", "2", "1", "2", ""],
        ["2", "cy", "cy", "1", "1", "", "1"],
    ]


def test_an_admin_finds_a_season_gives_it_a_new_organiser_and_deletes_it(club):
    club.evening({club.ben: 1})
    admin, url = Person("root", is_staff=True, is_superuser=True).browser, "/admin/seasons/season/"
    assert "Thursdays" in admin.get(url, {"q": "thurs"}).text
    assert admin.get(f"{url}{club.id}/change/").status_code == 200
    rows = {"evenings-TOTAL_FORMS": 0, "evenings-INITIAL_FORMS": 0}
    admin.post(f"{url}{club.id}/change/", {"name": "Fridays", "organiser": club.ben.user.pk, **rows})
    admin.post(url, {"action": "close", "_selected_action": club.id})
    assert [club.read()[key] for key in ("seasonName", "organiser", "isClosed")] == ["Fridays", "ben", True]
    admin.post(f"{url}{club.id}/delete/", {"post": "yes"})
    assert club.ann.get(club.route)["reason"] == "season_not_found"
