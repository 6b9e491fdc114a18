"""Saves, scores, the roster and the settings, in one SQLite file."""
