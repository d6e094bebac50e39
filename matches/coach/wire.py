"""A review as REST spells it."""

from typing import Any, Literal

from gamehall.coaching import Grade
from gamehall.fields import Wire
from matches.wire import Mark


class Decision(Wire, frozen=True):
    step: int
    """An index into the replay's steps."""
    move: dict[str, Any]
    """What was played, as `move` takes it."""
    best: dict[str, Any]
    """The best move from what the seat could see. It is the move played if none was better by much."""
    loss: float
    """What the move cost against `best`, in the review's `unit`."""
    grade: Grade
    """`best`, `good`, `mistake` or `blunder`."""
    text: str
    """A sentence for people."""
    played_text: str
    """The move played, in a few words."""
    is_measured: bool
    """If not, the grade only says whether the bot would have made the same move."""
    deal_number: int
    """From 1."""
    prospects: float | None
    """What the seat could expect of the deal with `best`, where more is better, if that was measured."""


class Review(Wire, frozen=True):
    status: Literal["pending", "ready"]
    """Ask again while it is `pending`."""
    progress: float
    """From 0 to 1."""
    decisions: list[Decision]
    """Those judged so far, in order. Forced moves, and those of the clock or the server, are left out."""
    unit: Literal["chance", "points", "levels"]
    """What `loss` and `prospects` count. A chance of winning goes from 0 to 1."""
    text: str | None
    """The whole review in a sentence, once it is ready."""
    marks: list[Mark]
    """What the game proves of this seat's moves with every hand open. No grade depends on it."""
