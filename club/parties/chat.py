"""A party's chat. Every function here blocks."""

from django.db import transaction
from django.db.models import QuerySet
from msgspec import to_builtins

from accounts import blocks, sanctions
from club.parties import lookup, news
from club.parties.models import Line
from gamehall.fields import Wire

SHOWN = 50
KEPT = 2000
"""Lines of one party. The oldest go first."""


class PartyLine(Wire, frozen=True):
    """A line of a party's chat."""

    id: int
    """Rises from line to line."""
    username: str
    """Who said it."""
    name: str
    """Their name in the party."""
    message: str
    """What they said."""
    at: int
    """When, in Unix milliseconds."""


def say(party_id: str, user_id: int | None, text: str, request_id: str | None) -> None:
    member = lookup.member(party_id, user_id)
    if request_id and member.lines.filter(request_id=request_id).exists():
        return
    if member.user and member.user.is_muted:
        raise sanctions.mute_of(member.user)
    with transaction.atomic():
        line = Line.objects.create(party_id=party_id, member=member, text=text, request_id=request_id or "")
        lines = Line.objects.filter(party_id=party_id)
        lines.filter(pk__lte=lines.order_by("-pk").values("pk")[KEPT : KEPT + 1]).delete()
        news.tell(party_id, {"line": to_builtins(_shown(line)), "speaker": user_id})


def newest_first(party_id: str) -> QuerySet[Line]:
    return Line.objects.filter(party_id=party_id).select_related("member__user").order_by("-pk")


def history(party_id: str, reader_id: int) -> list[PartyLine]:
    lookup.member(party_id, reader_id)
    blocked = blocks.blocked_by(reader_id)
    latest = list(newest_first(party_id)[:SHOWN])
    return [_shown(line) for line in reversed(latest) if line.member.user_id not in blocked]


def _shown(line: Line) -> PartyLine:
    return PartyLine(
        line.pk, line.member.username, line.member.name, line.text, round(line.at.timestamp() * 1000)
    )
