"""Ask for a review, and read as much of it as is done, in the reader's language. All of it blocks."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext, ngettext

from accounts import limits
from gamehall.coaching import Grade
from gamehall.coaching.judging import can_be_judged
from gamehall.coaching.wording import Wording
from gamehall.evaluation import Reason
from gamehall.game import TurnGame
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from matches import replays
from matches.coach import wire, working
from matches.coach.models import Decision, Review
from matches.models import Match, Player
from matches.wire import Mark
from rooms.live.blocking import wait_for


def coached(match: Match) -> tuple[Offer, TurnGame[Any, Any]]:
    """The match's game, or the reason why this match has no review and no retry."""
    replays.refuse_running(match)
    offer = replays.kept_offer(match)
    if not isinstance(offer.game, TurnGame) or not can_be_judged(offer.game):
        raise Refusal("no_review", "this game has no coach: that takes a game of turns with a bot")
    return offer, offer.game


def player_in(match: Match, seat: str) -> Player:
    for player in match.players.all():
        if player.seat == seat:
            return player
    raise Refusal("no_such_player", "no player of this match has that seat")


def ask_for(match: Match, seat: str, address: str) -> wire.Review:
    (offer, game), player = coached(match), player_in(match, seat)
    review = Review.objects.filter(match=match, seat=seat).first()
    if review is None:
        limits.spend(limits.REVIEWS, address)
        review, _ = Review.objects.get_or_create(match=match, seat=seat)
    if not review.is_ready and review.claimed_until <= timezone.now():
        wait_for(working.take_up, review.pk, address)

    wording = Wording(offer, {each.seat: each.shown_name for each in match.players.all()})
    stored = list(review.decisions.all())
    return wire.Review(
        status="ready" if review.is_ready else "pending",
        progress=1 if review.is_ready else round(len(stored) / ((review.size or len(stored)) + 1), 3),
        decisions=[_worded(each, wording) for each in stored],
        unit=game.measure.unit,
        text=_summary(match, player, game, stored) if review.is_ready else None,
        marks=[Mark(step, wording.hint(Reason(*reason))) for step, reason in review.marks],
    )


def _worded(stored: Decision, wording: Wording) -> wire.Decision:
    grade, reason = Grade(stored.grade), stored.reason and Reason(*stored.reason)
    return wire.Decision(
        step=stored.step,
        move=stored.move,
        best=stored.best,
        loss=round(stored.loss or 0, 3),
        grade=grade,
        text=wording.verdict(grade, stored.best, stored.loss, reason),
        played_text=wording.move(stored.move),
        is_measured=stored.loss is not None,
        deal_number=stored.deal_number,
        prospects=None if stored.prospects is None else round(stored.prospects, 3),
    )


def _summary(match: Match, player: Player, game: TurnGame[Any, Any], decisions: list[Decision]) -> str:
    if not decisions:
        return gettext("This player had no choice to make.")
    if all(each.loss is None for each in decisions):
        return gettext("These moves cannot be measured, so the review only shows where the bot differs.")
    if count := sum(each.grade in (Grade.MISTAKE, Grade.BLUNDER) for each in decisions):
        template = ngettext(
            "%(count)s move is worth another look.", "%(count)s moves are worth another look.", count
        )
        return template % {"count": count}
    if match.outcome == Match.Outcome.WON and not (player.won or player.left) and game.has_secrets:
        return gettext("Only unlucky: from what could be seen at the time, no move was a mistake.")
    return gettext("No move was a mistake.")
