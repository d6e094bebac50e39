"""What every door does with a request: read it as typed, limit it, refuse it clearly."""

from gamehall.moved import keep_old_paths

keep_old_paths(__name__)
