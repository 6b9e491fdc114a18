"""The odds of the fights that are on offer, worked out between keys."""

from collections.abc import Iterable

from bigmon import words
from bigmon.odds.forecast import Forecast, Odds
from bigmon.rules import Bigmon
from cabinet.jobs import Job

Pair = tuple[Bigmon, Bigmon]


class OddsBook:
    """For Bigmons that do not change while it is in use."""

    def __init__(self) -> None:
        self._jobs: dict[Pair, Job[Odds]] = {}

    def work_on(self, pairs: Iterable[Pair]) -> bool:
        """One slice, on the first that is not known. Returns whether there was one."""
        for pair in pairs:
            if pair not in self._jobs:
                self._jobs[pair] = Job(Forecast(*pair).before())
            if self._jobs[pair].result is None:
                self._jobs[pair].advance()
                return True
        return False

    def shown(self, pair: Pair, *, wait: bool = False) -> str:
        """The first one's chance, or dots until it is known."""
        while wait and self.work_on([pair]):
            pass
        if (odds := self._jobs[pair].result if pair in self._jobs else None) is None:
            return "..."
        return "draw" if odds.draw else words.percent(odds.first, exact=odds.exact)
