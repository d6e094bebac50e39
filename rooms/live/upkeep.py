"""What a room must do without an order, and when: recover, note who is there, and let its clocks run."""

from collections.abc import Callable

from gamehall.refusal import Refusal
from rooms.live import draft_steps
from rooms.live.environment import RoomAudience
from rooms.live.messages import Outcome
from rooms.live.presence import Presence
from rooms.rules import suspension
from rooms.rules.draft import Draft

RETRY_MS = 500
BROKEN_RETRY_MS = 5000
REACHABILITY_POLL_MS = 50
UNREACHABLE_MS = 750
"""A deadline that has waited this long for word from the other workers is given back to the players."""


class Upkeep:
    def __init__(self, presence: Presence, grace_ms: int) -> None:
        self._presence = presence
        self.grace_ms = grace_ms
        # What needs doing, the most urgent first.
        self.commit_unknown = False  # a commit may or may not have been stored, so the journal must be read
        self.is_broken = False  # the game's code has failed, so its match must be ended
        self.must_resume = False  # players could not act for a while, so clocks must start afresh
        self.presence_changed = False
        self.deadline: int | None = None
        """When the table next changes by itself."""
        self.retry_at = 0
        self.unreachable_since: int | None = None

    @property
    def is_recovering(self) -> bool:
        return self.commit_unknown or self.is_broken or self.must_resume

    @property
    def is_only_waiting(self) -> bool:
        """Whether there is nothing to do before the deadline."""
        return not (self.is_recovering or self.presence_changed)

    @property
    def due(self) -> int | None:
        if self.is_only_waiting:
            return self.deadline and max(self.deadline, self.retry_at)
        return self.retry_at

    def add_next_step(self, draft: Draft) -> None:
        """For all but an unknown commit. It raises whatever the game's code does."""
        if self.is_broken:
            draft_steps.end_broken(draft)
        elif self.must_resume or self.presence_changed:
            if self.must_resume:
                suspension.resume(draft)
            self.must_resume = self.presence_changed = False
            self._presence.note(draft)
        else:
            draft_steps.advance(draft, self.grace_ms)

    def may_pass_deadline(self, audience: RoomAudience, now: int, give_up: Callable[[], None]) -> bool:
        """Nobody runs out of time while their move might be stuck in an outage between workers."""
        self.unreachable_since = self.unreachable_since or now
        waited_ms = now - self.unreachable_since
        if audience.was_reachable(waited_ms):
            self.unreachable_since = None
            return True
        if waited_ms >= UNREACHABLE_MS:
            give_up()
        self.retry_at = now + REACHABILITY_POLL_MS
        return False

    def note_step(self, answer: Outcome | Refusal, was_broken: bool, now: int) -> None:
        if isinstance(answer, Refusal):
            self.is_broken |= answer.code == "server_error"
            self.presence_changed = True
            self.retry_at = now + (BROKEN_RETRY_MS if was_broken else RETRY_MS)
        elif was_broken:
            self.presence_changed = True

    def note_commit_failed(self, draft: Draft, refusal: Refusal, now: int) -> None:
        if refusal.code == "unavailable":
            self.commit_unknown = self.must_resume = True
            self.retry_at = now + RETRY_MS  # so that waiting orders are refused now
        elif refusal.code == "server_error" and draft.before.playing and not draft.table.playing:
            self.is_broken = True  # the game's result cannot be stored
