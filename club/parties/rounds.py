"""Start a round, end a table that is stuck, and reset the standings."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from club.parties import evening, leaving, lookup, news, planning, results
from club.parties.models import Member, Place, Round, Table
from club.parties.planning import Choice, Plan
from gamehall.facts import Closure
from gamehall.refusal import Refusal
from gamehall.table import Settings
from rooms import actions
from rooms.listing import as_typed
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.rules.draft import Draft

ATTEMPTS = 3
_OVERTAKEN = ("party_changed", "already_seated")
"""The refusals of a round whose plan went out of date before it was stored."""


async def start(party_id: str, user_id: int, choice: Choice) -> None:
    """Its rooms, their seats and its own rows are one transaction, so a crash leaves all or none."""
    for attempts_left in reversed(range(ATTEMPTS)):
        # Before the plan, which refuses in mid-round: a table that opens after this is never closed below.
        finished = await query(leaving.open_tables, party_id)
        plan = await query(planning.plan, party_id, user_id, choice, hub().rng)
        hub().require_room()
        drafts = [_open_table(plan, number, people) for number, people in enumerate(plan.tables, 1)]
        await leaving.close_tables(finished, Closure.FINISHED)
        try:
            await hub().open(drafts, partial(_record, plan, drafts))
        except Refusal as refusal:
            if refusal.code not in _OVERTAKEN or not attempts_left:
                raise
        else:
            return


async def end_table(party_id: str, user_id: int, room_id: str) -> None:
    """Its game is interrupted, and nobody wins it."""
    table = await query(_table_to_end, party_id, user_id, as_typed(room_id))
    if not table.is_over:
        await leaving.close_tables([table.room_id], Closure.ADMIN)
        await query(results.give_up_on, table.room_id)


def reset(party_id: str, user_id: int) -> None:
    """The rounds so far stay on record, and count no more. It blocks."""
    with transaction.atomic():
        party = lookup.lock(party_id)
        lookup.organiser(party, user_id)
        so_far = evening.read(party)
        planning.refuse_in_mid_round(so_far)
        party.counts_from = len(so_far.rounds) + 1
        party.save(update_fields=["counts_from"])
        news.changed(party_id)


def _open_table(plan: Plan, number: int, people: Sequence[Member]) -> Draft:
    party, chosen = plan.evening.party, plan.format
    table = Settings(
        game_id=chosen.game.id,
        name=_("Round %(round)s, table %(table)s") % {"round": plan.number, "table": number},
        invite_code="",
        min_players=chosen.least,
        max_players=chosen.seats_for(len(people)),
        locked=party.is_locked,
        party=party.id,
    )
    seats = [actions.new_seat(member.user, member.name) for member in people if member.user]
    draft = actions.reserve(chosen.game, table, chosen.options, seats)
    draft.password_hash = party.password_hash
    return draft


def _record(plan: Plan, drafts: Sequence[Draft]) -> None:
    """Runs in the transaction that opens the rooms."""
    party = lookup.lock(plan.evening.party.id)
    placed = {member.pk for people in [*plan.tables, plan.byes] for member in people}
    willing = party.members.current().filter(sits_out=False).values_list("pk", flat=True)
    is_next = party.rounds.count() + 1 == plan.number and party.counts_from == plan.evening.party.counts_from
    if not is_next or not placed.issubset(willing):
        raise Refusal("party_changed", "the party changed while the round was being seated: try again")
    new = Round.objects.create(
        party=party, number=plan.number, game_id=plan.format.game.id, seating=plan.seating, stage=plan.stage
    )
    tables, places = [], [Place(round=new, member=member) for member in plan.byes]
    for number, (draft, people) in enumerate(zip(drafts, plan.tables, strict=True), 1):
        table = Table(
            room_id=draft.table.id, round=new, number=number, bots=len(draft.table.seats) - len(people)
        )
        tables.append(table)
        places += [
            Place(round=new, member=member, table=table, seat=seat.id)
            for member, seat in zip(people, draft.table.humans, strict=True)
        ]
    Table.objects.bulk_create(tables)
    Place.objects.bulk_create(places)
    now = timezone.now()  # an organiser who uses REST alone is not away
    party.members.filter(pk=plan.starter.pk, seen_until__lt=now).update(seen_until=now)
    news.changed(party.id, is_urgent=True)


def _table_to_end(party_id: str, user_id: int, room_id: str) -> Table:
    party = lookup.find(party_id)
    lookup.organiser_or_deputy(party, user_id)
    table = Table.objects.filter(room_id=room_id, round__party=party).first()
    if table is None:
        raise Refusal("room_not_found", "that table is not one of this party's")
    return table
