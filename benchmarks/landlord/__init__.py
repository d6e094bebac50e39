"""Trains and measures the bot of classic Dou Dizhu."""

import cards.landlord.bot  # noqa: F401 (first, because it keeps NumPy to one thread)
