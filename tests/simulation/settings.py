"""A cluster's settings, on a database in memory."""

from config.settings import *  # noqa: F403

DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
CLUSTERED = True
RATE_LIMITS = False
GRACE_SECONDS = 20
LOGGING_CONFIG = None
