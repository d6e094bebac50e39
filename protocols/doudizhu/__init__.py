"""Dou Dizhu on `/api/ws`."""
