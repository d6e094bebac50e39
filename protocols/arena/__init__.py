"""The arena on `/ws/game`."""
