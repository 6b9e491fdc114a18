"""`levels playtest`: many runs by the bots, on every core."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from cabinet.style import PLAIN, unstyled
from cabinet.ui.gauges import bar
from cabinet.ui.plain import print_lines
from dnd.authoring.findings import Findings
from dnd.authoring.progress import progress_line
from dnd.authoring.workers import on_every_core
from dnd.bots.trial import Order, Result, Trial
from dnd.rules import Campaign

#: Gives the campaign for a seed. It is sent to other processes, so it must be picklable.
Dungeon = Callable[[int], Campaign]


def playtest(dungeon: Dungeon, orders: Sequence[Order], *, as_json: bool) -> int:
    with closing(on_every_core(partial(_play, dungeon), orders)) as coming:
        results = list(_with_progress(coming, len(orders)))
    findings = Findings(dungeon(orders[0].seed), results)
    if as_json:
        print(json.dumps(findings.to_json()))
    else:
        print_lines(findings.lines())
    return 0


def always(campaign: Campaign, seed: int) -> Campaign:
    """With `partial`, the dungeon that is the same for every seed."""
    return campaign


def _play(dungeon: Dungeon, order: Order) -> Result:
    return Trial(dungeon(order.seed), order).play()


def _with_progress(results: Iterator[Result], total: int) -> Iterator[Result]:
    with progress_line() as show:
        for done in range(total):
            show(f"[{unstyled(bar(done, total, 30, PLAIN, '#-'))}] {done}/{total} runs")
            yield next(results)
