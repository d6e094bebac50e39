"""Start a round, end a table that is stuck, and reset the standings."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction
from django.utils import timezone

from club.parties import attendance, evening, leaving, lookup, news, planning, results
from club.parties.models import Member, Party, Place, Round, Table
from club.parties.planning import Choice, Plan
from gamehall.cards.dealing import new_seed
from gamehall.facts import Closure
from gamehall.refusal import Refusal
from gamehall.table import Settings
from rooms import actions, party_tables
from rooms.listing import as_typed
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.rules.draft import Draft

ATTEMPTS = 3
_PLAN_IS_STALE = ("party_changed", "already_seated")
"""The refusals of a round whose plan went out of date before it was stored."""


async def start(party_id: str, user_id: int, choice: Choice) -> None:
    """Its rooms, their seats and its own rows are one transaction, so a crash leaves all or none."""
    for attempts_left in reversed(range(ATTEMPTS)):
        # Before the plan, which refuses in mid-round: a table that opens after this is never closed below.
        finished = await query(leaving.open_tables, party_id)
        plan = await query(planning.plan, party_id, user_id, choice, hub().rng)
        try:
            await (_open(plan, finished) if plan.tables else query(_record_walkover, plan))
        except Refusal as refusal:
            if refusal.code not in _PLAN_IS_STALE or not attempts_left:
                raise
        else:
            return


async def end_table(party_id: str, user_id: int, room_id: str) -> None:
    """Its game is interrupted. In a knockout, its players play again in the next round."""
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


async def _open(plan: Plan, finished: Sequence[str]) -> None:
    hub().require_room()
    seed = new_seed(hub().rng) if plan.is_duplicate else ""
    drafts = [_open_table(plan, number, people, seed) for number, people in enumerate(plan.tables, 1)]
    await leaving.close_tables(finished, Closure.FINISHED)
    await hub().open(drafts, partial(_record, plan, drafts))


def _open_table(plan: Plan, number: int, people: Sequence[Member], seed: str) -> Draft:
    party, chosen = plan.evening.party, plan.format
    table = Settings(
        game_id=chosen.game.id,
        name=party_tables.name_of(plan.number, number),
        invite_code="",
        min_players=chosen.least,
        max_players=plan.seats_at(people),
        locked=party.is_locked,
        party=party.id,
        deal_seed=seed,
    )
    seats = [actions.new_seat(member.user, member.name) for member in people if member.user]
    draft = actions.reserve(chosen.game, table, chosen.options, seats)
    draft.password_hash = party.password_hash
    return draft


def _lock_if_unchanged(plan: Plan) -> Party:
    party = lookup.lock(plan.evening.party.id)
    willing = party.members.current().filter(sits_out=False).values_list("pk", flat=True)
    staying = party.members.current().filter(pk__in=plan.stage.waiting).count()
    is_next = party.rounds.count() + 1 == plan.number and party.counts_from == plan.evening.party.counts_from
    was_staying = sum(plan.evening.members[each].is_current for each in plan.stage.waiting)
    if not is_next or staying != was_staying or not set(plan.stage.players).issubset(willing):
        raise Refusal("party_changed", "the party changed while the round was being seated: try again")
    return party


def _record_walkover(plan: Plan) -> None:
    """The champion's rivals are not free to play, so they withdraw and no round is needed."""
    with transaction.atomic():
        party = _lock_if_unchanged(plan)
        Place.objects.filter(round=plan.evening.latest, member__in=plan.stage.withdrawn).update(withdrew=True)
        news.changed(party.id, is_urgent=True)


def _record(plan: Plan, drafts: Sequence[Draft]) -> None:
    """Runs in the transaction that opens the rooms."""
    party = _lock_if_unchanged(plan)
    new = Round.objects.create(
        party=party,
        number=plan.number,
        game_id=plan.format.game.id,
        seating=plan.seating,
        stage=plan.stage.number,
        options=plan.chosen_options,
        is_duplicate=plan.is_duplicate,
        lowest_wins=plan.format.game.lowest_wins,
    )
    here = {plan.starter.pk, *attendance.present(party.id)}
    tables = []
    places = [Place(round=new, member=member, forfeited=member.pk not in here) for member in plan.byes]
    places += [Place(round=new, member_id=member, waits=True) for member in plan.stage.waiting]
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
