"""Credit a table's result to its party in the transaction that journals it, so it counts exactly once."""

from club.parties import news
from club.parties.models import Member, Place, Table
from gamehall.facts import Entry
from gamehall.table import INTERRUPTED, AnyTable, Seat
from rooms import hooks


@hooks.match_ended
def _credit(table: AnyTable, _: Entry) -> None:
    party_id, match = table.settings.party, table.current
    if not party_id or not Table.objects.filter(room_id=table.id, is_over=False).update(
        is_over=True, match_id=match.id
    ):
        return
    assert match.result is not None
    never_came = [seat.id for seat in table.humans if _never_came(seat, match.started_at)]
    people = {seat.id for seat in match.players if not seat.is_bot}
    places = Place.objects.filter(table=table.id)
    for standing in match.result.standings:
        if standing.seat in people and match.result.reason != INTERRUPTED:
            took_part = not standing.left and standing.seat not in never_came
            places.filter(seat=standing.seat).update(
                played=True,
                won=standing.won and took_part,
                score=standing.score if took_part else min(standing.score, 0),
                side=standing.side or "",
            )
    if never_came:
        Member.objects.filter(pk__in=places.filter(seat__in=never_came).values("member")).update(
            is_missing=True
        )
    news.changed(party_id)


@hooks.room_closed
def _on_closed(table: AnyTable, _: Entry) -> None:
    if table.settings.party and not table.games_started:
        give_up_on(table.id)


@hooks.room_set_aside
def give_up_on(room_id: str) -> None:
    """A table that will have no result does not hold its round up. It blocks."""
    unfinished = Table.objects.filter(room_id=room_id, is_over=False)
    if party_id := unfinished.values_list("round__party", flat=True).first():
        unfinished.update(is_over=True)
        news.changed(party_id)


def _never_came(seat: Seat, started_at: int) -> bool:
    return seat.away_since is not None and (not seat.has_connected or seat.away_since <= started_at)
