"""Work reviews out in the background, one decision at a time.

Each decision is stored as it is judged, and a request for an unfinished review takes it up again. So a
restart loses one decision's work. Two workers that overlap reach the same verdicts, and store each once.
"""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple, TypeVar

from django.db import IntegrityError
from django.utils import timezone
from msgspec import to_builtins

from gamehall.coaching import Grade, Verdict, judge
from gamehall.evaluation import Reason
from gamehall.game import TurnGame
from gamehall.refusal import Refusal
from gamehall.wire import write_kind
from matches import replays
from matches.coach.decisions import Faced, Steps, decisions_of
from matches.coach.models import Decision, Review
from rooms import catalog
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_AT_ONCE, MOST_FOR_AN_ADDRESS = 32, 4
"""On each worker, where they take turns. Any other review stays pending until it is asked for again."""
CLAIM = timedelta(seconds=10)

Marking = Callable[[], dict[int, Reason]]
MARKERS: dict[str, Callable[[Steps, str], Marking]] = {}
"""By game id: work that pickles, and says by step what open hands prove of one seat's moves."""

_asked_from: dict[int, str] = {}
"""The address behind each review that this worker is on."""


class _Work(NamedTuple):
    game: TurnGame[Any, Any]
    seat: str
    left: list[tuple[int, Faced]]
    """Each with its number among the seat's decisions, which seeds its search."""
    marking: Marking | None


async def take_up(review_id: int, address: str) -> None:
    """Returns at once."""
    has_room = (
        len(_asked_from) < MOST_AT_ONCE and Counter(_asked_from.values())[address] < MOST_FOR_AN_ADDRESS
    )
    if has_room and review_id not in _asked_from:
        _asked_from[review_id] = address
        spawn(work_out(review_id)).add_done_callback(lambda _: _asked_from.pop(review_id))


async def work_out(review_id: int) -> None:
    # A refusal means a busy server or a database that is away. The others mean that the match was pruned.
    with suppress(Refusal, IntegrityError, Review.DoesNotExist):
        if (work := await query(_claim, review_id)) is None:
            return
        for number, faced in work.left:
            if not await query(_store, review_id, work.game, faced, await _judged(work, number, faced)):
                return
        marks = await _think(work.marking) if work.marking else {}
        await query(_finish, review_id, marks)


async def _think(work: Callable[[], T]) -> T:
    return await hub().thinker.review(work)


async def _judged(work: _Work, number: int, faced: Faced) -> Verdict:
    judging = partial(judge, work.game, faced.table, work.seat, faced.move, number)
    try:
        return await _think(judging) if work.game.searches else judging()
    except Refusal:
        raise
    except Exception:  # a game's fault at one move must not keep its review pending for ever
        logger.exception("The game %s could not judge a move in room %s", work.game.id, faced.table.id)
        return Verdict(faced.move, Grade.GOOD)


def _claim(review_id: int) -> _Work | None:
    now = timezone.now()
    free = Review.objects.filter(id=review_id, is_ready=False, claimed_until__lte=now)
    if not free.update(claimed_until=now + CLAIM):
        return None
    review = Review.objects.select_related("match").get(id=review_id)
    game, steps = catalog.game_for(review.match.game_id), list(replays.steps_of(review.match))
    assert isinstance(game, TurnGame)
    found = list(decisions_of(game, steps, review.seat))
    Review.objects.filter(id=review_id).update(size=len(found))
    done = set(review.decisions.values_list("step", flat=True))
    left = [(number, faced) for number, faced in enumerate(found) if faced.step not in done]
    marker = MARKERS.get(game.id)
    return _Work(game, review.seat, left, marker(steps, review.seat) if marker else None)


def _store(review_id: int, game: TurnGame[Any, Any], faced: Faced, verdict: Verdict) -> bool:
    """False if the review is gone, or another worker has finished it."""
    if not Review.objects.filter(id=review_id, is_ready=False).update(claimed_until=timezone.now() + CLAIM):
        return False
    decision = Decision(
        review_id=review_id,
        step=faced.step,
        deal_number=getattr(game.view(faced.table), "deal_number", 1),
        move=write_kind(game.moves, faced.move),
        best=write_kind(game.moves, verdict.best),
        grade=verdict.grade,
        loss=verdict.loss,
        prospects=verdict.prospects,
        reason=to_builtins(verdict.reason),
    )
    Decision.objects.bulk_create([decision], ignore_conflicts=True)
    return True


def _finish(review_id: int, marks: dict[int, Reason]) -> None:
    unfinished = Review.objects.filter(id=review_id, is_ready=False)
    unfinished.update(is_ready=True, marks=to_builtins(sorted(marks.items())))
