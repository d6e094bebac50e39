"""The running side of rooms: actors, the journal writer, clocks and fan-out."""
