"""The geometry of the two charts, which templates draw as SVG. Places are percentages from the top left."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Tick(NamedTuple):
    value: int
    y: float


class Axis(NamedTuple):
    low: int
    high: int
    step: int

    @classmethod
    def around(cls, least: int, most: int) -> "Axis":
        """Round bounds, with two to five gaps between them."""
        rough = max((most - least) / 3, 1)
        magnitude = 10 ** math.floor(math.log10(rough))
        step = next(magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor >= rough)
        low = least // step * step
        return cls(low, max(math.ceil(most / step) * step, low + 2 * step), step)

    def y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(value, self.y(value)) for value in range(self.low, self.high + 1, self.step)]


class LineChart(NamedTuple):
    values: Sequence[int]
    axis: Axis

    @property
    def points(self) -> str:
        last = len(self.values) - 1
        return " ".join(f"{100 * at / last:.2f},{self.axis.y(value)}" for at, value in enumerate(self.values))

    @property
    def end_y(self) -> float:
        return self.axis.y(self.values[-1])

    @property
    def best(self) -> int:
        return max(self.values)


class Block(NamedTuple):
    series: int
    value: int
    y: float
    height: float


class Bar(NamedTuple):
    x: float
    width: float
    blocks: list[Block]


def line(values: Sequence[int]) -> LineChart | None:
    return LineChart(values, Axis.around(min(values), max(values))) if len(values) > 1 else None


def stacked_bars(columns: Sequence[Sequence[int]]) -> tuple[Axis, list[Bar]]:
    """One bar for each column, with a block for each of its values."""
    axis = Axis.around(0, max(map(sum, columns)))
    pitch, bars = 100 / len(columns), []
    for index, values in enumerate(columns):
        blocks = [
            Block(series, value, axis.y(sum(values[: series + 1])), 100 - axis.y(value))
            for series, value in enumerate(values)
            if value
        ]
        bars.append(Bar(round((index + 0.1) * pitch, 2), round(0.8 * pitch, 2), blocks))
    return axis, bars
