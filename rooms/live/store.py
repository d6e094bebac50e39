"""Turn drafts into rows: the journal, and the rooms, seats and records that follow from it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings

from gamehall import facts
from gamehall.facts import Entry
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms import hooks, models, statements
from rooms.live.clock import RNG, as_datetime
from rooms.rules import codec
from rooms.rules.draft import Draft
from rooms.rules.ids import new_id
from rooms.rules.suspension import is_suspended

SNAPSHOT_EVERY = 64
JOURNAL_FIELDS = ("room_id", "seq", "at", "kind", "format", "data", "seat", "request_id", "forward_id")
OPENERS_SEQ = 2  # whoever opens a room joins it in its second entry


class Change(NamedTuple):
    """What is stored whole or not at all: one room's draft, or those of rooms that open together."""

    drafts: Sequence[Draft]
    alongside: Callable[[], None] | None = None
    """Writes the caller's own rows, after the rooms'."""
    epoch: int = 0
    """In a cluster, the epoch of the rooms' leases."""


Write = Callable[[Sequence[Change]], None]


def write(changes: Sequence[Change]) -> None:
    """Runs inside a transaction."""
    drafts = [draft for change in changes for draft in change.drafts]
    if opened := sum(map(opens_room, drafts)):
        _check_room_limit(opened)
    entries = []
    for draft in drafts:
        if opens_room(draft):
            _open_room(draft)
        else:
            _update_room(draft)
        for entry in draft.entries:
            _follow(draft, entry)
            entries.append(_row(draft, entry))
    statements.insert(models.JournalEntry, JOURNAL_FIELDS, entries)
    for change in changes:
        if change.alongside:
            change.alongside()


def opens_room(draft: Draft) -> bool:
    return draft.before.version == 0


def changes_listing(draft: Draft) -> bool:
    before, after = draft.before, draft.table
    return (
        before.phase is not after.phase
        or before.closed != after.closed
        or before.host != after.host
        or before.settings is not after.settings
        or len(before.seats) != len(after.seats)
    )


def _row(draft: Draft, entry: Entry) -> tuple[str | int, ...]:
    """The values of `JOURNAL_FIELDS`."""
    fact = entry.fact
    cause = entry.seat or "", entry.request_id or "", draft.forward_id or ""
    return draft.table.id, entry.seq, entry.at, codec.kind_of(fact), fact.FORMAT, codec.encode(fact), *cause


def _check_room_limit(opened: int) -> None:
    if models.Room.objects.open().count() + opened > settings.MAX_ROOMS:
        raise Refusal("capacity", "the server has reached its limit of rooms")


def _open_room(draft: Draft) -> None:
    table = draft.table
    host, practice = table.seat(table.host), table.settings.practice
    models.Room.objects.create(
        id=table.id,
        invite_code=table.settings.invite_code,
        game_id=table.settings.game_id,
        party=table.settings.party,
        is_practice=practice is not None,
        retry_of=practice.source if practice else "",
        retry_step=practice.step if practice else 0,
        is_unnamed=host is not None and host.name == table.settings.name,
        password_hash=draft.password_hash or "",
        created_at=as_datetime(draft.now),
        **_configured(table),
        **_listed(table),
        **_snapshot(table),
    )


def _update_room(draft: Draft) -> None:
    table = draft.table
    columns = _listed(table) if changes_listing(draft) else {}
    if table.settings is not draft.before.settings:
        columns |= _configured(table)
        if table.settings.name != draft.before.settings.name:
            columns["is_unnamed"] = False
    if draft.password_hash is not None:
        columns["password_hash"] = draft.password_hash
    is_due = table.closed or table.version // SNAPSHOT_EVERY != draft.before.version // SNAPSHOT_EVERY
    if is_due and not is_suspended(draft.game, table):  # a suspended table lacks its game's latest facts
        # A game may put something in its play that JSON cannot hold. The journal is enough without it.
        with suppress(TypeError):
            columns |= _snapshot(table)
    if columns:
        statements.update_by_id(models.Room, {table.id: columns})


def _configured(table: AnyTable) -> dict[str, object]:
    chosen = table.settings
    return {"name": chosen.name, "min_players": chosen.min_players, "max_players": chosen.max_players}


def _listed(table: AnyTable) -> dict[str, object]:
    columns: dict[str, object] = {"state": table.phase, "headcount": len(table.seats)}
    if host := table.seat(table.host):
        columns |= {"host_username": host.username, "host_name": host.name, "host_alias": host.alias}
    if table.closed:
        columns |= {"closed_at": as_datetime(table.changed_at), "headcount": 0}
    return columns


def _snapshot(table: AnyTable) -> dict[str, object]:
    return {"snapshot": codec.encode(table), "snapshot_seq": table.version}


def _follow(draft: Draft, entry: Entry) -> None:  # noqa: C901, PLR0912 (one case a fact)
    table = draft.table
    match entry.fact:
        case facts.Joined(seat):
            models.Seat.objects.create(room_id=table.id, joined_seq=entry.seq, **_seat_columns(seat))
            _note_visit(table, seat.id, seat.user_id, opened_room=entry.seq == OPENERS_SEQ)
        case facts.TookOver(previous, seat):
            models.Seat.objects.filter(id=previous).update(**_seat_columns(seat))
            _note_visit(table, seat.id, seat.user_id)
        case facts.Watched(watcher) if draft.before.watcher(watcher.id) is None:
            _note_visit(table, watcher.id, watcher.user_id)
        case facts.Connected(seat_id):
            statements.update_by_id(models.Seat, {seat_id: {"is_online": True}})
        case facts.Dropped(seat_id):
            statements.update_by_id(models.Seat, {seat_id: {"is_online": False}})
        case facts.Muted(seat_id, muted):
            models.Seat.objects.filter(id=seat_id).update(is_muted=muted)
        case facts.Left(seat):
            models.Seat.objects.filter(id=seat.id).delete()
        case facts.Closed():
            models.Seat.objects.filter(room_id=table.id).delete()
            for hook in hooks.room_closed:
                hook(table, entry)
        case facts.MatchStarted():
            for hook in hooks.match_started:
                hook(table, entry)
        case facts.MatchEnded():
            for hook in hooks.match_ended:
                hook(table, entry)


def _note_visit(table: AnyTable, seat_id: str, user_id: int | None, opened_room: bool = False) -> None:
    if user_id is not None:
        visit = models.Visit(seat=seat_id, room_id=table.id, user_id=user_id, opened_room=opened_room)
        models.Visit.objects.bulk_create([visit], ignore_conflicts=True)


def _seat_columns(seat: Seat) -> dict[str, object]:
    return {
        "id": seat.id,
        "user_id": seat.user_id,
        "player_id": new_id(RNG),
        "username": seat.username,
        "name": seat.name,
        "is_online": seat.online,
        "is_muted": seat.muted,
    }
