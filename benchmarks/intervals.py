"""The 95% interval of a share of wins, or of a mean."""

import math
import statistics


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def interval(samples: list[float]) -> str:
    return f"{statistics.mean(samples):.2f} ± {1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.2f}"
