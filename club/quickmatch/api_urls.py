"""The queue's route under /api/."""

from intake.envelope import route
from quickmatch import api

urlpatterns = [route("queue", api.Queue)]
