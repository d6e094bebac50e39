"""All that is on record of a party, read in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from club.parties.models import Member, Party, Place, Round, Table
from club.parties.rules import duplicate, knockout, standings
from club.parties.rules.knockout import Knockout
from club.parties.rules.parts import Part
from club.parties.rules.standings import Row

_STORED_FIELDS = ("played", "won", "score", "side", "rank", "forfeited", "waits", "withdrew")
"""Those that a `Place` and a `Part` share, in the order of the `Part`."""


@dataclass(frozen=True)
class Evening:
    party: Party
    members: dict[int, Member]
    """Everybody who has ever joined, by id, in joining order."""
    rounds: list[Round]
    tables: dict[int, list[Table]]
    """By the number of their round."""
    parts: list[Part]
    """In seating order."""

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def is_between_rounds(self) -> bool:
        return self.latest is None or self.is_over(self.latest)

    def is_over(self, played: Round) -> bool:
        return all(table.is_over for table in self.tables[played.number])

    def counts(self, played: Round) -> bool:
        return played.number >= self.party.counts_from

    @cached_property
    def current(self) -> list[Member]:
        return [member for member in self.members.values() if member.is_current]

    @cached_property
    def removed(self) -> dict[int, Member]:
        """By their user's id."""
        gone = (member for member in self.members.values() if member.status == Member.Status.REMOVED)
        return {member.user_id: member for member in gone if member.user_id}

    @cached_property
    def counted(self) -> list[Part]:
        """The parts since the standings were last reset."""
        return [part for part in self.parts if part.round >= self.party.counts_from]

    @cached_property
    def standings(self) -> list[Row]:
        """Of those who are in the party, and those who took part before they left, unless they are banned."""
        took_part = {part.member for part in self.counted}
        listed = [
            key
            for key, member in self.members.items()
            if (member.is_current or key in took_part) and not member.is_banned
        ]
        return standings.standings(listed, self.counted)

    @property
    def bracket(self) -> list[Round]:
        """The rounds of the knockout that the latest round belongs to, if it does."""
        latest = self.latest
        return self.rounds[-latest.stage :] if latest and latest.stage and self.counts(latest) else []

    @cached_property
    def knockouts(self) -> dict[int, Knockout]:
        """By the number of their last round."""
        return {each.round: each for each in knockout.all_in(self.parts)}

    @property
    def knockout(self) -> Knockout | None:
        """The one that the latest round belongs to."""
        return self.knockouts.get(self.bracket[-1].number) if self.bracket else None

    def champion(self, played: Round) -> Member | None:
        """The last one left, if a knockout ended with this round."""
        ended = self.knockouts.get(played.number)
        return self.members[ended.champion] if ended and ended.champion else None

    @property
    def winners(self) -> list[Member]:
        """Of the whole evening: the champion of the knockout that it ended on, or else whoever leads."""
        if self.knockout and self.knockout.champion:
            return [self.members[self.knockout.champion]]
        if not any(part.played for part in self.counted):  # a bye alone wins nothing
            return []
        return [self.members[row.member] for row in self.standings if row.rank == 1 and row.points]


def read(party: Party) -> Evening:
    """It blocks. It takes no lock, so each query comes after those whose rows point at its own."""
    rounds = list(party.rounds.order_by("number"))
    by_id = {each.pk: each for each in rounds}
    tables: dict[int, list[Table]] = defaultdict(list)
    by_room: dict[str | None, Table] = {}
    for table in Table.objects.filter(round__in=by_id).order_by("number"):
        tables[by_id[table.round_id].number].append(table)
        by_room[table.room_id] = table
    places = Place.objects.filter(round__in=by_id).order_by("pk")
    parts: dict[int, list[Part]] = {each.number: [] for each in rounds}
    for member, round_id, room_id, *stored in places.values_list("member", "round", "table", *_STORED_FIELDS):
        played, at = by_id[round_id], by_room.get(room_id)
        is_running = at is not None and not at.is_over
        part = Part._make((member, played.number, at and at.number, *stored, played.stage, is_running, None))
        parts[played.number].append(part)
    for played in rounds:
        if played.is_duplicate:
            parts[played.number] = _with_shares(played, tables[played.number], parts[played.number])
    members = {member.pk: member for member in party.members.select_related("user").order_by("pk")}
    return Evening(party, members, rounds, tables, list(chain.from_iterable(parts.values())))


def _with_shares(played: Round, tables: list[Table], parts: list[Part]) -> list[Part]:
    if not all(table.is_over for table in tables):
        return [duplicate.concealed(part) for part in parts]
    return duplicate.credited(parts, played.compared(tables))
