"""The record of an evening: a page with each round's replays, and the standings as CSV."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from club.parties import evening, lookup, wire
from club.parties.evening import Evening
from club.parties.models import Member, Party
from matches import spreadsheets
from rooms import catalog
from rooms.listing import as_typed

COLUMNS = ("rank", "username", "name", "points", "played", "won", "score", "opponentsPoints")


class ShownRound(NamedTuple):
    played: wire.PartyRound
    game: str
    counts: bool
    tables: list[tuple[wire.PartyTable, list[Member]]]
    byes: list[Member]
    champion: Member | None


@never_cache
@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    read = _evening(request, party_id)
    context = {"party": read.party, "standings": wire.standings(read), "rounds": _rounds(read)}
    return render(request, "parties/record.html", context)


@never_cache
@require_safe
def standings(request: HttpRequest, party_id: str) -> HttpResponse:
    read = _evening(request, party_id)
    disposition = f'attachment; filename="standings-{read.party.id}.csv"'
    response = HttpResponse(
        content_type="text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )
    write_row = spreadsheets.start(response, COLUMNS)
    for row in wire.standings(read):
        write_row(
            (
                row.rank,
                row.username,
                row.name,
                row.points,
                row.played,
                row.won,
                row.score,
                row.opponents_points,
            )
        )
    return response


def _evening(request: HttpRequest, party_id: str) -> Evening:
    """To a stranger, a locked party's record does not exist."""
    party, user = get_object_or_404(Party, id=as_typed(party_id)), request.user
    is_insider = user.has_perm("parties.view_party") or (user.pk and lookup.has_belonged(party.id, user.pk))
    if party.is_locked and not is_insider:
        raise Http404
    return evening.read(party)


def _rounds(read: Evening) -> list[ShownRound]:
    members = {member.username: member for member in read.members.values()}
    return [
        ShownRound(
            shown,
            catalog.title_of(shown.game_id),
            read.counts(stored),
            [(table, [members[each] for each in table.usernames]) for table in shown.tables],
            [members[each] for each in shown.byes],
            read.champion(stored),
        )
        for stored, shown in zip(read.rounds, wire.rounds(read, read.rounds), strict=True)
    ]
