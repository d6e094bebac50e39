"""One reading of a party, and the event that brings each kind of socket up to date with it."""

from enum import Enum, auto
from functools import cached_property
from typing import Literal

import msgspec

from club.parties import changes, evening, wire
from club.parties.models import Party
from club.parties.rules.parts import Part
from club.parties.rules.points import rounded
from rooms.sockets.outbox import encode
from rooms.sockets.play.messages import Frame


class Detail(Enum):
    """How much of the party a socket asked for."""

    WHOLE = auto()
    CHANGES = auto()
    BRIEF = auto()


class Snapshot:
    """Each event is encoded once, however many sockets are sent it."""

    def __init__(self, party_id: str) -> None:
        """It blocks."""
        self.evening = evening.read(Party.objects.get(id=party_id))
        self.members = {member.user_id: member for member in self.evening.current}
        self._is_over = self.evening.is_between_rounds
        self._party = msgspec.to_builtins(wire.party(self.evening))
        self._changes: dict[int, tuple[object, str | None]] = {}
        """By the id of an earlier party, which is kept here so that its id stays its own."""

    def event_after(self, before: "Snapshot | None", detail: Detail, user_id: int | None) -> str | None:
        """For a socket that was last shown ``before``. None if nothing that it follows has changed."""
        if detail is Detail.BRIEF:
            you = self._you(user_id)
            return None if before and before._you(user_id) == you else encode(Frame("party.you", you))
        if before is None:
            return self._whole
        changed = self._changes_since(before._party)
        return changed if detail is Detail.CHANGES else changed and self._whole

    @cached_property
    def _whole(self) -> str:
        return encode(Frame("party", self._party))

    def _changes_since(self, earlier: object) -> str | None:
        if id(earlier) not in self._changes:
            change = changes.between(earlier, self._party)
            self._changes[id(earlier)] = earlier, encode(Frame("party.changes", change)) if change else None
        return self._changes[id(earlier)][1]

    @cached_property
    def _latest_parts(self) -> dict[int, Part]:
        return {part.member: part for part in self.evening.parts if part.round == len(self.evening.rounds)}

    @cached_property
    def _knocked_out(self) -> set[int]:
        if (knockout := self.evening.knockout) is None:
            return set()
        first = self.evening.bracket[0].number
        return {part.member for part in self.evening.parts if part.round == first} - knockout.contenders

    def _you(self, user_id: int | None) -> wire.PartyYou:
        party, latest = self.evening.party, self.evening.latest
        member = self.members.get(user_id)
        part = self._latest_parts.get(member.pk) if member else None
        table = self.evening.tables[part.round][part.table - 1] if part and part.table else None
        return wire.PartyYou(
            party.id,
            is_member=member is not None,
            is_organiser=member is not None and member.pk == party.organiser_id,
            sits_out=member is not None and (member.sits_out or member.is_missing),
            is_knocked_out=member is not None and member.pk in self._knocked_out,
            round=latest.number if latest else None,
            room_id=table.room_id if table and not table.is_over else None,
            outcome=_outcome(part) if part and not (part.is_running or part.waits) else None,
            share=rounded(part.share) if part and part.share is not None and self._is_over else None,
        )


def _outcome(part: Part) -> Literal["won", "lost", "forfeited", "void", "bye", "played"]:
    if part.forfeited:
        return "forfeited"
    if part.is_bye:
        return "bye"
    if part.played and part.share is not None:
        return "played"
    return "won" if part.won else "lost" if part.played else "void"
