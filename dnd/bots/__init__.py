"""Bots, which play by the same rules and see only what a player sees."""
