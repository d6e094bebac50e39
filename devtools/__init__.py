"""Tools for people who write games and clients, and for those who work on Gamehall."""
