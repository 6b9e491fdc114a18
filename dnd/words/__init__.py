"""The dungeon's words, for the screen and for plain mode."""
