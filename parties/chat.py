"""A party's chat. Every function here blocks."""

from django.db import transaction

from accounts import blocks, sanctions
from gamehall.fields import Wire
from msgspec import to_builtins
from parties import lookup, news
from parties.models import Line

SHOWN = 50
KEPT = 2000
"""Lines of one party. The oldest go first."""


class PartyLine(Wire, frozen=True):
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


def latest(party_id: str) -> list[Line]:
    """Oldest first."""
    lines = Line.objects.filter(party_id=party_id).select_related("member__user")
    return list(lines.order_by("-pk")[:SHOWN])[::-1]


def history(party_id: str, reader_id: int) -> list[PartyLine]:
    lookup.member(party_id, reader_id)
    blocked = blocks.blocked_by(reader_id)
    return [_shown(line) for line in latest(party_id) if line.member.user_id not in blocked]


def _shown(line: Line) -> PartyLine:
    return PartyLine(line.member.username, line.member.name, line.text, round(line.at.timestamp() * 1000))
