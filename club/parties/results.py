"""Credit a table's result to its party in the transaction that journals it, so it counts exactly once."""

from collections.abc import Collection

from club.parties import news
from club.parties.models import Member, Place, Table
from club.parties.rules import results
from gamehall.facts import Entry
from gamehall.table import INTERRUPTED, AnyTable, Result, Seat
from rooms import catalog, hooks


@hooks.match_ended
def _on_match_ended(table: AnyTable, _: Entry) -> None:
    match = table.current
    if table.settings.party and match.result:
        missing = {seat.id for seat in table.humans if _never_came(seat, match.started_at)}
        stayed = {each.seat for each in match.result.standings if not each.left} - missing
        _credit(table, stayed, missing, match.result)


@hooks.room_closed
def _on_closed(table: AnyTable, _: Entry) -> None:
    """Nobody is late for a table that is closed while it still waits for them."""
    if table.settings.party and not table.games_started:
        missing = {seat.id for seat in table.humans if seat.absent}
        _credit(table, {seat.id for seat in table.humans} - missing, missing, Result(INTERRUPTED, ()))


@hooks.room_set_aside
def give_up_on(room_id: str) -> None:
    """A table that will have no result does not hold its round up. It blocks."""
    unfinished = Table.objects.filter(room_id=room_id, is_over=False)
    if party_id := unfinished.values_list("round__party", flat=True).first():
        unfinished.update(is_over=True)
        news.changed(party_id)


def _credit(table: AnyTable, stayed: Collection[str], missing: Collection[str], result: Result) -> None:
    unfinished = Table.objects.filter(room_id=table.id, is_over=False)
    if not unfinished.update(is_over=True, match_id=table.match.id if table.match else ""):
        return
    places = Place.objects.filter(table=table.id)
    seats = set(places.values_list("seat", flat=True))
    earned = results.credit(
        seats,
        seats.intersection(stayed),
        result.standings,
        is_finished=result.reason != INTERRUPTED,
        lowest_wins=catalog.game_for(table.settings.game_id).lowest_wins,
    )
    for seat, credit in earned.items():
        places.filter(seat=seat).update(**credit._asdict())
    if missing:
        Member.objects.filter(pk__in=places.filter(seat__in=missing).values("member")).update(is_missing=True)
    news.changed(table.settings.party)


def _never_came(seat: Seat, started_at: int) -> bool:
    return seat.away_since is not None and (not seat.has_connected or seat.away_since <= started_at)
