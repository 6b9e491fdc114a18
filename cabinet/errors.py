"""The one error that is meant for the player's eyes."""


class Refused(ValueError):
    """A value or a request that was turned down, with nothing changed. The message says why."""
