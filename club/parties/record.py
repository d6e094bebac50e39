"""The record of an evening: a page with each round's replays, and the standings as CSV."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from club.parties import evening, lookup, namesakes, wire
from club.parties.evening import Evening
from club.parties.models import Round
from matches import spreadsheets
from rooms import catalog
from rooms.listing import as_typed

SEATS_A_PAGE = 200
"""A page has as many whole rounds as seat about this many."""
COLUMNS = {
    "rank": "rank",
    "username": "username",
    "name": "name",
    "points": "points",
    "played": "played",
    "won": "won",
    "score": "score",
    "opponentsPoints": "opponents_points",
}


class ShownMember(NamedTuple):
    name: str
    won: bool = False
    forfeited: bool = False


class ShownRound(NamedTuple):
    played: wire.PartyRound
    game: str
    counts: bool
    tables: list[tuple[wire.PartyTable, list[ShownMember]]]
    byes: list[ShownMember]
    champion: str | None


@never_cache
@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    if (read := _evening(request, party_id)) is None:
        return not_found(request)
    names = _names(read)
    seats_a_round = max(1, len(read.parts) // max(1, len(read.rounds)))
    rounds = Paginator(read.rounds, max(1, SEATS_A_PAGE // seats_a_round)).get_page(request.GET.get("page"))
    champion = read.champion(read.bracket[-1]) if read.bracket else None
    context = {
        "party": read.party,
        "champion": champion and names[champion.username],
        "standings": _standings(read) if rounds.number == 1 else None,
        "rounds": _rounds(read, list(rounds), names),
        "page": rounds.number,
        "page_count": rounds.paginator.num_pages,
    }
    return render(request, "parties/record.html", context)


@never_cache
@require_safe
def standings(request: HttpRequest, party_id: str) -> HttpResponse:
    if (read := _evening(request, party_id)) is None:
        return not_found(request)
    disposition = f'attachment; filename="standings-{read.party.id}.csv"'
    response = HttpResponse(
        content_type="text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )
    write_row = spreadsheets.start(response, tuple(COLUMNS))
    for row in _standings(read):
        write_row([getattr(row, field) for field in COLUMNS.values()])
    return response


def not_found(request: HttpRequest) -> HttpResponse:
    return render(request, "parties/over.html", status=404)


def _evening(request: HttpRequest, party_id: str) -> Evening | None:
    party = lookup.on_record_for(request.user).filter(id=as_typed(party_id)).first()
    return evening.read(party) if party else None


def _names(read: Evening) -> dict[str, str]:
    return namesakes.distinct({member.username: member.name for member in read.members.values()})


def _standings(read: Evening) -> list[wire.PartyStanding]:
    names = _names(read)
    return [replace(row, name=names[row.username]) for row in wire.standings(read)]


def _rounds(read: Evening, wanted: list[Round], names: dict[str, str]) -> list[ShownRound]:
    def seated(table: wire.PartyTable) -> list[ShownMember]:
        return [
            ShownMember(names[each], each in table.winners, each in table.forfeits)
            for each in table.usernames
        ]

    return [
        ShownRound(
            shown,
            catalog.title_of(shown.game_id),
            read.counts(stored),
            [(table, seated(table)) for table in shown.tables],
            [ShownMember(names[each], forfeited=each in shown.forfeits) for each in shown.byes],
            names[champion.username] if (champion := read.champion(stored)) else None,
        )
        for stored, shown in zip(wanted, wire.rounds(read, wanted), strict=True)
    ]
