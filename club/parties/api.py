"""The REST routes under /api/parties."""

from collections.abc import Callable, Mapping
from typing import cast

from msgspec.structs import astuple
from rest_framework.request import Request

from accounts.api import signed_in
from accounts.envelope import Endpoint, raw_body, takes
from accounts.models import User
from club.parties import (
    attendance,
    chat,
    comparison,
    evening,
    leaving,
    lookup,
    membership,
    planning,
    requests,
    rounds,
    wire,
)
from club.parties.models import Party
from club.parties.requests import ChosenMember, JoinedParty, LeftParty, NewRound
from rooms.api import as_player
from rooms.live.blocking import wait_for
from rooms.live.clock import RNG


class Parties(Endpoint):
    @takes(body=requests.NewParty, gives=JoinedParty)
    def post(self, request: Request, body: requests.NewParty) -> JoinedParty:
        """Open a party, as its organiser."""

        def open_party(user: User, address: str) -> str:
            return membership.open_party(
                user, address, body.party_name, body.password, body.player_name or "", season=body.season
            ).id

        return _joined(request, body.player_name, open_party)


class OneParty(Endpoint):
    @takes(gives=wire.Party)
    def get(self, request: Request, party: str) -> wire.Party:
        """One open party, by its id or invite code. A locked one is for its members."""
        found = lookup.find(party)
        if found.is_locked:
            lookup.member(found.id, signed_in(request).pk)
        if request.user.pk:
            attendance.note_call(found.id, request.user.pk)
        return _shown(found.id)


class JoinParty(Endpoint):
    @takes(body=requests.PartyJoining, gives=JoinedParty)
    def post(self, request: Request, party: str, body: requests.PartyJoining) -> JoinedParty:
        """Join a party. In mid-round, the caller plays from the next."""
        found = lookup.find(party)

        def join(user: User, address: str) -> str:
            membership.join(user, found, address, body.password, body.player_name or "")
            return found.id

        return _joined(request, body.player_name, join)


class SitOut(Endpoint):
    @takes(body=requests.SittingOut, gives=wire.Party)
    def post(self, request: Request, party: str, body: requests.SittingOut) -> wire.Party:
        """Skip rounds until further notice. This is also how an organiser stays out of play."""
        party_id, user_id = _who_and_where(request, party)
        membership.sit_out(party_id, user_id, body.out)
        return _shown(party_id)


class Rounds(Endpoint):
    @takes(body=NewRound, gives=wire.Party)
    def post(self, request: Request, party: str, body: NewRound) -> wire.Party:
        """The organiser seats everybody who is not sitting out, once the last round is over."""
        party_id, user_id = _who_and_where(request, party)
        wait_for(rounds.start, party_id, user_id, _choice(request, body))
        return _shown(party_id)


class Preview(Endpoint):
    @takes(body=NewRound, gives=requests.RoundPreview)
    def post(self, request: Request, party: str, body: NewRound) -> requests.RoundPreview:
        """Work a round out, and start nothing."""
        plan = planning.plan(*_who_and_where(request, party), _choice(request, body), RNG)
        return requests.RoundPreview(
            [
                requests.PlannedTable([each.username for each in table], plan.seats_at(table) - len(table))
                for table in plan.tables
            ],
            [each.username for each in plan.byes],
            [requests.SkippedMember(each.username, reason) for each, reason in plan.skipped.items()],
            plan.stage.number,
            plan.duplicate_deals,
            None if plan.tables else plan.evening.members[plan.stage.players[0]].username,
        )


class DuplicateRound(Endpoint):
    @takes(gives=comparison.Comparison)
    def get(self, request: Request, party: str, number: str) -> comparison.Comparison:
        """How every table did with each seat's cards, once that duplicate round is over."""
        found = lookup.newest(lookup.on_record_for(request.user), party)
        if found is None:
            raise lookup.not_found()
        return comparison.of_round(evening.read(found), number)


