"""The native socket, /ws/play: one protocol for every game."""
