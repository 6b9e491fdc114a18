"""Work on every core. However it ends, it leaves no process behind.

Not `multiprocessing.Pool`, which waits for ever for a worker that has been killed.
"""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

from cabinet.errors import Refused

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 60  # Windows can wait for no more.


def on_every_core(
    work: Callable[[Task], Result], tasks: Sequence[Task]
) -> Generator[Result, None, None]:
    """The results, in the order of `tasks`. All of these must be picklable."""
    usable = getattr(os, "sched_getaffinity", None)
    cores = min(len(tasks), _MOST_WORKERS, len(usable(0)) if usable else os.cpu_count() or 1)
    with ExitStack() as cleanup:
        with _signals_put_off():
            pipes = [_start_worker(cleanup) for _ in range(cores)]
        try:
            yield from _share_out(work, tasks, pipes)
        except (EOFError, ConnectionError):
            raise Refused("The playtest has stopped, as one of its processes was killed.") from None


def _share_out(work: object, tasks: Sequence[object], pipes: list[Any]) -> Iterator[Any]:
    waiting, done = enumerate(tasks), {}
    for pipe in pipes:
        pipe.send(work)
        pipe.send(next(waiting))
    for wanted in range(len(tasks)):
        while wanted not in done:
            ready: Any = wait(pipes)[0]
            number, result, fault = ready.recv()
            if fault:
                raise RuntimeError(fault)
            done[number] = result
            if following := next(waiting, None):
                ready.send(following)
        yield done.pop(wanted)


@contextmanager
def _signals_put_off() -> Iterator[None]:
    """So that no worker is left half started. They inherit it, while Python starts in them."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting that would lift the mask.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _start_worker(cleanup: ExitStack) -> Any:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    for step in (ours.close, process.join, process.kill):
        cleanup.callback(step)
    return ours


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            number, task = pipe.recv()
            try:
                answer = number, work(task), ""
            except Exception:
                answer = number, None, traceback.format_exc()
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
