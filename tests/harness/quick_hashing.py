"""Gamehall's settings with a cheap password hash, for the server that tests share."""

from accounts.hashing import Hasher
from config.settings import *  # noqa: F403

PASSWORD_HASHERS = [f"{__name__}.QuickHasher"]


class QuickHasher(Hasher):
    iterations = 1

    def must_update(self, encoded):
        """A password set by a command keeps its hash, since a new one would sign its user out."""
        return False
