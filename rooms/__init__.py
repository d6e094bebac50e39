"""Rooms and seats, and the runtime that every game is played on."""
