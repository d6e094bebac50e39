"""A place in a queue. It lives in the database, so that it survives a restart and every worker sees it."""

from django.conf import settings
from django.db import models


class Ticket(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    game_id = models.CharField(max_length=64)
    rating = models.FloatField()
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    with_bots = models.BooleanField(default=False)
    room_id = models.CharField(max_length=16, blank=True)

    class Meta:
        indexes = (models.Index(fields=["game_id", "seen_at"], name="fresh_tickets"),)

    def __str__(self) -> str:
        return f"{self.user_id} {self.game_id}"
