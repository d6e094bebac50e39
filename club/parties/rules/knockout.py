"""Who is still in a knockout, who plays its next round, and who is its champion.

- A table's winners go on. If only bots won there, its best placed members do.
- A bye goes on, unless its holder was offline for the whole round.
- A table that ended with no result is played again, while the others wait.
- If a round would leave nobody, those who forfeited it get another chance.
- A member withdraws by leaving the party, or by not being free to play when their next round starts.
- The last one left is champion, provided that they came to one of its rounds.
"""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from club.parties.rules.parts import Part, by_round, by_table


class Knockout(NamedTuple):
    """A knockout as it stands in its latest round."""

    round: int
    stage: int
    contenders: frozenset[int]
    """Those who can still win it."""
    unfinished: list[list[int]]
    """The contenders at each table that ended with no result."""
    champion: int | None
    is_walkover: bool
    """The champion's last rivals withdrew, so no final was played."""

    @property
    def is_open(self) -> bool:
        return len(self.contenders) > 1

    def withdraws_by_leaving(self, member: int) -> bool:
        """The last contender has nobody to give way to."""
        return self.champion is None and bool(self.contenders - {member})


class Stage(NamedTuple):
    """A knockout's next round, before it is seated."""

    number: int
    players: list[int]
    """A single player wins the knockout by walkover."""
    replays: Sequence[list[int]] = ()
    """The players table by table, if they are to play their tables again."""
    waiting: Sequence[int] = ()
    withdrawn: Sequence[int] = ()


def all_in(parts: Iterable[Part]) -> list[Knockout]:
    """Every knockout of these rounds, earliest first."""
    knockouts: list[list[list[Part]]] = []
    for played in by_round(part for part in parts if part.stage).values():
        if played[0].stage == 1 or not knockouts:
            knockouts.append([])
        knockouts[-1].append(played)
    return list(map(_state_after, knockouts))


def next_stage(current: Knockout | None, available: Sequence[int]) -> Stage:
    """A new knockout of all who are ``available``, unless the current one is still open."""
    if current is None or not current.is_open:
        return Stage(1, list(available))
    players = [member for member in available if member in current.contenders]
    tables = ([member for member in table if member in players] for table in current.unfinished)
    replays = [table for table in tables if len(table) > 1]
    waiting: Set[int] = set()
    if replays:
        players = [member for table in replays for member in table]
        gave_way = {member for table in current.unfinished for member in table}.difference(available)
        waiting = current.contenders.difference(players, gave_way)
    withdrawn = current.contenders.difference(players, waiting)
    return Stage(current.stage + 1, players, replays, sorted(waiting), sorted(withdrawn))


def _state_after(rounds: Sequence[Sequence[Part]]) -> Knockout:
    latest = rounds[-1]
    is_running = any(part.is_running for part in latest)
    tables = by_table(latest)
    going_on = {part.member for table in tables for part in _going_on(table)}
    going_on |= {part.member for part in latest if part.table is None and (is_running or not part.forfeited)}

    withdrawn = {part.member for part in latest if part.withdrew}
    contenders = going_on if len(going_on) == 1 else going_on - withdrawn
    contenders = contenders or {part.member for part in latest if part.forfeited} - withdrawn

    came = {part.member for played in rounds for part in played if not part.forfeited}
    is_won = len(contenders) == 1 and contenders <= came and not is_running
    return Knockout(
        round=latest[0].round,
        stage=latest[0].stage,
        contenders=frozenset(contenders),
        unfinished=[
            [part.member for part in table if part.member in contenders]
            for table in tables
            if not any(part.played or part.is_running for part in table)
        ],
        champion=min(contenders) if is_won else None,
        is_walkover=is_won and len(going_on) != 1,
    )


def _going_on(table: Sequence[Part]) -> list[Part]:
    """Everybody at a running table still may."""
    places = {part: (not part.won, part.rank, -part.score) for part in table if part.played}
    if not places:
        return [part for part in table if not part.forfeited]
    return [part for part, place in places.items() if part.won or place == min(places.values())]
