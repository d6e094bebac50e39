"""What every socket protocol shares: frames, limits, and a client's stay in a room."""
