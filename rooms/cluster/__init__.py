"""Many processes as one server: PostgreSQL says who owns each room, and Redis carries the messages."""
