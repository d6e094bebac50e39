"""Explain a hint, judge a move and teach a game, all from a game's rules and its evaluation."""

from gamehall.coaching.advising import Advice, advice
from gamehall.coaching.judging import Grade, Verdict, judge

__all__ = ["Advice", "Grade", "Verdict", "advice", "judge"]
