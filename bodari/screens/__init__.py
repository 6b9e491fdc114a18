"""Bodari's screens."""
