"""A party's chat. Every function here blocks."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from club.parties import lookup, news
from club.parties.models import Line, Member
from gamehall.fields import Wire
from rooms import chat
from rooms.rules import groups

MOST_MADE_UP = 200
"""Lines that a socket is sent at once, after an outage between the workers."""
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


class Heard(NamedTuple):
    """What has been said since a worker last asked, and who may hear it."""

    lines: list[tuple[int | None, PartyLine]]
    """Each with its speaker's user id, oldest first."""
    listeners: set[int]
    latest_id: int


def say(party_id: str, user_id: int | None, text: str, request_id: str | None) -> None:
    member = lookup.member(party_id, user_id)
    groups.require_voice(user_id, is_muted=bool(member.user and member.user.is_muted))
    with transaction.atomic():
        lookup.lock(party_id)  # so that lines are committed in the order of their ids, which `since` needs
        if request_id and member.lines.filter(request_id=request_id).exists():
            return
        Line.objects.create(party_id=party_id, member=member, text=text, request_id=request_id or "")
        lines = Line.objects.filter(party_id=party_id)
        lines.filter(pk__lte=lines.order_by("-pk").values("pk")[KEPT : KEPT + 1]).delete()
        news.tell(party_id, news.CHAT)


def since(party_id: str, line_id: int | None) -> Heard:
    """With no ``line_id`` there are no lines yet, only the id to ask with next time."""
    if line_id is None:
        return Heard([], set(), newest_first(party_id).values_list("pk", flat=True).first() or 0)
    lines = list(newest_first(party_id).filter(pk__gt=line_id)[:MOST_MADE_UP])[::-1]
    if not lines:
        return Heard([], set(), line_id)
    listeners = set(Member.objects.current().filter(party_id=party_id).values_list("user", flat=True))
    return Heard([(line.member.user_id, _shown(line)) for line in lines], listeners, lines[-1].pk)


def newest_first(party_id: str) -> QuerySet[Line]:
    return Line.objects.filter(party_id=party_id).select_related("member__user").order_by("-pk")


def history(party_id: str, reader_id: int) -> list[PartyLine]:
    lookup.member(party_id, reader_id)
    reader, latest = chat.later_reader(reader_id), newest_first(party_id)[: chat.LINES_IN_A_HISTORY]
    return [_shown(line) for line in reversed(latest) if chat.may_read(reader, line.member.user_id)]


def _shown(line: Line) -> PartyLine:
    return PartyLine(
        line.pk, line.member.username, line.member.name, line.text, round(line.at.timestamp() * 1000)
    )
