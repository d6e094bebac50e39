"""Credit a table's result to its party in the transaction that journals it, so it counts exactly once."""

from collections.abc import Callable, Collection

from django.db import transaction

from club.parties import news, secrecy
from club.parties.models import Member, Place, Round, Table
from club.parties.rules import results
from club.parties.rules.duplicate import Sheet
from gamehall.facts import Entry, MatchEnded
from gamehall.table import INTERRUPTED, AnyTable, Result, Seat
from matches import recorder  # its hooks must be registered first, so that they run before these
from rooms import catalog, hooks

table_over: hooks.Hook[Callable[[str], None]] = hooks.Hook()
"""Called with a party's id in the transaction that ends one of its tables, after any result is credited."""


@hooks.match_ended
def _on_match_ended(table: AnyTable, entry: Entry) -> None:
    match = table.current
    if table.settings.party and match.result:
        is_broken = isinstance(entry.fact, MatchEnded) and entry.fact.broken
        missing = {seat.id for seat in table.humans if _never_came(seat, match.started_at)}
        stayed = {each.seat for each in match.result.standings if not each.left} - missing
        _credit(table, stayed, missing, match.result, [] if is_broken else _sheet(table))


@hooks.room_closed
def _on_closed(table: AnyTable, _: Entry) -> None:
    """Nobody is late for a table that is closed while it still waits for them."""
    if table.settings.party and not table.games_started:
        missing = {seat.id for seat in table.humans if seat.absent}
        _credit(table, {seat.id for seat in table.humans} - missing, missing, Result(INTERRUPTED, ()), [])


@hooks.room_set_aside
def give_up_on(room_id: str) -> None:
    """A table that will have no result does not hold its round up. It blocks."""
    with transaction.atomic():
        if party_id := _finish(room_id):
            for hook in table_over:
                hook(party_id)


def _finish(room_id: str, **outcome: object) -> str | None:
    """Its party's id, or None if it was over already. A duplicate round's last releases every result."""
    # With the round locked, the later of two tables that end together sees that it is the last.
    played = Round.objects.select_for_update(of=["self"], no_key=True).filter(tables=room_id).first()
    unfinished = Table.objects.filter(room_id=room_id, is_over=False)
    if played is None or not unfinished.update(is_over=True, **outcome):
        return None
    if played.is_duplicate and not secrecy.is_hidden(room_id):
        recorder.release(played.tables.values_list("room_id", flat=True))
    news.changed(played.party_id)
    return played.party_id


def _credit(
    table: AnyTable, stayed: Collection[str], missing: Collection[str], result: Result, sheet: Sheet
) -> None:
    if not _finish(table.id, match_id=table.match.id if table.match else "", sheet=sheet):
        return
    places = Place.objects.filter(table=table.id)
    seats = set(places.values_list("seat", flat=True))
    earned = results.credit(
        seats,
        seats.intersection(stayed),
        result.standings,
        is_finished=result.reason != INTERRUPTED or bool(sheet),
        lowest_wins=catalog.game_for(table.settings.game_id).lowest_wins,
        has_walkovers=not table.settings.is_duplicate,
    )
    for seat, credit in earned.items():
        places.filter(seat=seat).update(**credit._asdict())
    if walkovers := {seat for seat, credit in earned.items() if credit.won}.difference(result.winners):
        recorder.note_walkover(table.id, walkovers)
    if missing:
        Member.objects.filter(pk__in=places.filter(seat__in=missing).values("member")).update(is_missing=True)
    for hook in table_over:
        hook(table.settings.party)


def _sheet(table: AnyTable) -> Sheet:
    """A duplicate table's finished deals. A game that is no longer installed has none."""
    game = catalog.game_for(table.settings.game_id)
    if not (table.settings.is_duplicate and game.is_card_game):
        return []
    return [[deal[seat.id] for seat in table.current.players] for deal in game.view(table).sheet]


def _never_came(seat: Seat, started_at: int) -> bool:
    return seat.away_since is not None and (not seat.has_connected or seat.away_since <= started_at)
