"""The queue's route under /api/."""

from intake.envelope import route
from matches.queue import api

urlpatterns = [route("queue", api.Queue)]
