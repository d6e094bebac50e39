"""Whom a socket speaks for: the owner of its token or session, or a guest named by its first userId."""

from contextlib import suppress

from msgspec import UNSET, UnsetType

from accounts import usernames
from accounts.actions import create_guest
from accounts.models import User
from gamehall.refusal import Refusal
from protocols.room_server import names
from rooms import actions
from rooms.actions import Seating
from rooms.live.blocking import query
from rooms.live.tasks import spawn
from rooms.models import Room
from rooms.sockets.peer import Peer


class Identity:
    """Sets its peer's ``caller`` once, and checks every later userId against that caller."""

    def __init__(self, peer: Peer) -> None:
        self.token: str | UnsetType = UNSET
        """The token of a guest made on this socket, who has no other way to learn it."""
        self._peer = peer

    async def recognise(self) -> None:
        await self._peer.identify()
        if (caller := self._peer.caller) and caller.user.alias:
            await query(names.keep, caller.user.alias, self._socket())

    def check(self, user_id: str | None) -> User | None:
        """The socket's user, if it has one yet, unless the request names another."""
        if self._peer.caller is None:
            return None
        user = self._peer.caller.user
        if user_id not in (None, user.alias) and usernames.key(user_id or "") != user.username_key:
            raise Refusal("wrong_identity", "the request names another userId than this socket's")
        return user

    async def require(self, user_id: str | None) -> User:
        """The socket's user as they are now, or else a new guest of this name."""
        if self._peer.caller:  # they may have been renamed or muted since connecting
            await query(self._peer.caller.user.refresh_from_db)
        if user := self.check(user_id):
            return user
        alias = _given(user_id)
        await query(names.claim, alias, self._socket())
        try:
            return await self._become(await query(create_guest, alias, self._peer.address, alias))
        except Refusal:
            await query(names.release, self._peer.id)
            raise

    async def take_over(self, user_id: str | None, room: Room, password: str) -> Seating | None:
        """Seat a socket with no user in the place of a dropped guest of this name, if the room has one."""
        if self._peer.caller:
            return None
        peer, alias = self._peer, _given(user_id)
        if (dropped := await query(names.claim, alias, self._socket(), room)) is None:
            return None
        guest = None
        try:
            await actions.unlock(room, password, peer.id, peer.address)
            guest = await query(create_guest, alias, peer.address, alias)
            seating = await actions.sit(guest, room.id, instead_of=dropped.id)
        except Refusal:
            if guest:
                await query(guest.delete)
            await query(names.release, peer.id)
            raise
        await self._become(guest)
        return seating

    def end(self) -> None:
        if self._peer.id in names.open_sockets:
            names.open_sockets.remove(self._peer.id)
            spawn(self._release())

    def _socket(self) -> str:
        if not self._peer.ended:
            names.open_sockets.add(self._peer.id)
        return self._peer.id

    async def _become(self, guest: User) -> User:
        self.token, caller = await query(names.confirm, guest)
        self._peer.become(caller)
        return self._peer.user

    async def _release(self) -> None:
        with suppress(Refusal):  # with the database away, the next claim finds the hold stale
            await query(names.release, self._peer.id)


def _given(user_id: str | None) -> str:
    if user_id is None:
        raise Refusal("invalid_message", "send a userId, or connect with a token")
    return user_id
