"""Bodari's words, for the screen and for plain mode. `texts/fi.yaml` has them in Finnish."""
