"""All that a game imports."""

from gamehall.offer import Offer

__all__ = ["Offer"]
