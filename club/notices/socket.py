"""Notices on the native socket."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from club.notices import presence, sending
from club.notices.notice import Notice, Translated
from gamehall.fields import Wire
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.sockets.play import registry
from rooms.sockets.play.peer import PlayPeer


class Visibility(Wire, frozen=True):
    """Whether a person can see what this socket is sent."""

    visible: bool
    """False while its page is hidden."""


class WaitingNotices(Wire, frozen=True):
    """The notices that have not been dismissed, and are not out of date. A turn is never among them."""

    notices: list[Notice]
    """The latest three, oldest first."""


class Dismissal(Wire, frozen=True):
    """Which notice to dismiss."""

    url: Annotated[str, Meta(max_length=200)]
    """The notice's `url`."""


registry.event("notice", Notice, "Something that the user should know, whatever they are doing.")


@registry.command("page.visible", Visibility)
async def visible(peer: PlayPeer, asked: Visibility) -> None:
    """Says whether the page is in view, as it is at first. With none in view, notices are pushed too."""
    presence.note(peer, asked.visible)


@registry.command("notices.list", gives=WaitingNotices)
async def list_waiting(peer: PlayPeer, _: None) -> WaitingNotices:
    """Lists the notices that still wait for the user, such as those sent while they had no socket."""
    return WaitingNotices(
        [each.read_in(peer.language) for each in await query(sending.waiting_for, peer.user)]
    )


@registry.command("notices.dismiss", Dismissal)
async def dismiss(peer: PlayPeer, asked: Dismissal) -> None:
    """Takes a notice off that list."""
    await query(sending.dismiss, peer.user, asked.url)


@registry.on_connect
def _listen(_: PlayPeer) -> None:
    hub().topics.subscribe(sending.TOPIC, _show)


def _show(message: dict[str, Any] | None) -> None:
    if message is None:
        return
    notice = msgspec.convert(message["notice"], Translated)
    for user_id in message["users"]:
        for peer in list(presence.sockets_of(user_id)):
            peer.send("notice", notice.read_in(peer.language))
