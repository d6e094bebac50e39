"""A review and its decisions. They hold facts about seats, and so no name and no language."""

from django.db import models
from django.utils import timezone

from matches.models import Match


class Review(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.CharField(max_length=16)
    # How many decisions the seat made. It is null until a worker has read the match.
    size = models.PositiveIntegerField(null=True)
    # What the game says with every hand open, as pairs of a step and a reason.
    marks = models.JSONField(default=list)
    is_ready = models.BooleanField(default=False)
    # Until then a worker is on it. Once that has passed, the next request for it takes the work up again.
    claimed_until = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "seat"], name="one_review_a_seat"),)

    def __str__(self) -> str:
        return f"{self.match_id} {self.seat}"


class Decision(models.Model):
    review = models.ForeignKey(Review, models.CASCADE, related_name="decisions", db_index=False)
    step = models.PositiveIntegerField()
    deal_number = models.PositiveSmallIntegerField()
    # Both moves are as clients write them. The rest is a `gamehall.coaching.Verdict`.
    move = models.JSONField()
    best = models.JSONField()
    grade = models.CharField(max_length=8)
    loss = models.FloatField(null=True)
    prospects = models.FloatField(null=True)
    reason = models.JSONField(null=True)

    class Meta:
        ordering = ("step",)
        constraints = (models.UniqueConstraint(fields=["review", "step"], name="one_decision_a_step"),)

    def __str__(self) -> str:
        return f"{self.review_id} {self.step}"
