"""`levels playtest`: many runs by the bots, on every core."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from cabinet.style import PLAIN, unstyled
from cabinet.ui.gauges import bar
from cabinet.ui.plain import print_lines
from dnd.authoring.findings import Findings, fate
from dnd.authoring.progress import progress_line
from dnd.authoring.workers import on_every_core
from dnd.bots.trial import Order, Result, Trial
from dnd.rules import Campaign, Outcome

#: Gives the campaign for a seed. It is sent to other processes, so it must be picklable.
Dungeon = Callable[[int], Campaign]


def playtest(dungeon: Dungeon, orders: Sequence[Order], *, as_json: bool) -> int:
    """After Ctrl-C, it reports on the runs that have ended."""
    # A seed at a time, and the quick bots first, so that there is soon something to show.
    queue = sorted(orders, key=lambda order: (order.seed, order.bot == "careful"))
    campaign, done = dungeon(orders[0].seed), dict[Order, Result]()
    try:
        with closing(on_every_core(partial(_play, dungeon), queue)) as coming:
            for result in _with_progress(coming, len(orders)):
                done[result.order] = result
                if result.order.seed == orders[0].seed and not as_json:
                    print_lines([fate(result, campaign)])
                    sys.stdout.flush()
    except KeyboardInterrupt:
        if done and not as_json:
            print_lines(["", *Findings(campaign, [done[o] for o in orders if o in done]).lines()])
        raise
    findings = Findings(campaign, [done[order] for order in orders])
    if as_json:
        print(json.dumps(findings.to_json()))
    else:
        print_lines(["", *findings.lines()])
    return 0


def always(campaign: Campaign, seed: int) -> Campaign:
    """With `partial`, the dungeon that is the same for every seed."""
    return campaign


def _play(dungeon: Dungeon, order: Order) -> Result:
    return Trial(dungeon(order.seed), order).play()


def _with_progress(results: Iterator[Result], total: int) -> Iterator[Result]:
    wins = 0
    with progress_line() as show:
        for done in range(total):
            gauge = unstyled(bar(done, total, 30, PLAIN, "#-"))
            show(f"[{gauge}] {done}/{total} runs, {wins} won")
            wins += (result := next(results)).outcome is Outcome.WON
            show("")
            yield result
