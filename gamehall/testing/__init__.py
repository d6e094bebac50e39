"""Test a game with no server, database or clock."""

from gamehall.testing.checks import check_game
from gamehall.testing.sitting import Sitting

__all__ = ["Sitting", "check_game"]
