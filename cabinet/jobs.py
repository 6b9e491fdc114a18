"""Long work, written as a generator that yields whenever it could pause."""

import time
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


class Job(Generic[T]):
    """Does its work in slices, between keys. Not in a thread, which would slow every save."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.result: T | None = None

    def advance(self, seconds: float = 0.008) -> bool:
        """Returns whether it is done."""
        until = time.monotonic() + seconds
        try:
            while self.result is None and time.monotonic() < until:
                next(self._work)
        except StopIteration as done:
            self.result = done.value
        return self.result is not None


def finish(work: Work[T]) -> T:
    job = Job(work)
    while (result := job.result) is None:
        job.advance(1)
    return result
