"""A client for each protocol, and a whole small game."""
