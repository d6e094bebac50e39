"""All that a game imports. docs/add-a-game.md shows how the pieces fit."""

from gamehall.evaluation import Choice, Evaluation, Level, Measure, Reason
from gamehall.facts import Entry, Fact, Left, MatchEnded, MatchStarted, Resumed
from gamehall.fields import Wire, read
from gamehall.game import Event, Game, JointTurn, Motion, Reaction, RealtimeGame, Signal, Size, Turn, TurnGame
from gamehall.label import Label
from gamehall.lesson import Lesson, Tip
from gamehall.moves import Gesture, Move, Order
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from gamehall.table import INTERRUPTED, Match, Result, RoundResult, Seat, Standing, Table

__all__ = [
    "INTERRUPTED",
    "Choice",
    "Entry",
    "Evaluation",
    "Event",
    "Fact",
    "Game",
    "Gesture",
    "JointTurn",
    "Label",
    "Left",
    "Lesson",
    "Level",
    "Match",
    "MatchEnded",
    "MatchStarted",
    "Measure",
    "Motion",
    "Move",
    "Offer",
    "Order",
    "Reaction",
    "RealtimeGame",
    "Reason",
    "Refusal",
    "Result",
    "Resumed",
    "RoundResult",
    "Seat",
    "Signal",
    "Size",
    "Standing",
    "Table",
    "Tip",
    "Turn",
    "TurnGame",
    "Wire",
    "read",
]
