"""Write a match's start and its result, in the transaction that journals them."""

from gamehall.facts import Entry
from gamehall.table import INTERRUPTED, AnyTable, Result
from matches import ratings
from matches.models import Career, Match, Player, Round
from rooms import hooks, rows
from rooms.live.clock import as_datetime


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
    rows.insert([match])
    rows.insert(players)


@hooks.match_ended
def ended(table: AnyTable, entry: Entry) -> None:
    match, result = table.current, table.current.result
    assert result is not None
    is_first_time = rows.update(
        Match,
        {"id": match.id, "ended_at": None},
        ended_at=as_datetime(entry.at),
        outcome=_outcome(result),
        reason=result.reason,
        winner_team=result.winner_team,
        last_seq=entry.seq,
    )
    if not is_first_time:
        return
    # The rows, not the table, say who has an account: a leaver may have deleted theirs since.
    players = rows.select(Player, {"match_id": match.id}, "position")
    standings = {standing.seat: standing for standing in result.standings}
    for player in players:
        standing = standings[player.seat]
        player.won, player.left, player.rank = standing.is_win, standing.left, standing.rank
        player.side, player.score, player.stats = standing.side or "", standing.score, standing.stats
    _credit(players, table.settings.game_id, rated=match.rated, interrupted=result.reason == INTERRUPTED)
    rows.rewrite(players, "won", "left", "rank", "side", "score", "stats", "rating", "rating_change")
    rounds = [
        Round(
            match_id=match.id,
            number=each.number,
            winner_team=each.winner_team,
            started_at=as_datetime(each.started_at),
            ended_at=as_datetime(each.ended_at),
            reason=each.reason,
        )
        for each in result.rounds
    ]
    rows.insert(rounds)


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
    rows.rewrite(
        list(careers.values()), "played", "won", "score", "rated", "stats", "sides", "rating", "deviation"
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
    """By seat. Every writer takes the rows in the order of their users, so that two cannot deadlock."""
    seats = dict(sorted((player.user_id, player.seat) for player in players if player.user_id is not None))
    rows.insert_missing([Career(user_id=each, game_id=game_id) for each in seats])
    careers = rows.select(Career, {"game_id": game_id, "user_id": list(seats)}, "user_id", lock=True)
    return {seats[career.user_id]: career for career in careers}


def _entrant(player: Player, careers: dict[str, Career]) -> ratings.Entrant:
    career = careers.get(player.seat)
    skill = ratings.Skill(career.rating, career.deviation) if career else ratings.START
    return ratings.Entrant(player.seat, skill, player.side or None, player.won, player.left, player.rank)
