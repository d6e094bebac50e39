"""The record of matches, and the arena."""
