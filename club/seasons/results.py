"""Carry a party's points over to its season. Every function here blocks."""

from typing import Any, NamedTuple

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from club.parties import evening as party_record
from club.parties import membership
from club.parties.models import Member, Party
from club.parties.results import table_over
from club.parties.rules.standings import standings
from club.seasons.models import Evening, Player, Result
from club.seasons.scoring import THOUSANDTHS


class Earned(NamedTuple):
    points: int
    is_champion: bool


def so_far(party: Party) -> dict[int, Earned]:
    """By member, for those who have been in a round that counts. The banned keep theirs, as bans end."""
    record = party_record.read(party)
    took_part = {part.member for part in record.counted}
    champions = {each.pk for each in record.winners}
    return {
        row.member: Earned(round(row.points * THOUSANDTHS), row.member in champions)
        for row in standings(list(took_part), record.counted)
    }


def enrol(evening: Evening, member: Member) -> None:
    """Tie a member to the season now, since nothing would say who they were once their account is erased."""
    player, _ = Player.objects.get_or_create(season_id=evening.season_id, user=member.user)
    Result.objects.create(evening=evening, player=player, member=member)


@receiver(post_save, sender=Member)
def _on_joined(instance: Member, created: bool, raw: bool, **_: Any) -> None:
    if created and not raw and (evening := Evening.objects.filter(party=instance.party_id).first()):
        enrol(evening, instance)


@membership.closed
@table_over
def settle(party_id: str) -> None:
    """Copy the points of a party that has closed.

    A party closes with its last member, which can be just before their table's result comes in.
    """
    evening = Evening.objects.filter(party=party_id, party__closed_at__isnull=False).first()
    if evening is None or evening.party is None:
        return
    earned, rows = so_far(evening.party), list(evening.results.all())
    for row in rows:
        row.points, row.is_champion = earned.get(row.member_id or 0, (None, False))
    Result.objects.bulk_update(rows, ["points", "is_champion"])
    Evening.objects.filter(pk=evening.pk, ended_at=None).update(ended_at=timezone.now())
