"""Reports in a user's download, in their erasure, and in pruning."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from club import reports
from club.models import Quote
from matches import personal_data, pruning
from rooms.rules import anonymity


def _reports_made(user: User) -> object:
    """Reports about the user are left out, since they would tell who complained."""
    return [
        {"username": each.reported and each.reported.username, "reason": each.reason, "at": each.created_at}
        for each in user.reports_made.select_related("reported").order_by("pk")
    ]


@receiver(pre_delete, sender=User)
def _make_anonymous(instance: User, **_: Any) -> None:
    """A report keeps the words that it is about, and no name."""
    quotes = Quote.objects.filter(speaker=instance)
    quotes.filter(is_evidence=False).update(text="…")
    quotes.update(name=anonymity.ANONYMOUS)


personal_data.PARTS["reports"] = _reports_made
pruning.WITH_JOURNALS.append(
    pruning.Prunable("Settled reports", reports.settled_before, is_always_reported=False)
)
