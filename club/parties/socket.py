"""Parties on the native socket."""

from typing import Any

from club.parties import attendance, audience, chat, lookup, membership, wire
from club.parties.snapshot import Detail
from gamehall.fields import Password, Reference, Wire
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live.blocking import hashing, query
from rooms.sockets.play import registry
from rooms.sockets.play.messages import Saying
from rooms.sockets.play.peer import PlayPeer

registry.event("party", wire.Party, "The whole party, on entering it and after it changes.")
registry.event(
    "party.changes",
    dict[str, Any],
    "With `changes`: the fields of the party that differ from its last event, as docs/parties.md describes.",
)
registry.event("party.you", wire.PartyYou, "With `brief`: one's own place, on entering and when it changes.")
registry.event("party.chat", chat.PartyLine, "A member has spoken. Only members hear it.")
registry.event(
    "party.removed", audience.PartyRemoved, "This socket no longer shows the party, and stays open."
)
registry.on_close(audience.leave)


class PartyEntering(Wire, frozen=True):
    """Which party to show."""

    party: Reference
    """Its id or invite code."""
    password: Password = ""
    """For somebody who is no member of a locked party, such as its big screen."""
    brief: bool = False
    """Asks for `party.you` in place of `party`."""
    changes: bool = False
    """Asks for `party.changes` in place of every `party` but the first."""


@registry.command("party.enter", PartyEntering)
async def enter(peer: PlayPeer, asked: PartyEntering) -> None:
    """Shows a party, and a member as online in it. Joining it is POST /api/parties/{party}/join."""
    party = await query(lookup.find, asked.party)
    if not await query(lookup.is_open_to, party, peer.user_id):
        await hashing(membership.unlock, party, asked.password, str(peer.user_id or peer.id), peer.address)
    if peer.ended:
        return
    detail = Detail.BRIEF if asked.brief else Detail.CHANGES if asked.changes else Detail.WHOLE
    (shown := audience.of_party(party.id)).add(peer, detail)
    await shown.read_afresh()


@registry.command("party.chat", Saying)
async def say(peer: PlayPeer, asked: Saying) -> None:
    """A member says something to the whole party."""
    if (shown := audience.of_peer(peer)) is None:
        raise Refusal("not_member", "you are not in this party")
    try:
        await query(chat.say, shown.party_id, peer.user_id, asked.message, peer.request_id)
    except Refusal as refusal:
        raise await peer.explain(refusal) from None


@hooks.every(attendance.RENEWED_EVERY.total_seconds())
async def _renew() -> None:
    """This also sends what only time changes, such as that the organiser is away."""
    for each in audience.everyone():
        await each.update()
