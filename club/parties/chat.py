"""A party's chat. Every function here blocks."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from club.parties import lookup, news, secrecy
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


class Said(NamedTuple):
    line: PartyLine
    speaker_id: int | None
    spoils: int | None
    """The id of the duplicate round whose players must not read it until they have finished."""


class Heard(NamedTuple):
    """What has been said since a worker last asked, and who may hear it."""

    lines: list[Said]
    """Oldest first."""
    withheld: list[Said]
    """Earlier lines that were kept from somebody who has finished their duplicate table since."""
    listeners: set[int]
    latest_id: int
    playing: dict[int, int]
    """As `secrecy.still_playing`."""

    def is_for(self, user_id: int | None, said: Said, before: "Heard") -> bool:
        """Whether this user is due that line now, and was not when the worker last asked."""
        if user_id is None or user_id not in self.listeners or _spoils(said, self.playing.get(user_id)):
            return False
        return said.line.id > before.latest_id or _spoils(said, before.playing.get(user_id))


def say(party_id: str, user_id: int | None, text: str, request_id: str | None) -> None:
    member = lookup.member(party_id, user_id)
    groups.require_voice(user_id, is_muted=bool(member.user and member.user.is_muted))
    with transaction.atomic():
        lookup.lock(party_id)  # so that lines are committed in the order of their ids, which `since` needs
        if request_id and member.lines.filter(request_id=request_id).exists():
            return
        spoils = secrecy.round_finished_by(member.pk)
        member.lines.create(party_id=party_id, text=text, request_id=request_id or "", spoils_id=spoils)
        lines = Line.objects.filter(party_id=party_id)
        lines.filter(pk__lte=lines.order_by("-pk").values("pk")[KEPT : KEPT + 1]).delete()
        news.tell(party_id, news.CHAT)


def since(party_id: str, before: Heard | None) -> Heard:
    """The first time there are no lines, only what to ask with next time."""
    every = newest_first(party_id)
    if before is None:
        latest_id = every.values_list("pk", flat=True).first() or 0
        return Heard([], [], set(), latest_id, secrecy.still_playing(party_id))
    lines = _oldest_first(every.filter(pk__gt=before.latest_id)[:MOST_MADE_UP])
    playing = secrecy.still_playing(
        party_id
    )  # after the lines, so that it knows of every round that they name
    finished = {round_id for _, round_id in before.playing.items() - playing.items()}
    withheld = _oldest_first(every.filter(pk__lte=before.latest_id, spoils__in=finished)[:MOST_MADE_UP])
    members = Member.objects.current().filter(party_id=party_id).values_list("user", flat=True)
    listeners = set(members) if lines or withheld else set()
    return Heard(lines, withheld, listeners, lines[-1].line.id if lines else before.latest_id, playing)


def newest_first(party_id: str) -> QuerySet[Line]:
    return Line.objects.filter(party_id=party_id).select_related("member__user").order_by("-pk")


def history(party_id: str, reader_id: int) -> list[PartyLine]:
    """A banned member's lines are left out while the ban lasts."""
    lookup.member(party_id, reader_id)
    latest = _oldest_first(
        newest_first(party_id).exclude(member__user__is_banned=True)[: chat.LINES_IN_A_HISTORY]
    )
    reader, own_round = chat.later_reader(reader_id), secrecy.still_playing(party_id).get(reader_id)
    return [
        said.line
        for said in latest
        if chat.may_read(reader, said.speaker_id) and not _spoils(said, own_round)
    ]


def _spoils(said: Said, round_id: int | None) -> bool:
    return round_id is not None and said.spoils == round_id


def _oldest_first(lines: QuerySet[Line]) -> list[Said]:
    return [Said(_shown(line), line.member.user_id, line.spoils_id) for line in lines][::-1]


def _shown(line: Line) -> PartyLine:
    return PartyLine(
        line.pk, line.member.username, line.member.name, line.text, round(line.at.timestamp() * 1000)
    )
