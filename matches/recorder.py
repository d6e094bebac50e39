"""Write a match's start and its result, in the transaction that journals them."""

from collections.abc import Iterable

from django.db import connection
from django.utils import timezone
from msgspec import Struct, json

from gamehall.facts import Entry
from gamehall.table import INTERRUPTED, AnyTable, Result
from matches import ratings
from matches.models import Career, Match, Player, Round
from rooms import hooks, statements
from rooms.live.clock import as_datetime

# Written out for the reason that `rooms.statements` gives: compiling them costs more than running them.
_PLAYERS = "SELECT id, seat, user_id FROM matches_player WHERE match_id = %s ORDER BY position"
_CAREERS = "WHERE game_id = %s AND user_id IN ({users}) ORDER BY user_id {lock}"


@hooks.match_started
def started(table: AnyTable, entry: Entry) -> None:
    started_at = as_datetime(entry.at)
    shared = {
        "game_id": table.settings.game_id,
        "is_locked": table.settings.locked,
        "started_at": started_at,
    }
    match = Match(
        id=table.current.id,
        room_id=table.id,
        is_rated=table.current.rated,
        day=started_at.date(),
        first_seq=entry.seq,
        **shared,
    )
    players = [
        Player(
            match_id=match.id,
            position=position,
            seat=seat.id,
            user_id=seat.user_id,
            seated_as=seat.username,
            name=seat.name,
            is_bot=seat.is_bot,
            is_program=seat.is_program,
            team=seat.team,
            **shared,
        )
        for position, seat in enumerate(table.current.players)
    ]
    statements.create([match])
    statements.create(players)


class _Ending(Struct, frozen=True):
    match_id: str
    game_id: str
    is_rated: bool
    result: Result
    at: int
    seq: int


@hooks.match_ended
def ended(table: AnyTable, entry: Entry) -> None:
    """A duplicate table's result waits for `release`: even a change in a career tells about the cards."""
    match = table.current
    assert match.result is not None
    ending = _Ending(match.id, table.settings.game_id, match.rated, match.result, entry.at, entry.seq)
    if table.settings.is_duplicate:
        Match.objects.filter(id=match.id, ended_at=None).update(withheld=json.encode(ending).decode())
    else:
        _record(ending)


def release(room_ids: Iterable[str]) -> None:
    """Record the withheld results of these rooms, in the transaction that ends their round."""
    waiting = Match.objects.filter(room__in=room_ids).exclude(withheld="")
    for withheld in waiting.values_list("withheld", flat=True):
        _record(json.decode(withheld, type=_Ending))
    waiting.update(withheld="")


def note_walkover(room_id: str, seats: Iterable[str]) -> None:
    Player.objects.filter(match__room=room_id, seat__in=seats).update(has_walkover=True)


def _record(ending: _Ending) -> None:
    match_id, result = ending.match_id, ending.result
    columns = {
        "ended_at": as_datetime(ending.at),
        "outcome": _outcome(result),
        "reason": result.reason,
        "winner_team": result.winner_team,
        "last_seq": ending.seq,
    }
    is_first_time = statements.update_by_id(Match, {match_id: columns}, only_if="ended_at IS NULL")
    if not is_first_time:
        return
    # The rows, not the table, say who has an account: a leaver may have deleted theirs since.
    players = [
        Player(id=key, seat=seat, user_id=user_id)
        for key, seat, user_id in statements.fetch(_PLAYERS, [match_id])
    ]
    standings = {standing.seat: standing for standing in result.standings}
    for player in players:
        standing = standings[player.seat]
        player.won, player.left, player.rank = standing.is_win, standing.left, standing.rank
        player.side, player.score, player.stats = standing.side or "", standing.score, standing.stats
    _credit(players, ending.game_id, rated=ending.is_rated, interrupted=result.reason == INTERRUPTED)
    _save(Player, players, "won", "left", "rank", "side", "score", "stats", "rating", "rating_change")
    rounds = [
        Round(
            match_id=match_id,
            number=each.number,
            winner_team=each.winner_team,
            started_at=as_datetime(each.started_at),
            ended_at=as_datetime(each.ended_at),
            reason=each.reason,
        )
        for each in result.rounds
    ]
    if rounds:
        statements.create(rounds)


@hooks.room_set_aside
def _interrupt_unreadable(room_id: str) -> None:
    """The match of a damaged room counts for nobody, and has no replay."""
    running = Match.objects.filter(room_id=room_id, ended_at=None)
    running.update(is_pruned=True)
    running.filter(withheld="").update(
        ended_at=timezone.now(), outcome=Match.Outcome.INTERRUPTED, reason=INTERRUPTED
    )


def _save(model: type[Player | Career], rows: Iterable[Player | Career], *fields: str) -> None:
    statements.update_by_id(model, {row.pk: {name: getattr(row, name) for name in fields} for row in rows})


def _outcome(result: Result) -> Match.Outcome:
    if result.reason == INTERRUPTED:
        return Match.Outcome.INTERRUPTED
    return Match.Outcome.WON if result.winners else Match.Outcome.DRAW


def _credit(players: list[Player], game_id: str, *, rated: bool, interrupted: bool) -> None:
    """Add the match to its players' careers. An interrupted one counts only against its leavers."""
    careers = _locked_careers(players, game_id)
    skills = (
        ratings.rate([_entrant(each, careers) for each in players], interrupted=interrupted) if rated else {}
    )
    for player in players:
        career = careers.get(player.seat)
        if career is None or (interrupted and not player.left):
            continue
        _add(career, player)
        if skill := skills.get(player.seat):
            player.rating = round(skill.mean)
            player.rating_change = player.rating - round(career.rating)
            career.rating, career.deviation = skill
            career.rated += 1
    _save(
        Career, careers.values(), "played", "won", "score", "rated", "stats", "sides", "rating", "deviation"
    )


def _add(career: Career, player: Player) -> None:
    career.played += 1
    career.won += player.won
    career.score += player.score
    career.stats = _sum(career.stats, player.stats)
    if player.side:
        on_side = {"played": 1, "won": int(player.won), "score": player.score}
        career.sides[player.side] = _sum(career.sides.get(player.side, {}), on_side)


def _sum(totals: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return totals | {key: totals.get(key, 0) + value for key, value in more.items()}


def _locked_careers(players: list[Player], game_id: str) -> dict[str, Career]:
    """By seat. Rows are locked in the order of their users, so that two workers hardly ever deadlock."""
    seats = dict(sorted((player.user_id, player.seat) for player in players if player.user_id is not None))
    if not seats:
        return {}
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    clauses = _CAREERS.format(users=", ".join(["%s"] * len(seats)), lock=lock)
    careers = statements.select(Career, clauses, [game_id, *seats])
    if len(careers) < len(seats):  # somebody's first match of this game
        Career.objects.bulk_create(
            [Career(user_id=each, game_id=game_id) for each in seats], ignore_conflicts=True
        )
        careers = statements.select(Career, clauses, [game_id, *seats])
    return {seats[career.user_id]: career for career in careers}


def _entrant(player: Player, careers: dict[str, Career]) -> ratings.Entrant:
    career = careers.get(player.seat)
    skill = ratings.Skill(career.rating, career.deviation) if career else ratings.START
    return ratings.Entrant(player.seat, skill, player.side or None, player.won, player.left, player.rank)
