"""Parties on the native socket."""

from club.parties import attendance, audience, chat, lookup, membership, wire
from gamehall.fields import Password, Reference, Wire
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live.blocking import hashing, query
from rooms.sockets.play import registry
from rooms.sockets.play.messages import Saying
from rooms.sockets.play.peer import PlayPeer

registry.event("party", wire.Party, "The whole party, on entering it and after it changes.")
registry.event("party.chat", chat.PartyLine, "A member has spoken. Only members hear it.")
registry.event(
    "party.removed", audience.PartyRemoved, "This socket no longer shows the party, and stays open."
)
registry.on_close(audience.part)


class PartyEntering(Wire, frozen=True):
    """Which party to show."""

    party: Reference
    """Its id or invite code."""
    password: Password = ""
    """For somebody who is no member of a locked party, such as its big screen."""


@registry.command("party.enter", PartyEntering)
async def enter(peer: PlayPeer, asked: PartyEntering) -> None:
    """Shows a party, and a member as online in it. Joining it is POST /api/parties/{party}/join."""
    party = await query(lookup.find, asked.party)
    if not await query(lookup.is_open_to, party, peer.user_id):
        await hashing(membership.unlock, party, asked.password, str(peer.user_id or peer.id), peer.address)
    if peer.ended:
        return
    (shown := audience.of_party(party.id)).add(peer)
    await shown.read_afresh()


@registry.command("party.chat", Saying)
async def say(peer: PlayPeer, asked: Saying) -> None:
    """A member says something to the whole party."""
    if (shown := audience.of_peer(peer)) is None:
        raise Refusal("not_member", "you are not in this party")
    await query(chat.say, shown.party_id, peer.user_id, asked.message, peer.request_id)


@hooks.every(attendance.RENEWED_EVERY.total_seconds())
async def _renew() -> None:
    """This also sends what only time changes, such as that the organiser is away."""
    for each in audience.everyone():
        await each.update()
