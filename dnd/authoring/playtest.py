"""`levels playtest`: many runs by the bots, on every core."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context

from cabinet.style import PLAIN, unstyled
from cabinet.ui.gauges import bar
from cabinet.ui.plain import print_lines
from dnd.authoring.findings import Findings
from dnd.bots.trial import Order, Result, Trial
from dnd.rules import Campaign

#: Gives the campaign for a seed. It is sent to other processes, so it must be picklable.
Dungeon = Callable[[int], Campaign]

_dungeon: Dungeon


def playtest(dungeon: Dungeon, orders: Sequence[Order], *, as_json: bool) -> int:
    results = list(_with_progress(play_all(dungeon, orders), len(orders)))
    findings = Findings(dungeon(orders[0].seed), results)
    if as_json:
        print(json.dumps(findings.to_json()))
    else:
        print_lines(findings.lines())
    return 0


def always(campaign: Campaign, seed: int) -> Campaign:
    """With `partial`, the dungeon that is the same for every seed."""
    return campaign


def play_all(dungeon: Dungeon, orders: Sequence[Order]) -> Iterator[Result]:
    """In the order given, however many cores there are."""
    usable = getattr(os, "sched_getaffinity", None)
    cores = min(len(orders), 60, len(usable(0)) if usable else os.cpu_count() or 1)
    with get_context("spawn").Pool(cores, _start_worker, (dungeon,)) as pool:
        yield from pool.imap(_play, orders)


def _start_worker(dungeon: Dungeon) -> None:
    global _dungeon
    _dungeon = dungeon
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.


def _play(order: Order) -> Result:
    return Trial(_dungeon(order.seed), order).play()


def _with_progress(results: Iterator[Result], total: int) -> Iterator[Result]:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)

    try:
        for done in range(total):
            show(f"[{unstyled(bar(done, total, 30, PLAIN, '#-'))}] {done}/{total} runs")
            yield next(results)
        next(results, None)  # Lets the pool close.
    finally:
        show("")
