"""Take a report with the chat around it, and settle it. Every function here blocks."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from limits import RateLimitItemPerMinute

from accounts import limits
from accounts.models import User
from club.models import Quote, Report
from club.parties import chat, lookup
from gamehall.refusal import Refusal
from rooms import listing, party_members, transcript
from rooms.models import Room

MOST_AN_HOUR = 10
MOST_WAITING = 2000
LINES_QUOTED = 30
OWN_LINES_QUOTED = 10
"""The reported player's latest lines are quoted too, however much has been said since."""

_BY_ADDRESS = RateLimitItemPerMinute(30, namespace="reports")


def waiting() -> QuerySet[Report]:
    return Report.objects.filter(outcome=Report.Outcome.OPEN)


def make(reporter: User, reported: User, reason: str, address: str, *, room_id: str, party_id: str) -> None:
    """The same report, sent again while it waits, changes nothing."""
    if reporter == reported:
        raise Refusal("invalid_message", "you cannot report yourself")
    limits.spend(_BY_ADDRESS, address)
    room = _room_seen_by(reporter, room_id) if room_id else None
    quotes = (
        _from_room(room, reported) if room else _from_party(party_id, reporter, reported) if party_id else []
    )
    content = {"reporter": reporter, "reported": reported, "reason": reason, "room": room}
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=reporter.pk)  # racing reports are counted in turn
        if waiting().filter(**content).exists():
            return
        _refuse_too_many(reporter)
        report = Report.objects.create(**content)
        for quote in quotes:
            quote.report, quote.is_evidence = report, quote.speaker_id == reported.pk
        Quote.objects.bulk_create(quotes)


def settle(report: Report, outcome: Report.Outcome, moderator_id: int | None) -> None:
    report.outcome, report.handled_by_id, report.handled_at = outcome, moderator_id, timezone.now()
    report.save(update_fields=["outcome", "handled_by", "handled_at"])


def settled_before(moment: datetime) -> QuerySet[Report]:
    return Report.objects.filter(handled_at__lt=moment)


def _refuse_too_many(reporter: User) -> None:
    last_hour = reporter.reports_made.filter(created_at__gt=timezone.now() - timedelta(hours=1))
    if settings.RATE_LIMITS and last_hour.count() >= MOST_AN_HOUR:
        raise Refusal("rate_limited", "you can send %(limit)s reports an hour", limit=MOST_AN_HOUR)
    if waiting().count() >= MOST_WAITING:
        raise Refusal("rate_limited", "too many reports are waiting for the admins: try again later")


def _room_seen_by(reporter: User, reference: str) -> Room:
    """Only a room that the reporter could see, or a moderator could read any chat by reporting it."""
    key = listing.as_typed(reference)
    rooms = Room.objects.defer("snapshot")
    room = rooms.filter(id=key).first() or rooms.open().filter(invite_code=key.upper()).first()
    if room is None or (room.is_locked and not _was_inside(reporter, room)):
        raise Refusal("room_not_found", "room not found")
    return room


def _was_inside(user: User, room: Room) -> bool:
    return room.visits.filter(user=user).exists() or party_members.includes(room.party, user.pk)


def _from_party(reference: str, reporter: User, reported: User) -> list[Quote]:
    party = lookup.find(reference)
    lookup.member(party.id, reporter.pk)
    latest = chat.newest_first(party.id)
    lines = {*latest[:LINES_QUOTED], *latest.filter(member__user=reported)[:OWN_LINES_QUOTED]}
    return [
        Quote(speaker=line.member.user, name=line.member.name, text=line.text, at=line.at) for line in lines
    ]


def _from_room(room: Room, reported: User) -> list[Quote]:
    latest = transcript.rows().filter(room=room).reverse()
    own = latest.filter(seat__in=reported.visits.filter(room=room).values("seat"))
    rows = {row.seq: row for row in (*latest[:LINES_QUOTED], *own[:OWN_LINES_QUOTED])}
    lines = transcript.read(rows[seq] for seq in sorted(rows))
    users = transcript.speakers(room.id)
    return [
        Quote(speaker_id=users.get(said.seat), name=said.name, text=said.text, at=at) for _, at, said in lines
    ]
