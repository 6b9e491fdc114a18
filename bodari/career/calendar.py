"""The year of a season, which runs from November to October, and when its events come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bodari.career.effects import Choice, Words
from cabinet.dice import Dice

SLICES, _SLICES_A_MONTH, _FIRST_MONTH = 48, 4, 11
#: Each quarter of a year has one event, and one job.
QUARTER = SLICES // 4


def date(turn: int) -> tuple[int, int]:
    """The day and the month on which a turn begins. The contest is on the last of October."""
    if turn >= SLICES:
        return 31, 10
    months, weeks = divmod(turn, _SLICES_A_MONTH)
    return 1 + 7 * weeks, (_FIRST_MONTH + months - 1) % 12 + 1


@dataclass(frozen=True)
class Happening:
    text: Words
    choices: tuple[Choice, ...]
    key: str = ""
    #: The month that it belongs in, if any, and the week of that month.
    month: int = 0
    week: int = 2
    #: The first and the last season in which it can come.
    seasons: tuple[int, int] = (1, 4)
    #: If it is one build's own.
    build: str = ""
    #: If it only follows from a choice: the fewest slices between the two.
    after: int = 0

    @property
    def turn(self) -> int | None:
        months = (self.month - _FIRST_MONTH) % 12
        return months * _SLICES_A_MONTH + self.week - 1 if self.month else None

    def fits(self, stage: int, quarter: int) -> bool:
        first, last = self.seasons
        return first <= stage + 1 <= last and (self.turn is None or self.turn // QUARTER == quarter)


class Due(NamedTuple):
    stage: int
    turn: int
    happening: Happening


def draw_calendar(
    happenings: Sequence[Happening], build: str, stages: int, dice: Dice
) -> list[Due]:
    """A career's first quarter is left in peace, and its build's event opens the second year."""
    deck = dice.shuffled(each for each in happenings if not (each.after or each.build))
    own, calendar = [each for each in happenings if each.build == build], []
    for stage, quarter in (divmod(n, 4) for n in range(1, 4 * stages)):
        any_turn = quarter * QUARTER + dice.roll(2, QUARTER - 4)
        fitting = own if (stage, quarter) == (1, 0) else []
        for drawn in (fitting or [each for each in deck if each.fits(stage, quarter)])[:1]:
            deck = [each for each in deck if each is not drawn]
            calendar.append(Due(stage, drawn.turn or any_turn, drawn))
    return calendar


def add_sequel(calendar: list[Due], sequel: Happening, stage: int, turn: int) -> None:
    """It takes the place of the first event that it can, so a career never grows longer."""
    earliest = stage * SLICES + turn + sequel.after
    for at, due in enumerate(calendar):
        is_free = not (due.happening.after or due.happening.build)
        if (
            is_free
            and due.stage * SLICES + due.turn >= earliest
            and sequel.fits(due.stage, due.turn // QUARTER)
        ):
            calendar[at] = Due(due.stage, sequel.turn or due.turn, sequel)
            return
