"""Reaching people: notices on their sockets and devices, and news in the club's channel."""
