"""`Sitting` where release 0.1.0 documented it."""

from gamehall.testing.sitting import GRACE_MS, START, Sitting

__all__ = ["GRACE_MS", "START", "Sitting"]
