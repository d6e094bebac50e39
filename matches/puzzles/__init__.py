"""Dou Dizhu endgames to study: the solver over REST, puzzles, and marks in replays."""
