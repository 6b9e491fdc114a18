"""The hall of champions: the player's own, which are in the scores, and those of friends."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any

from bigmon.league.member import check
from bigmon.league.rivals import Champion
from bigmon.league.traits import TRAITS
from bigmon.run import GAME
from cabinet.errors import Refused, checking_data
from cabinet.plaindata import from_data, to_data
from cabinet.storage import scores
from cabinet.storage.store import Store

_MOST_OF_A_TABLE = 100


class Hall:
    def __init__(self, store: Store) -> None:
        self._database, self._guests = store.database, store.document("hall of champions")

    def own(self) -> list[Champion]:
        """The highest tier first, and in each the best score."""
        best = [
            score
            for table in scores.boards(self._database, GAME)
            for score in scores.best(self._database, GAME, table, _MOST_OF_A_TABLE)
        ]
        found = _readable(score.facts.get("champion") for score in best)
        return sorted(found, key=lambda each: -each.tier)

    def guests(self) -> list[Champion]:
        return _readable(self._stored().values())

    def is_open(self, tier: int) -> bool:
        return tier == 1 or any(each.tier >= tier - 1 for each in self.own())

    def add(self, guest: Champion) -> None:
        self._change(lambda stored: stored | {_key(guest): to_data(guest)})

    def remove(self, guest: Champion) -> None:
        self._change(
            lambda stored: {
                key: each for key, each in stored.items() if _readable([each]) != [guest]
            }
        )

    def _stored(self) -> dict[str, Any]:
        with suppress(Refused), checking_data():
            return {**(self._guests.load() or {})}
        self._guests.keep_a_copy()
        return {}

    def _change(self, changed: Callable[[dict[str, Any]], object]) -> None:
        while not self._guests.keep(changed(self._stored())):
            pass  # Another window has changed it meanwhile.


def _key(guest: Champion) -> str:
    """A team that is imported twice is there once."""
    return sha256(repr(to_data(guest)).encode()).hexdigest()[:16]


def _readable(stored: Iterable[object]) -> list[Champion]:
    champions = []
    for data in stored:
        with suppress(Refused):
            champion = from_data(Champion, data)
            check(champion.team, TRAITS)
            champions += [champion] if champion.team else []
    return champions
