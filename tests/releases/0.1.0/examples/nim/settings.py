"""Gamehall's settings, with Nim added."""

from config.settings import *  # noqa: F403
from config.settings import GAMES, INSTALLED_APPS

GAMES.append("examples.nim.offer.OFFER")
INSTALLED_APPS.append("examples.nim")  # so that Django finds its templates and static files
