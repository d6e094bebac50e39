"""What every door does with a request: read it as typed, limit it, refuse it clearly."""
