"""Add a finished match to its players' totals and ratings, in the transaction that records it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import connection

from gamehall.table import Standing
from matches import ratings
from matches.models import Career
from rooms import statements

_OF_USERS = "WHERE game_id = %s AND user_id IN ({users}) ORDER BY user_id {lock}"
_TOTALS = ("played", "won", "score", "rated", "stats", "sides", "rating", "deviation")


class RatingChange(NamedTuple):
    after: int
    change: int


def credit(
    standings: Sequence[Standing], users: Mapping[str, int], game_id: str, *, rated: bool, interrupted: bool
) -> dict[str, RatingChange]:
    """``users`` and the answer are by seat. An interrupted match counts only against its leavers."""
    careers, changes = _locked(users, game_id), {}
    skills = (
        ratings.rate([_entrant(each, careers) for each in standings], interrupted=interrupted)
        if rated
        else {}
    )
    for standing in standings:
        career = careers.get(standing.seat)
        if career is None or (interrupted and not standing.left):
            continue
        _add(career, standing)
        if skill := skills.get(standing.seat):
            changes[standing.seat] = RatingChange(round(skill.mean), round(skill.mean) - round(career.rating))
            career.rating, career.deviation = skill
            career.rated += 1
    statements.update_by_id(
        Career, {each.pk: {name: getattr(each, name) for name in _TOTALS} for each in careers.values()}
    )
    return changes


def _add(career: Career, standing: Standing) -> None:
    career.played += 1
    career.won += standing.is_win
    career.score += standing.score
    career.stats = _sum(career.stats, standing.stats)
    if standing.side:
        on_side = {"played": 1, "won": int(standing.is_win), "score": standing.score}
        career.sides[standing.side] = _sum(career.sides.get(standing.side, {}), on_side)


def _sum(totals: dict[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return totals | {key: totals.get(key, 0) + value for key, value in more.items()}


def _locked(users: Mapping[str, int], game_id: str) -> dict[str, Career]:
    """By seat. Rows are locked in the order of their users, so that two workers hardly ever deadlock."""
    seats = dict(sorted((user_id, seat) for seat, user_id in users.items()))
    if not seats:
        return {}
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    clauses = _OF_USERS.format(users=", ".join(["%s"] * len(seats)), lock=lock)
    careers = statements.select(Career, clauses, [game_id, *seats])
    if len(careers) < len(seats):  # somebody's first match of this game
        Career.objects.bulk_create(
            [Career(user_id=each, game_id=game_id) for each in seats], ignore_conflicts=True
        )
        careers = statements.select(Career, clauses, [game_id, *seats])
    return {seats[career.user_id]: career for career in careers}


def _entrant(standing: Standing, careers: Mapping[str, Career]) -> ratings.Entrant:
    career = careers.get(standing.seat)
    skill = ratings.Skill(career.rating, career.deviation) if career else ratings.START
    return ratings.Entrant(
        standing.seat, skill, standing.side or None, standing.is_win, standing.left, standing.rank
    )
