"""Standard output that never raises, so that a command can finish and then say what went wrong."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast


class Output:
    """After a failure it counts as closed, and drops what it is given."""

    def __init__(self, stream: TextIO | None) -> None:
        """`stream` is None if the program was started without it."""
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Printing a name must never raise.
        self._stream = stream
        self.closed = False
        #: The cause, unless the reader has only left, as `head` does.
        self.failure = ""

    def write(self, text: str) -> int:
        if self._stream is None:
            self.closed, self.failure = True, "it is closed"
        self._attempt(lambda stream: stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(lambda stream: stream.flush())

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def fileno(self) -> int:
        if self._stream is None:
            raise io.UnsupportedOperation
        return self._stream.fileno()

    def _attempt(self, operation: Callable[[TextIO], object]) -> None:
        if self._stream is None or self.closed:
            return
        try:
            operation(self._stream)
        except OSError as error:
            self.closed = True
            has_left = error.errno == errno.EPIPE or (
                sys.platform == "win32" and error.errno == errno.EINVAL
            )
            self.failure = "" if has_left else str(error.strerror)
            # Or Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


@contextmanager
def guarded_output() -> Iterator[Output]:
    """Stands in for standard output, which it gives, and for standard error."""
    output = Output(sys.stdout)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, Output(sys.stderr))):
        yield output
