"""Points are exact fractions while they are added up, and have three decimals when they are shown."""

from fractions import Fraction

Exact = int | Fraction


def rounded(points: Exact | float) -> float:
    """Whole points come back as an `int`, so that JSON, CSV and pages write 2 and not 2.0."""
    if isinstance(points, int):
        return points
    shown = float(round(Fraction(points), 3))
    return int(shown) if shown.is_integer() else shown