class LeaveParty(Endpoint):
    @takes(gives=LeftParty)
    def post(self, request: Request, party: str) -> LeftParty:
        """Leave the party and any seat at its tables. The caller's points stay in the standings."""
        party_id, user_id = _who_and_where(request, party)
        wait_for(leaving.leave, party_id, user_id)
        return LeftParty(party_id)


class RemoveMember(Endpoint):
    @takes(body=ChosenMember, gives=wire.Party)
    def post(self, request: Request, party: str, body: ChosenMember) -> wire.Party:
        """The organiser removes a member, who cannot join again until readmitted."""
        party_id, user_id = _who_and_where(request, party)
        wait_for(leaving.remove, party_id, user_id, body.username)
        return _shown(party_id)


class ReadmitMember(Endpoint):
    @takes(body=ChosenMember, gives=wire.Party)
    def post(self, request: Request, party: str, body: ChosenMember) -> wire.Party:
        """The organiser lets somebody who was removed join again."""
        party_id, user_id = _who_and_where(request, party)
        membership.readmit(party_id, user_id, body.username)
        return _shown(party_id)


class TransferParty(Endpoint):
    @takes(body=ChosenMember, gives=wire.Party)
    def post(self, request: Request, party: str, body: ChosenMember) -> wire.Party:
        """The organiser hands the party on."""
        party_id, user_id = _who_and_where(request, party)
        membership.transfer(party_id, user_id, body.username)
        return _shown(party_id)


class EndTable(Endpoint):
    @takes(body=requests.ChosenTable, gives=wire.Party)
    def post(self, request: Request, party: str, body: requests.ChosenTable) -> wire.Party:
        """The organiser ends a table that is stuck. In a knockout, it is played again."""
        party_id, user_id = _who_and_where(request, party)
        wait_for(rounds.end_table, party_id, user_id, body.room_id)
        return _shown(party_id)


class ResetStandings(Endpoint):
    @takes(gives=wire.Party)
    def post(self, request: Request, party: str) -> wire.Party:
        """Between rounds, the organiser starts the standings afresh. The rounds stay on record."""
        party_id, user_id = _who_and_where(request, party)
        rounds.reset(party_id, user_id)
        return _shown(party_id)


class CloseParty(Endpoint):
    @takes(gives=LeftParty)
    def post(self, request: Request, party: str) -> LeftParty:
        """The organiser ends the evening. Games that are still running are interrupted."""
        found = lookup.find(party)
        lookup.organiser(found, signed_in(request).pk)
        wait_for(leaving.close, found.id)
        return LeftParty(found.id)


class Chat(Endpoint):
    @takes(gives=requests.PartyChat)
    def get(self, request: Request, party: str) -> requests.PartyChat:
        """The party's latest chat, for its members."""
        return requests.PartyChat(chat.history(*_who_and_where(request, party)))


def _who_and_where(request: Request, reference: str) -> tuple[str, int]:
    user_id, party_id = signed_in(request).pk, lookup.find(reference).id
    attendance.note_call(party_id, user_id)
    return party_id, user_id


def _choice(request: Request, asked: NewRound) -> planning.Choice:
    options = cast("Mapping[str, object]", raw_body(request))
    return planning.Choice(
        asked.game_id,
        asked.seating,
        asked.table_size,
        options,
        asked.tables,
        asked.byes,
        asked.duplicate,
        asked.split,
    )


def _shown(party_id: str) -> wire.Party:
    return wire.party(evening.read(Party.objects.get(id=party_id)))


def _joined(request: Request, name: str | None, join: Callable[[User, str], str]) -> JoinedParty:
    (party_id, user), token = as_player(request, request.user, name, lambda user, at: (join(user, at), user))
    attendance.note_call(party_id, user.pk)
    return JoinedParty(*astuple(_shown(party_id)), username=user.username, token=token)  # type: ignore[misc]
