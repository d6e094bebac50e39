"""The two-against-two arena."""
