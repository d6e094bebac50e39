"""The record of an evening: a page with each round's replays, duplicate rounds seat by seat, and a CSV."""

from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from club.parties import comparison, evening, lookup, namesakes, wire
from club.parties.evening import Evening
from club.parties.models import Round
from gamehall.refusal import Refusal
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
    share: float | None = None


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


@never_cache
@require_safe
def duplicate_round(request: HttpRequest, party_id: str, number: str) -> HttpResponse:
    """How every table did with one seat's cards: those of `?seat=`, or else the reader's own."""
    if (read := _evening(request, party_id)) is None:
        return not_found(request)
    context: dict[str, object] = {"party": read.party, "number": number}
    try:
        compared = comparison.of_round(read, number)
    except Refusal as refusal:
        status = 404 if refusal.code == "round_not_found" else 400
        return render(request, "parties/comparison.html", {**context, "refusal": refusal}, status=status)
    names, me = _names(read), request.user.get_username()
    seats = {str(seat): holders for seat, holders in enumerate(compared.seats, 1)}
    own_seat = next((seat for seat in seats if me in [each.username for each in seats[seat]]), None)
    seat = asked if (asked := request.GET.get("seat", "")) in seats else own_seat or "1"
    rows = [
        {
            "holder": holder,
            "name": names[holder.username] if holder.username else gettext("Bot"),
            "is_own": holder.username == me,
            "deals": list(zip(holder.scores, holder.shares, strict=True)),
        }
        for holder in sorted(seats.get(seat, []), key=lambda each: -each.points)
    ]
    context |= {
        "game": catalog.title_of(compared.game_id),
        "lowest_wins": compared.lowest_wins,
        "seats": list(seats),
        "seat": seat,
        "own_seat": own_seat,
        "is_own": seat == own_seat,
        "rows": rows,
    }
    return render(request, "parties/comparison.html", context)


def not_found(request: HttpRequest) -> HttpResponse:
    return render(request, "parties/over.html", status=404)


def _evening(request: HttpRequest, party_id: str) -> Evening | None:
    party = lookup.on_record_for(request.user).filter(id=as_typed(party_id)).first()
    return evening.read(party) if party else None


def _names(read: Evening) -> dict[str, str]:
    """A banned member has no name here while the ban lasts."""
    names = {each.username: each.name for each in read.members.values() if not each.is_banned}
    return defaultdict(lambda: gettext("Somebody"), namesakes.distinct(names))


def _standings(read: Evening) -> list[wire.PartyStanding]:
    names = _names(read)
    return [replace(row, name=names[row.username]) for row in wire.standings(read)]


def _rounds(read: Evening, wanted: list[Round], names: dict[str, str]) -> list[ShownRound]:
    def seated(table: wire.PartyTable) -> list[ShownMember]:
        return [
            ShownMember(names[each], each in table.winners and share is None, each in table.forfeits, share)
            for each, share in zip_longest(table.usernames, table.shares)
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
