"""Matches as CSV, one row for each player, in which every name stays text."""

import io
from collections.abc import AsyncIterator

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from matches import spreadsheets
from matches.models import Match, Player
from rooms import catalog

_COLUMNS = (
    *("match", "game", "room", "startedAt", "endedAt", "outcome", "reason", "rated"),
    *("username", "name", "bot", "team", "won", "left", "rating", "ratingChange"),
)
_CHUNK_CHARACTERS = 64 * 1024


def download(matches: QuerySet[Match]) -> StreamingHttpResponse:
    disposition = {"Content-Disposition": 'attachment; filename="gamehall-matches.csv"'}
    return StreamingHttpResponse(
        _chunks(matches), content_type="text/csv; charset=utf-8", headers=disposition
    )


async def _chunks(matches: QuerySet[Match]) -> AsyncIterator[str]:
    stats = list(dict.fromkeys(key for offer in catalog.offers() for key, _ in offer.stats))
    sheet = io.StringIO()
    write_row = spreadsheets.start(sheet, (*_COLUMNS, *stats))
    players = Player.objects.filter(match__in=matches.order_by().values("id"))
    players = players.select_related("match__room", "user").defer("match__room__snapshot")
    async for player in players.order_by("-started_at", "match_id", "position").aiterator():
        write_row((*_row(player), *map(player.stats.get, stats)))
        if sheet.tell() > _CHUNK_CHARACTERS:
            yield sheet.getvalue()
            sheet.seek(0)
            sheet.truncate()
    yield sheet.getvalue()


def _row(player: Player) -> tuple[object, ...]:
    match = player.match
    return (
        match.id,
        match.game_id,
        match.room.name,
        match.started_at.isoformat(timespec="seconds"),
        match.ended_at and match.ended_at.isoformat(timespec="seconds"),
        match.outcome,
        match.reason,
        int(match.is_rated),
        player.username,
        player.name,
        int(player.is_bot),
        player.team,
        int(player.won),
        int(player.left),
        player.rating,
        player.rating_change,
    )
