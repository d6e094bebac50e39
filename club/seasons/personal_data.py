"""Seasons in a user's download, in their erasure, and in pruning."""

from datetime import datetime
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from club.seasons import organising
from club.seasons.models import Player, Result, Season
from club.seasons.scoring import as_number
from matches import personal_data, pruning
from rooms.rules import anonymity


def _seasons_of(user: User) -> object:
    own = Season.objects.filter(Q(organiser=user) | Q(id__in=user.seasons.values("season")))
    followed = set(user.seasons.filter(follows=True).values_list("season", flat=True))
    results = (
        Result.objects.filter(player__user=user).select_related("evening").order_by("evening__starts_at")
    )
    return [
        {
            "seasonId": season.id,
            "seasonName": season.name,
            "isOrganiser": season.organiser_id == user.pk,
            "isFollowing": season.id in followed,
            "evenings": [
                {
                    "startsAt": each.evening.starts_at,
                    "partyId": each.evening.party_id,
                    "points": None if each.points is None else as_number(each.points),
                    "isChampion": each.is_champion,
                }
                for each in results.filter(player__season=season)
            ],
        }
        for season in own.order_by("created_at")
    ]


@receiver(pre_delete, sender=User)
def _make_anonymous(instance: User, **_: Any) -> None:
    """Their points stay, under no name. Their season goes to its most regular player, or else ends."""
    instance.seasons.filter(results=None).delete()
    instance.seasons.update(follows=False)
    for season in instance.organised_seasons.all():
        regulars = organising.successors(season).annotate(evenings=Count("seasons__results"))
        if successor := regulars.order_by("-evenings", "pk").first():
            Season.objects.filter(id=season.id).update(organiser=successor)
        else:
            organising.end(season)
            Season.objects.filter(id=season.id).update(name=anonymity.ANONYMOUS)
            logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Season))
            logged.filter(object_id=season.id).update(object_repr=anonymity.ANONYMOUS)


def _closed_unplayed(moment: datetime) -> QuerySet[Season]:
    """A season with a table is a result, and results stay."""
    played = Result.objects.filter(evening__season=OuterRef("pk"), points__isnull=False)
    return Season.objects.filter(~Exists(played), closed_at__lt=moment)


personal_data.PARTS["seasons"] = _seasons_of
pruning.IN_USE.append(lambda: Exists(Player.objects.filter(user=OuterRef("pk"), season__closed_at=None)))
pruning.WITH_JOURNALS.append(pruning.Prunable("Unplayed seasons", _closed_unplayed, is_always_reported=False))
