"""A season counts a result that comes in after its evening's party has closed."""

from django.utils import timezone

from club.parties import membership
from club.seasons import results
from club.seasons.models import Result, Season
from rooms.live.blocking import query
from tests.harness.evening import Evening, is_on_turn


async def test_a_table_that_ends_after_its_party_still_counts(hall):
    evening = await Evening(hall).gather(2)

    def count_for_a_season():
        season = Season.objects.create(id="season", name="Thursdays")
        counted = season.evenings.create(party=evening.party, starts_at=timezone.now())
        for member in evening.party.members.all():
            results.enrol(counted, member)

    await query(count_for_a_season)
    [table] = await evening.start("mixed")
    await evening.sit_down(table)
    await query(membership.close, evening.party.id)
    await (winner := next(filter(is_on_turn, evening.phones))).move()
    assert (await query(lambda: Result.objects.get(player__user=winner.user))).points == 1000
