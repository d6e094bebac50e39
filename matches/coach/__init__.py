"""The coach: reviews of finished matches, retries from any of their moves, and guided first games."""
