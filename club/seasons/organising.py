"""What a season's organiser does. Every function here blocks."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib.auth.hashers import check_password, make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import blocks, limits
from accounts.models import User
from club.parties import membership
from club.parties.models import Party
from club.seasons import following, lookup, reminders, requests, results, times
from club.seasons.models import Evening, Season
from club.seasons.requests import MOST_EVENINGS
from gamehall.refusal import Refusal
from rooms.live.clock import RNG
from rooms.rules.ids import new_id

MOST_OPEN_SEASONS = 20
"""Of one organiser."""
SAME_EVENING = timedelta(hours=12)
"""A party that is opened this close to a planned evening is that evening's party."""


def open_season(user: User, address: str, new: requests.NewSeason) -> Season:
    if user.is_guest:
        raise Refusal("is_guest", "a season's organiser needs an account: register first")
    _refuse_another_season(user)
    limits.spend(limits.NEW_ROOMS, address)
    return Season.objects.create(
        id=new_id(RNG),
        name=new.season_name,
        organiser=user,
        best_of=new.best_of,
        password_hash=make_password(new.password) if new.password else "",
    )


def change(user: User, reference: str, wanted: requests.SeasonChange) -> None:
    """A new password holds from the next evening. Whoever has come to one still sees the season."""
    password_hash = make_password(wanted.password) if wanted.password else ""
    with transaction.atomic():
        season = lookup.lock(user, reference)
        season.name = wanted.season_name or season.name
        season.best_of = season.best_of if wanted.best_of is None else wanted.best_of
        if password_hash:
            _refuse_password_if_open(season)
            season.password_hash = password_hash
            season.players.update(knows_password=False)
            season.players.filter(results=None).exclude(user=user).delete()
        season.save()


@transaction.atomic
def plan(user: User, reference: str, new: requests.NewEvenings) -> None:
    season = lookup.lock(user, reference)
    zone, moments = _coming(new, new.weeks)
    taken = set(season.evenings.values_list("starts_at", flat=True))
    evenings = [Evening(season=season, starts_at=at, time_zone=zone) for at in moments if at not in taken]
    _require_room(season, len(evenings))
    Evening.objects.bulk_create(evenings)


@transaction.atomic
def move(user: User, reference: str, moved: requests.MovedEvening) -> None:
    """Its reminder goes out at the new time, even if one went out for the old."""
    season = lookup.lock(user, reference)
    evening = _not_begun(season, moved.evening_id)
    evening.time_zone, [moment] = _coming(moved)
    if moment != evening.starts_at:
        if season.evenings.filter(starts_at=moment).exists():
            raise Refusal("invalid_time", "another evening starts at that time")
        if not reminders.is_due(moment):
            reminders.take_back(evening)
        evening.starts_at, evening.is_reminded = moment, False
        evening.times_moved += 1
    evening.save()


@transaction.atomic
def cancel(user: User, reference: str, chosen: requests.ChosenEvening) -> None:
    evening = _not_begun(lookup.lock(user, reference), chosen.evening_id)
    reminders.take_back(evening)
    evening.delete()


@transaction.atomic
def count(user: User, reference: str, counted: requests.CountedEvening) -> None:
    evening = lookup.evening(lookup.lock(user, reference), counted.evening_id)
    evening.counts = counted.counts
    evening.save(update_fields=["counts"])


@transaction.atomic
def transfer(user: User, reference: str, chosen: requests.Successor) -> None:
    season = lookup.lock(user, reference)
    successor = User.objects.named(chosen.username)
    if successor is None or not successors(season).filter(pk=successor.pk).exists():
        raise Refusal(
            "no_such_player", "choose somebody with an account who follows this season or has come to it"
        )
    _refuse_another_season(successor)
    following.admit(user, season)
    season.organiser = successor
    season.save(update_fields=["organiser"])


def successors(season: Season) -> QuerySet[User]:
    """Who could take the season over."""
    organiser = season.organiser_id or 0
    people = User.objects.filter(seasons__season=season, is_guest=False, is_banned=False, is_program=False)
    others = people.exclude(pk__in=[organiser, *blocks.blocked_by(organiser)])
    return others.exclude(blocks__blocked=organiser)


@transaction.atomic
def close(user: User, reference: str) -> None:
    season = lookup.lock(user, reference)
    if season.evenings.running().exists():
        raise Refusal("evening_begun", "an evening is still running: end its party first")
    end(season)


@transaction.atomic
def end(season: Season) -> None:
    """The table stays, and the evenings that have not begun are cancelled."""
    for evening in season.evenings.planned().filter(is_reminded=True):
        reminders.take_back(evening)
    season.evenings.planned().delete()
    Season.objects.open().filter(id=season.id).update(closed_at=timezone.now())


@membership.opens_for_season
def _open_evening(reference: str, user: User, password: str, open_party: Callable[[str], Party]) -> Party:
    """Have a party opened under the season's name, and give it the season's password and an evening."""
    known = lookup.find(reference)
    if password and lookup.is_organiser(user, known):
        _refuse_password_if_open(known)
        if not check_password(password, known.password_hash):
            raise Refusal("invalid_message", "an evening takes its season's password: leave this one out")
    with transaction.atomic():
        season = lookup.lock(user, reference)
        evening = planned_for_now(season) or _unplanned(season)
        party = open_party(season.name)
        party.password_hash = season.password_hash
        party.save(update_fields=["password_hash"])
        evening.party, evening.ended_at = party, None
        evening.save()
        evening.results.all().delete()
        results.enrol(evening, party.members.get())
    return party


def planned_for_now(season: Season) -> Evening | None:
    """The nearest planned evening. One whose party closed before anybody had played can be opened again."""
    now = timezone.now()
    near = season.evenings.filter(starts_at__range=(now - SAME_EVENING, now + SAME_EVENING))
    unplayed = near.exclude(time_zone="").exclude(ended_at=None).exclude(results__points__gte=0)
    return min([*near.planned(), *unplayed], key=lambda each: abs(each.starts_at - now), default=None)


def _unplanned(season: Season) -> Evening:
    _require_room(season, 1)
    return Evening(season=season, starts_at=timezone.now().replace(microsecond=0))


def _coming(typed: requests.LocalTime, weeks: int = 1) -> tuple[str, list[datetime]]:
    zone = times.zone(typed.time_zone)
    moments = times.weekly(typed.starts_at, zone, weeks)
    if moments[0] < timezone.now() - reminders.UNTIL:
        raise Refusal("invalid_time", "that time has already passed in %(zone)s", zone=zone.key)
    return zone.key, moments


def _not_begun(season: Season, evening_id: int) -> Evening:
    evening = lookup.evening(season, evening_id)
    if evening.state != "planned":
        raise Refusal("evening_begun", "that evening has begun: take it out of the count instead")
    return evening


def _require_room(season: Season, more: int) -> None:
    if season.evenings.count() + more > MOST_EVENINGS:
        raise Refusal("season_full", "a season holds %(most)s evenings at most", most=MOST_EVENINGS)


def _refuse_another_season(user: User) -> None:
    if Season.objects.open().filter(organiser=user).count() >= MOST_OPEN_SEASONS:
        raise Refusal(
            "too_many_seasons",
            "one person can organise %(most)s open seasons at most",
            most=MOST_OPEN_SEASONS,
        )


def _refuse_password_if_open(season: Season) -> None:
    if not season.is_locked:
        raise Refusal(
            "invalid_message", "this season is open to all, so it and its evenings take no password"
        )
