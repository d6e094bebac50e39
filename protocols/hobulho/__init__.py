"""HOBULHO on the room server."""
