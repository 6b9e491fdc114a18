"""A League run: a draft, and then bouts and rewards up the ladder."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bigmon.league.rewards import RECRUIT, TREATMENTS, Treatment
from bigmon.league.rivals import BUILDS, Build, Rival, make_ladder
from bigmon.league.worth import LEAST_PRICE, price
from bigmon.rules import Bigmon, FightMenu
from bigmon.rules.events import Event
from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused

#: Raise it with any change to what a seed generates: the rivals, the builds, the terms or prices.
EDITION = 1
TEAM = 3


class Terms(NamedTuple):
    """What a run still draws on after its start. It keeps those that it began with."""

    budget: int
    #: The most for one Bigmon. One star and two stand-ins would beat every other team.
    dearest: int
    recruit_worth: tuple[int, int]
    recruit_worth_per_rung: int
    builds: tuple[Build, ...]
    treatments: dict[str, Treatment]


TERMS = Terms(100, 40, (55, 95), 6, tuple(BUILDS.values()), TREATMENTS)


class Phase(StrEnum):
    DRAFT = "draft"
    BOUT = "bout"
    REWARD = "reward"
    CHAMPION = "champion"
    OUT = "out"


@dataclass
class Offer:
    bigmon: Bigmon
    price: int
    #: From the list, and not made to order.
    is_listed: bool = False


@dataclass
class League:
    """What cannot be done raises `Refused`, and changes nothing."""

    seed: int
    edition: int
    terms: Terms
    dice: Dice
    ladder: list[Rival]
    offers: list[Offer]
    phase: Phase = Phase.DRAFT
    #: What has been bought in the draft, until it is over.
    picks: list[Offer] = field(default_factory=list)
    team: list[Bigmon] = field(default_factory=list)
    #: How many rivals have been beaten.
    rung: int = 0
    rewards: list[str] = field(default_factory=list)
    recruit: Bigmon | None = None

    @classmethod
    def start(cls, seed: int) -> "League":
        dice_for = dice_by_name(Dice(seed), EDITION)
        ladder, dice = make_ladder(dice_for), dice_for("draft")
        fighters = [build.make(dice, dice.roll(70, 120)) for build in dice.shuffled(TERMS.builds)]
        # Some are bargains, and all are cheaper than one made to order.
        prices = [max(LEAST_PRICE, price(each) * dice.roll(68, 95) // 100) for each in fighters]
        offers = [
            Offer(fighter, min(TERMS.dearest, asked), is_listed=True)
            for fighter, asked in zip(fighters, prices, strict=True)
        ]
        return cls(seed, EDITION, TERMS, dice_for("play"), ladder, offers)

    @property
    def rival(self) -> Rival:
        return self.ladder[min(self.rung, len(self.ladder) - 1)]

    @property
    def coins(self) -> int:
        return self.terms.budget - sum(pick.price for pick in self.picks)

    @property
    def most_to_spend(self) -> int:
        """On the next pick, leaving enough to fill the team."""
        return min(self.terms.dearest, self.coins - LEAST_PRICE * (TEAM - len(self.picks) - 1))

    @property
    def score(self) -> int:
        """100 a rival, and for a champion the percentage of the team's life that is left."""
        if self.phase is not Phase.CHAMPION:
            return 100 * self.rung
        left = sum(each.life for each in self.team) / sum(each.max_life for each in self.team)
        return 100 * self.rung + round(100 * left)

    def buy(self, offer: Offer) -> None:
        self._expect(Phase.DRAFT)
        if offer.price > self.most_to_spend:
            raise Refused(
                f"That costs {offer.price:,} coins, and you can spend {self.most_to_spend}."
            )
        self.picks.append(offer)
        self.offers = [each for each in self.offers if each is not offer]
        if len(self.picks) == TEAM:
            self.team, self.phase = [pick.bigmon for pick in self.picks], Phase.BOUT
            self.picks, self.offers = [], []

    def design(self, bigmon: Bigmon) -> None:
        self.buy(Offer(bigmon, price(bigmon)))

    def take_back(self) -> None:
        self._expect(Phase.DRAFT)
        if not self.picks:
            raise Refused("You have not picked anyone yet.")
        if (pick := self.picks.pop()).is_listed:
            self.offers.append(pick)

    def bout(self, ours: int, theirs: int) -> list[Event]:
        """The classic fight. A match goes on until one whole team is down."""
        self._expect(Phase.BOUT)
        ring = FightMenu(self.dice)
        events = ring.fight(ring.create(self.team[ours]), ring.create(self.rival.team[theirs]))
        if all(each.is_dead for each in self.team):
            self.phase = Phase.OUT
        elif all(each.is_dead for each in self.rival.team):
            self._win_match()
        return events

    def take(self, reward: str, member: int = 0) -> None:
        self._expect(Phase.REWARD)
        if reward not in self.rewards:
            raise Refused("That reward is not on offer.")
        self.team = self.team_after(reward, member)
        self.phase, self.rewards, self.recruit = Phase.BOUT, [], None

    def team_after(self, reward: str, member: int) -> list[Bigmon]:
        """What a reward would make of the team."""
        team = [each.copy() for each in self.team]
        if reward == RECRUIT and self.recruit:
            team[member] = self.recruit
        else:
            treatment = self.terms.treatments[reward]
            for each in team if treatment.for_all else [team[member]]:
                treatment.apply(each)
        return team

    def _win_match(self) -> None:
        self.rung += 1
        if self.rung == len(self.ladder):
            self.phase = Phase.CHAMPION
            return
        for each in self.team:
            each.life = max(each.life, each.fifth, 1)
        dice, terms = self.dice, self.terms
        build, more = dice.pick(terms.builds), terms.recruit_worth_per_rung * self.rung
        self.recruit = build.make(dice, dice.roll(*terms.recruit_worth) + more)
        training = [key for key, each in terms.treatments.items() if each.is_training]
        healing = [key for key in terms.treatments if key not in training]
        self.rewards = [dice.pick(healing), dice.pick(training), RECRUIT]
        self.phase = Phase.REWARD

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise Refused("That cannot be done now.")
