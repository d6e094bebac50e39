"""A game's bot at one budget, which notes the CPU time of each of its moves."""

import statistics
import time

from gamehall import Move
from gamehall.testing import Sitting


class TimedBot:
    def __init__(self, budget: float) -> None:
        self.budget = budget
        self.seconds: list[float] = []

    def __call__(self, sitting: Sitting, seat: str, *_: object) -> Move:
        began = time.process_time()
        move = sitting.game.bot_within(sitting.table, seat, sitting.rng.getrandbits(64), self.budget)()
        self.seconds.append(time.process_time() - began)
        return move

    @property
    def cost(self) -> str:
        mean, most = 1000 * statistics.mean(self.seconds), 1000 * max(self.seconds)
        return f"A move takes {mean:.0f} ms of CPU on average and {most:.0f} ms at most."
