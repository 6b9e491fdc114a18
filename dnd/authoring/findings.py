"""What a playtest found, for an author to read."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

from cabinet.style import ALARM, BOLD, MUTED, TITLE, Span, Text
from cabinet.text import count
from cabinet.ui.table import table
from dnd.bots.trial import Result
from dnd.rules import Campaign, Outcome
from dnd.rules.terrain import Cell


class Findings:
    def __init__(self, campaign: Campaign, results: Sequence[Result]) -> None:
        self._campaign, self._results = campaign, results
        self._numbers = range(results[0].order.level, len(campaign.levels) + 1)
        self._groups: dict[tuple[str, str], list[Result]] = {}
        for result in results:
            self._groups.setdefault((result.order.hero, result.order.bot), []).append(result)

    def to_json(self) -> dict[str, Any]:
        return {
            "campaign": self._campaign.name,
            "results": [self._overall(*group) for group in self._groups],
            "levels": [
                {
                    "level": number,
                    "name": self._name(number),
                    "results": [self._on_level(number, *group) for group in self._groups],
                    "deaths": [
                        {"column": x + 1, "row": y + 1, "count": deaths}
                        for (x, y), deaths in self._deaths(number).items()
                    ],
                }
                for number in self._numbers
            ],
        }

    def lines(self) -> list[Text]:
        """Each level, and then the whole."""
        lines = [line for number in self._numbers for line in (*self.level_lines(number), "")]
        rows = [
            (row["hero"], row["bot"], _share(row["wins"], row["runs"]), str(row["stuck"]))
            for row in (self._overall(*group) for group in self._groups)
        ]
        runs = count(max(map(len, self._groups.values())), "run")
        runs = f"up to {runs}" if len(set(map(len, self._groups.values()))) > 1 else runs
        heading = TITLE(f"{self._campaign.name} as a whole, {runs} for each hero and bot")
        return [*lines, heading, *table(("Hero", "Bot", "Wins", "Stuck"), rows)]

    def level_lines(self, number: int, cells: int = 1000) -> list[Text]:
        level = self._campaign.levels[number - 1]
        rows = [_level_row(self._on_level(number, *group)) for group in self._groups]
        headings = ("Hero", "Bot", "Runs", "Wins", "Turns", "Health", "Lowest", "Killed by")
        lines = [TITLE(f"Level {number}: {self._name(number)}"), *table(headings, rows, cells)]
        if deaths := self._deaths(number):
            lines += ("", [BOLD("Where heroes die"), MUTED(" (how many; X is ten or more)")])
            lines += (_with_deaths(row, y, deaths) for y, row in enumerate(level.rows))
        return lines

    def _name(self, number: int) -> str:
        return (
            f"floor {number}"
            if self._campaign.generated
            else self._campaign.levels[number - 1].name
        )

    def _overall(self, hero: str, bot: str) -> dict[str, Any]:
        results = self._groups[hero, bot]
        outcomes = Counter(result.outcome for result in results)
        return {
            "hero": hero,
            "bot": bot,
            "runs": len(results),
            "wins": outcomes[Outcome.WON],
            "stuck": outcomes[Outcome.PLAYING],
            "turns": sum(result.turns for result in results),
            "waits": sum(result.waits for result in results),
        }

    def _on_level(self, number: int, hero: str, bot: str) -> dict[str, Any]:
        """Of the runs that came this far; turns and health are the medians of those that won it."""
        came = [result for result in self._groups[hero, bot] if result.last_level >= number]
        at = number - self._numbers.start
        came = [each for each in came if at not in each.skipped]
        won = [result.stages for result in came if len(result.stages) > at]
        lost = [result for result in came if len(result.stages) == at]
        turns = [stages[at].turn - (stages[at - 1].turn if at else 0) for stages in won]
        healths = [result.healths.get(number, (1, 1)) for result in came if len(result.stages) > at]
        return {
            "hero": hero,
            "bot": bot,
            "runs": len(came),
            "wins": len(won),
            "stuck": sum(result.outcome is Outcome.PLAYING for result in lost),
            "turns": round(median(turns)) if won else None,
            "health": round(median(left for left, _ in healths), 2) if won else None,
            "lowest_health": round(median(least for _, least in healths), 2) if won else None,
            "killers": dict(Counter(each.killer for each in lost if each.killer).most_common()),
        }

    def _deaths(self, number: int) -> Counter[Cell]:
        if self._campaign.generated:  # Each run had another map.
            return Counter()
        dead = (result for result in self._results if result.outcome is Outcome.DEAD)
        return Counter(result.cell for result in dead if result.last_level == number)


def fate(result: Result, campaign: Campaign) -> str:
    """Of one run."""
    hero, bot, seed, _ = result.order
    where = f"on {'floor' if campaign.generated else 'level'} {result.last_level}"
    end = {Outcome.WON: "won", Outcome.PLAYING: f"stuck {where}"}.get(
        result.outcome, f"killed {where} by {result.killer}"
    )
    return f"Seed {seed}, {bot} {hero}: {end}, after {count(result.turns, 'turn')}"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def _level_row(found: dict[str, Any]) -> list[str]:
    fates = [f"{name} ({times})" for name, times in found["killers"].items()][:3]
    if found["stuck"]:
        fates.append(f"stuck ({found['stuck']})")
    usual = ["-"] * 3
    if found["wins"]:
        usual = [str(found["turns"]), f"{found['health']:.0%}", f"{found['lowest_health']:.0%}"]
    wins = _share(found["wins"], found["runs"])
    return [found["hero"], found["bot"], str(found["runs"]), wins, *usual, ", ".join(fates)]


def _with_deaths(row: str, y: int, deaths: Counter[Cell]) -> list[str | Span]:
    return [
        ALARM("X" if deaths[x, y] > 9 else str(deaths[x, y])) if (x, y) in deaths else tile
        for x, tile in enumerate(row)
    ]
