"""The 95% interval of a share of wins."""

import math


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half
