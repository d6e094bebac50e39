"""The pages that lead to a table: the lobby, opening and joining a room, and the room itself."""
