"""The queue's route under /api/."""

from accounts.envelope import route
from club.quickmatch import api

urlpatterns = [route("queue", api.Queue)]
