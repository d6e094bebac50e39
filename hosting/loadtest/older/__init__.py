"""Clients for each game's own, older socket protocol."""
