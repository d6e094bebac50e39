"""Parties in a user's download, in their erasure, and in pruning."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Exists, OuterRef
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from club.parties import membership
from club.parties.models import Line, Member, Party
from matches import personal_data, pruning
from rooms.rules import anonymity


def _parties_of(user: User) -> object:
    return [
        {
            "partyId": member.party_id,
            "partyName": member.party.name,
            "name": member.name,
            "rounds": [
                {
                    "number": place.round.number,
                    "gameId": place.round.game_id,
                    "won": place.won,
                    "score": place.score,
                }
                for place in member.places.select_related("round").order_by("pk")
            ],
            "chat": [{"at": line.at, "message": line.text} for line in member.lines.order_by("pk")],
        }
        for member in user.memberships.select_related("party").order_by("pk")
    ]


@receiver(pre_delete, sender=User)
def _make_anonymous(instance: User, **_: Any) -> None:
    """Their points stay, under no name."""
    for member in instance.memberships.filter(status=Member.Status.IN):
        membership.drop(member, Member.Status.LEFT)
    Line.objects.filter(member__user=instance).delete()
    instance.memberships.update(name=anonymity.ANONYMOUS)
    opened = Party.objects.filter(opened_by=instance)
    logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Party))
    logged.filter(object_id__in=opened.values("id")).update(object_repr=anonymity.ANONYMOUS)
    opened.update(name=anonymity.ANONYMOUS, is_named=False)


personal_data.PARTS["parties"] = _parties_of
pruning.IN_USE.append(lambda: Exists(Member.objects.current().filter(user=OuterRef("pk"))))
pruning.WITH_JOURNALS.append(
    pruning.Prunable(
        "Parties", lambda moment: Party.objects.filter(closed_at__lt=moment), is_always_reported=False
    )
)
