"""Where the layers above rooms hear of them. Each hook is a decorator, used when an app is ready."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Generic, TypeVar

from gamehall.facts import Entry
from gamehall.table import AnyTable
from rooms.live.messages import Update

F = TypeVar("F")
Job = Callable[[], Awaitable[object]]


class Hook(Generic[F]):
    def __init__(self) -> None:
        self.functions: list[F] = []

    def __call__(self, function: F) -> F:
        self.functions.append(function)
        return function

    def __iter__(self) -> Iterator[F]:
        return iter(self.functions)


# These four run inside the transaction that they speak of, so what they write is counted exactly once.
match_started: Hook[Callable[[AnyTable, Entry], None]] = Hook()
match_ended: Hook[Callable[[AnyTable, Entry], None]] = Hook()
room_closed: Hook[Callable[[AnyTable, Entry], None]] = Hook()
room_set_aside: Hook[Callable[[str], None]] = Hook()

committed: Hook[Callable[[Update], None]] = Hook()
"""On the event loop of the room's owner, after a commit. It must not block, and a crash can lose it."""

invited: Hook[Callable[[int, str, str], bool]] = Hook()
"""Whether a user has an invitation to the room or party with this id and password hash. It blocks."""

# Rooms ask these five about parties, through `rooms.party_members`. Each of them blocks.
has_been_in_party: Hook[Callable[[str, int], bool]] = Hook()
is_party_code: Hook[Callable[[str], bool]] = Hook()
code_of_party: Hook[Callable[[str], str | None]] = Hook()
is_hidden_table: Hook[Callable[[str], bool]] = Hook()
is_playing_duplicate: Hook[Callable[[int], bool]] = Hook()

replay_frames: dict[str, Callable[[AnyTable], object]] = {}
"""By game id: a step of a REST replay, where the game's own protocol defines its shape."""

stopping: Hook[Job] = Hook()
"""Awaited in a clean stop, once the rooms have stopped. It must end within a few seconds."""

jobs: list[tuple[float, Job, float]] = []


def every(seconds: float, delay: float = 0) -> Callable[[Job], Job]:
    """Run a coroutine function on every worker: ``delay`` after it starts, and then after each such pause."""

    def register(job: Job) -> Job:
        jobs.append((seconds, job, delay))
        return job

    return register
