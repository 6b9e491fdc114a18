"""The one error that is meant for the player's eyes."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refused(ValueError):
    """A value or a request that was turned down, with nothing changed. The message says why."""


@contextmanager
def checking_data() -> Iterator[None]:
    """Reports whatever damaged data makes go wrong as a refusal."""
    try:
        yield
    except Refused:
        raise
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise Refused(f"the data is damaged ({str(error)[:80]})") from error
