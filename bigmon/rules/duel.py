"""The rounds of a fight."""

from collections.abc import Iterator

from bigmon.rules.blows import Kind, roll_blow
from bigmon.rules.events import (
    Attacked,
    Backfired,
    Ended,
    Event,
    Idled,
    Opened,
    SureHit,
    Transformed,
)
from bigmon.rules.monster import Bigmon, Form
from cabinet.dice import Dice

TRANSFORM_CHANCE = 0.3


def is_stalemate(first: Bigmon, second: Bigmon) -> bool:
    """Whether a round that starts like this is a draw: an attack under 2 can hurt nobody."""
    return not any(
        each.current_attack >= 2 or (each.may_transform and each.super_attack >= 2)
        for each in (first, second)
    )


class Duel:
    def __init__(self, fighters: tuple[Bigmon, Bigmon], dice: Dice) -> None:
        self._fighters, self._dice = fighters, dice
        self._round = 0

    def play(self) -> Iterator[Event]:
        opener = self._dice.roll(0, 1)
        yield Opened(*self._moment(), opener)
        while not self._one_is_dead() and not is_stalemate(*self._fighters):
            yield from self._play_round((opener, 1 - opener))
        for fighter in self._fighters:
            fighter.revert()
        winner = int(self._fighters[0].is_dead) if self._one_is_dead() else None
        if winner is not None:
            self._fighters[winner].wins += 1
            self._fighters[1 - winner].losses += 1
        yield Ended(*self._moment(), winner)

    def _play_round(self, order: tuple[int, int]) -> Iterator[Event]:
        self._round += 1
        for side in order:
            fighter = self._fighters[side]
            if fighter.may_transform and self._dice.chance(TRANSFORM_CHANCE):
                regained = fighter.transform()
                yield Transformed(*self._moment(), side, fighter.name, regained)
        for side in order:
            if not self._one_is_dead():
                yield self._attack(side)

    def _attack(self, side: int) -> Event:
        attacker, defender = self._fighters[side], self._fighters[1 - side]
        kind, damage, attack_roll, defense_roll = roll_blow(attacker, defender, self._dice)
        (attacker if kind is Kind.BACKFIRE else defender).lose_life(damage)
        match kind:
            case Kind.IDLE:
                return Idled(*self._moment(), side)
            case Kind.BACKFIRE:
                return Backfired(*self._moment(), side, damage)
            case Kind.SURE:
                return SureHit(*self._moment(), side, damage)
            case Kind.ROLLED:
                return Attacked(*self._moment(), side, attack_roll, defense_roll, damage)

    def _one_is_dead(self) -> bool:
        return self._fighters[0].is_dead or self._fighters[1].is_dead

    def _moment(self) -> tuple[int, tuple[Form, Form]]:
        return self._round, (self._fighters[0].form(), self._fighters[1].form())
