"""Who has a native socket open, and who has a page in view, on any worker.

Each worker holds this in memory and tells the others of every change, so asking costs no query.
"""

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.conf import settings

from rooms import hooks
from rooms.live.runtime import hub
from rooms.sockets.play import registry
from rooms.sockets.play.peer import PlayPeer

TOPIC = "presence"
REPORT_SECONDS = 10
FORGET_SECONDS = 25
"""A worker that has not reported for this long is taken to be gone, with its sockets."""


class _Report(NamedTuple):
    heard_at: float
    in_view: dict[int, bool]
    """For each user who has a socket on that worker."""


_sockets: dict[int, dict[PlayPeer, bool]] = {}
"""By user: their sockets on this worker, and whether each one's page is in view."""
_other_workers: dict[str, _Report] = {}


def sockets_of(user_id: int) -> dict[PlayPeer, bool]:
    """The user's sockets on this worker, and whether each is in view. Only for the event loop."""
    return _sockets.get(user_id, {})


def is_online(user_id: int) -> bool:
    return user_id in _sockets or any(user_id in report for report in _reports())


def is_in_view(user_id: int) -> bool:
    return _is_in_view_here(user_id) or any(report.get(user_id) for report in _reports())


@registry.on_connect
def _arrive(peer: PlayPeer) -> None:
    """A socket counts as in view until it says otherwise."""
    note(peer, in_view=True)


def note(peer: PlayPeer, in_view: bool) -> None:
    if peer.user_id is not None and not peer.ended:
        _sockets.setdefault(peer.user_id, {})[peer] = in_view
        _report([peer.user_id])


@registry.on_close
def _forget(peer: PlayPeer) -> None:
    if peer.user_id in _sockets:
        _sockets[peer.user_id].pop(peer, None)
        if not _sockets[peer.user_id]:
            del _sockets[peer.user_id]
        _report([peer.user_id])


def _is_in_view_here(user_id: int) -> bool:
    return True in list(sockets_of(user_id).values())  # a copy, since views ask from their own threads


def _reports() -> list[dict[int, bool]]:
    since = time.monotonic() - FORGET_SECONDS
    return [report.in_view for report in list(_other_workers.values()) if report.heard_at > since]


@hooks.every(REPORT_SECONDS)
async def _report_everybody() -> None:
    """A whole report makes up for any change that was lost on the way."""
    hub().topics.subscribe(TOPIC, _hear)
    _report(_sockets, is_whole=True)
    for worker, report in list(_other_workers.items()):
        if time.monotonic() - report.heard_at > FORGET_SECONDS:
            del _other_workers[worker]


def _report(user_ids: Iterable[int], *, is_whole: bool = False) -> None:
    if settings.CLUSTERED:
        users = [[each, _is_in_view_here(each) if each in _sockets else None] for each in user_ids]
        hub().publish(TOPIC, {"worker": hub().worker, "users": users, "isWhole": is_whole})


def _hear(message: dict[str, Any] | None) -> None:
    if message is None or message["worker"] == hub().worker:
        return
    earlier = _other_workers.get(message["worker"])
    in_view = earlier.in_view if earlier and not message["isWhole"] else {}
    for user_id, state in message["users"]:
        if state is None:
            in_view.pop(user_id, None)
        else:
            in_view[user_id] = state
    _other_workers[message["worker"]] = _Report(time.monotonic(), in_view)
    if earlier is None:  # a worker that has just started need not wait for our next report
        _report(_sockets, is_whole=True)
