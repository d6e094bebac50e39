"""What a room is and what may happen in it: pure values and functions, with no I/O."""

from gamehall.moved import keep_old_paths

keep_old_paths(__name__)
