"""Quick match: one queue for each game."""
