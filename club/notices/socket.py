"""Notices on the native socket."""

from typing import Any

import msgspec

from club.notices import presence, sending
from club.notices.notice import Notice, Translated
from gamehall.fields import Wire
from rooms.live.runtime import hub
from rooms.sockets.play import registry
from rooms.sockets.play.peer import PlayPeer


class Visibility(Wire, frozen=True):
    """Whether a person can see what this socket is sent."""

    visible: bool
    """False while its page is hidden."""


registry.event("notice", Notice, "Something that the user should know, whatever they are doing.")


@registry.command("page.visible", Visibility)
async def visible(peer: PlayPeer, asked: Visibility) -> None:
    """Says whether the page is in view, as it is at first. With none in view, notices are pushed too."""
    presence.note(peer, asked.visible)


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
