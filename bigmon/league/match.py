"""A match: two lines of Bigmons, whose fronts fight until one line is gone. The winner stays on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from bigmon.league.member import Figures, Member, Team
from bigmon.league.trait import If, Trait, Trick, When, Whom
from bigmon.rules import Bigmon, values
from bigmon.rules.duel import Duel
from bigmon.rules.events import Event
from cabinet.dice import Dice
from cabinet.text import clip

#: The attack and defense that a kind gains against the one that it beats.
EDGE = 3
#: The defense that each win costs for the rest of the match. Or one star would be the whole team.
TIRING = 2
#: With less, a bout could be a draw.
LEAST_ATTACK = 2


class Change(NamedTuple):
    """What a trait, or a kind, has done to a Bigmon."""

    side: int
    owner: Member
    #: None for the edge of its kind.
    trait: Trait | None
    target: Member
    attack: int = 0
    defense: int = 0
    bonus: float = 0.0
    life: int = 0
    max_life: int = 0
    coins: int = 0


@dataclass(slots=True, eq=False)
class Fighter:
    member: Member
    side: int
    #: Each with 1, or 2 if it is doubled.
    traits: list[tuple[Trait, int]]
    max_life: int
    life: int
    #: With what traits have added for the rest of the match, and so perhaps out of range.
    attack: int
    defense: int
    bonus: float
    wins: int = 0
    losses: int = 0
    spent: tuple[Trait, ...] = ()
    #: The changes to its attack and defense that last for the match.
    carried: tuple[Change, ...] = ()

    def figures(self) -> Figures:
        defense = min(values.MAX_SKILL, self.defense) - TIRING * self.wins
        return _in_range(self.max_life, self.life, self.attack, defense, self.bonus)

    def has(self, trick: Trick) -> int:
        return sum(times for trait, times in self.traits if trait.trick is trick)

    def now(self) -> Member:
        """Without what lasts only for the match."""
        return self.member._replace(
            max_life=self.max_life,
            life=self.life,
            wins=min(values.MAX_RECORD, self.member.wins + self.wins),
            losses=min(values.MAX_RECORD, self.member.losses + self.losses),
        )


class Bout(NamedTuple):
    #: Who was still in each line before it, from the front.
    lines: tuple[Team, Team]
    before: list[Change]
    #: The two as they stepped in, with all that their traits and kinds gave them.
    fighters: tuple[Bigmon, Bigmon]
    events: list[Event]
    after: list[Change]
    #: The defense that each had lost by tiring.
    tiredness: tuple[int, int]
    #: What earlier bouts have left on the two, summed for each trait.
    carried: list[Change]


#: Fights a bout, and gives the life that each has left.
Fight: TypeAlias = Callable[[Figures, Figures], tuple[int, int]]


@dataclass
class _Moment:
    """The two at the front, and how they stood before any trait acted."""

    pair: tuple[Fighter, Fighter]
    seen: tuple[Figures, Figures]
    changes: list[Change] = field(default_factory=list)


class Match:
    """Side 0 is the player's."""

    def __init__(self, ours: Team, theirs: Team, traits: Mapping[str, Trait]) -> None:
        def fighter(member: Member, side: int) -> Fighter:
            held = [(traits[key], member.traits.count(key)) for key in dict.fromkeys(member.traits)]
            return Fighter(member, side, held, *member.figures)

        self.teams = [[fighter(each, 0) for each in ours], [fighter(each, 1) for each in theirs]]
        self.lines = [[each for each in team if each.life] for team in self.teams]
        self.bouts = 0
        #: What the player's traits have earned.
        self.coins = 0
        self._silenced: list[Fighter] = []

    @property
    def is_over(self) -> bool:
        return not (self.lines[0] and self.lines[1])

    @property
    def is_won(self) -> bool:
        return not self.lines[1]

    def play(self, dice: Dice) -> Iterator[Bout]:
        """Each bout is the classic fight."""
        while not self.is_over:
            ours, theirs = (tuple(each.now() for each in line) for line in self.lines)
            tiredness = TIRING * self.lines[0][0].wins, TIRING * self.lines[1][0].wins
            carried = [each for line in self.lines for each in _summed(line[0].carried)]
            figures, before = self.begin_bout()
            name, foe = ours[0].name, theirs[0].name
            foe = clip(f"Their {foe}", values.NAME_CELLS) if foe == name else foe
            first, second = _bigmon(name, figures[0]), _bigmon(foe, figures[1])
            fighters = first.copy(), second.copy()
            events = list(Duel((first, second), dice).play())
            after = self.end_bout(first.life, second.life)
            yield Bout((ours, theirs), before, fighters, events, after, tiredness, carried)

    def settle(self, fight: Fight) -> "Match":
        """Plays it to its end, with `fight` standing in for the dice."""
        while not self.is_over:
            self.end_bout(*fight(*self.begin_bout()[0]))
        return self

    def begin_bout(self) -> tuple[tuple[Figures, Figures], list[Change]]:
        moment = self._moment()
        pair = moment.pair
        lasting = [(each.attack, each.defense, each.bonus) for each in pair]
        self._silenced = [pair[1 - each.side] for each in pair if each.has(Trick.SILENCE)]
        for each in pair:
            self._act(moment, each, When.ENTRY)
        if moment.changes:
            moment.seen = pair[0].figures(), pair[1].figures()
        for each in pair:
            self._act(moment, each, When.BOUT)
            for behind in self.lines[each.side][1:2]:
                self._act(moment, behind, When.BOUT_AHEAD)
        self._give_edge(moment)
        figures = pair[0].figures(), pair[1].figures()
        for each, kept in zip(pair, lasting, strict=True):
            each.attack, each.defense, each.bonus = kept
        return figures, moment.changes

    def end_bout(self, our_life: int, their_life: int) -> list[Change]:
        self.lines[0][0].life, self.lines[1][0].life = our_life, their_life
        moment = self._moment()
        winner, loser = moment.pair if our_life else moment.pair[::-1]
        self.bouts += 1
        winner.wins += 1
        loser.losses += 1
        self._act(moment, loser, When.FALL)
        self.lines[loser.side].remove(loser)
        if loser.life:  # It has risen.
            self.lines[loser.side].append(loser)
        for behind in self.lines[winner.side][1:2]:
            self._act(moment, behind, When.WIN_AHEAD)
        self._act(moment, winner, When.WIN)
        return moment.changes

    def _moment(self) -> _Moment:
        ours, theirs = self.lines[0][0], self.lines[1][0]
        return _Moment((ours, theirs), (ours.figures(), theirs.figures()))

    def _give_edge(self, moment: _Moment) -> None:
        tricks = [change.trait.trick for change in moment.changes if change.trait]
        for each, foe in (moment.pair, moment.pair[::-1]):
            if each.member.kind.beats(foe.member.kind):
                ahead = foe if Trick.REVERSE_RING in tricks else each
                ahead.attack += EDGE
                ahead.defense += EDGE
                moment.changes.append(
                    Change(ahead.side, ahead.member, None, ahead.member, EDGE, EDGE)
                )

    def _act(self, moment: _Moment, owner: Fighter, when: When) -> None:
        for trait, strength in owner.traits:
            if trait.when is not when or owner in self._silenced or trait in owner.spent:
                continue
            times = self._times(moment, owner.side, trait)
            if times and (target := self._target(moment, owner.side, trait.whom)):
                owner.spent += (trait,) * trait.is_once
                self._apply(moment, owner, trait, target, times * (strength + self._echoes(owner)))

    def _echoes(self, owner: Fighter) -> int:
        line = self.lines[owner.side]
        return sum(each.has(Trick.ECHO) for each in line[line.index(owner) + 1 :][:1])

    def _target(self, moment: _Moment, side: int, whom: Whom) -> Fighter | None:
        if whom is Whom.NEXT:
            return next((each for each in self.lines[side] if each is not moment.pair[side]), None)
        return moment.pair[side if whom is Whom.OURS else 1 - side]

    def _times(self, moment: _Moment, side: int, trait: Trait) -> int:
        ours, foe = moment.pair[side], moment.pair[1 - side]
        own, theirs = moment.seen[side], moment.seen[1 - side]
        match trait.condition:
            case If.ALWAYS:
                return 1
            case If.FOE_HAS_MORE_LIFE:
                return theirs.life > own.life
            case If.FOE_HAS_LESS_LIFE:
                return theirs.life < own.life
            case If.FOE_IS_UNHURT:
                return theirs.life == theirs.max_life
            case If.FOE_HAS_WON:
                return foe.wins > 0
            case If.FOE_ATTACK_AT_LEAST:
                return theirs.attack >= trait.figure
            case If.FOE_DEFENSE_AT_LEAST:
                return theirs.defense >= trait.figure
            case If.FOE_IS_KIN:
                return ours.member.kind is foe.member.kind
            case If.FOE_IS_PREY:
                return ours.member.kind.beats(foe.member.kind)
            case If.FIRST_BOUT:
                return self.bouts == 0
            case If.HALF_LIFE:
                return 2 * own.life <= own.max_life
            case If.FOR_EACH_FALL:
                return sum(each.losses or not each.life for each in self.teams[side])
            case If.FOR_EACH_KIN:
                return sum(each.member.kind is ours.member.kind for each in self.lines[side]) - 1

    def _apply(
        self, moment: _Moment, owner: Fighter, trait: Trait, target: Fighter, times: int
    ) -> None:
        own, theirs = moment.seen[owner.side], moment.seen[1 - owner.side]
        attack, defense, bonus = trait.attack * times, trait.defense * times, trait.bonus * times
        if trait.trick is Trick.COPY:
            attack += max(0, theirs.attack - own.attack)
        if trait.is_for_good:
            target.member = target.member.grown(0, attack, defense)
        target.attack += attack
        target.defense += defense
        target.bonus += bonus
        life = grown = 0
        if trait.life or trait.drain or trait.growth:
            grown = min(trait.growth * times, values.MAX_LIFE - target.max_life)
            share = (target.max_life * trait.life + theirs.max_life * trait.drain) * times / 100
            target.max_life += grown
            life = max(1, min(target.max_life, target.life + grown + int(share))) - target.life
            target.life += life
        if owner.side == 0:
            self.coins += trait.coins * times
        figures = attack, defense, bonus, life, grown, trait.coins * times
        moment.changes.append(Change(owner.side, owner.member, trait, target.member, *figures))
        if trait.when in (When.WIN, When.FALL) and (attack or defense) and not trait.is_for_good:
            target.carried += (moment.changes[-1],)


def _summed(changes: tuple[Change, ...]) -> list[Change]:
    sums: dict[object, Change] = {}
    for each in changes:
        key = each.owner, each.trait
        so_far = sums.get(key, each._replace(attack=0, defense=0))
        sums[key] = so_far._replace(
            attack=so_far.attack + each.attack, defense=so_far.defense + each.defense
        )
    return list(sums.values())


@lru_cache(maxsize=1 << 14)
def _in_range(max_life: int, life: int, attack: int, defense: int, bonus: float) -> Figures:
    attack = max(LEAST_ATTACK, min(values.MAX_SKILL, attack))
    defense = max(0, defense)
    return Figures(max_life, life, attack, defense, min(values.MAX_BONUS, round(bonus, 6)))


def _bigmon(name: str, figures: Figures) -> Bigmon:
    bigmon = Bigmon(name, figures.max_life, figures.attack, figures.defense, figures.bonus)
    bigmon.life = figures.life
    return bigmon
