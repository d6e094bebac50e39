"""Who is about, and inviting them to a room or a party."""
