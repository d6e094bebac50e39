"""Nim, the example of docs/add-a-game.md."""
