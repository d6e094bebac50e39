"""Seasons: standing groups whose evenings add up."""
