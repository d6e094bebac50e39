"""All that is on record of a party, read in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from club.parties.models import Member, Party, Place, Round, Table
from club.parties.rules import standings as history
from club.parties.rules.standings import Part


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
    def standings(self) -> list[history.Row]:
        """Of those who are in the party, and those who took part before they left."""
        took_part = {part.member for part in self.counted}
        listed = [key for key, member in self.members.items() if member.is_current or key in took_part]
        return history.standings(listed, self.counted)

    @property
    def knockout(self) -> list[Round]:
        """The rounds of the knockout that the latest round belongs to, if it does."""
        latest = self.latest
        return self.rounds[-latest.stage :] if latest and latest.stage and self.counts(latest) else []

    def survivors(self, played: Round) -> set[int]:
        """Who goes on from this round, if it is one of a knockout."""
        return history.survivors(self.parts, played.number) if played.stage else set()

    def champion(self, played: Round) -> Member | None:
        """The last one left, if a knockout ended with this round."""
        survivors = self.survivors(played)
        return self.members[survivors.pop()] if len(survivors) == 1 and self.is_over(played) else None


def read(party: Party) -> Evening:
    """It blocks. It takes no lock, so each query comes after those whose rows point at its own."""
    rounds = list(party.rounds.order_by("number"))
    numbers = {each.pk: each.number for each in rounds}
    tables: dict[int, list[Table]] = defaultdict(list)
    table_numbers: dict[str | None, int] = {}
    for table in Table.objects.filter(round__in=numbers).order_by("number"):
        tables[numbers[table.round_id]].append(table)
        table_numbers[table.room_id] = table.number
    places = Place.objects.filter(round__in=numbers).order_by("pk")
    parts = [
        Part(member, numbers[round_id], table_numbers.get(room_id), played, won, score, side)
        for member, round_id, room_id, played, won, score, side in places.values_list(
            "member", "round", "table", "played", "won", "score", "side"
        )
    ]
    members = {member.pk: member for member in party.members.select_related("user").order_by("pk")}
    return Evening(party, members, rounds, tables, parts)
