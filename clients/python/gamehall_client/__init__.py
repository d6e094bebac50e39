"""Play at a Gamehall server from Python. Start with `connect`."""

from gamehall_client.hall import Hall
from gamehall_client.opening import connect
from gamehall_client.party import Party
from gamehall_client.refusal import Refusal
from gamehall_client.season import Season
from gamehall_client.shapes import Choose, Json, Move, PartyState, Result, State
from gamehall_client.table import Table

__all__ = [
    "Choose",
    "Hall",
    "Json",
    "Move",
    "Party",
    "PartyState",
    "Refusal",
    "Result",
    "Season",
    "State",
    "Table",
    "connect",
]
