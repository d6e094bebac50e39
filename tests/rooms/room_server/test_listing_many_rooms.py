"""A page of the list costs the same queries however many rooms there are."""

import pytest
from django.utils import timezone

from protocols.room_server import view
from rooms import listing
from rooms.models import Room


@pytest.mark.parametrize("count", [20, 10_000])
def test_a_page_takes_two_queries(db, django_assert_num_queries, count):
    alike = {"game_id": "go", "min_players": 2, "max_players": 4, "headcount": 1, "snapshot_seq": 0}
    now = timezone.now()
    Room.objects.bulk_create(
        Room(id=each, invite_code=each, created_at=now, **alike) for each in range(count)
    )
    with django_assert_num_queries(2):
        page = listing.page_of_rooms("go", count // 20)
        assert len([view.listed(room) for room in page.rooms]) == 20
