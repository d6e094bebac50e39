"""The record of matches, and the arena."""

from gamehall.moved import keep_old_paths

keep_old_paths(__name__)
