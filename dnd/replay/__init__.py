"""Finished runs, as files and played back."""
