"""A League run: a draft, and then bouts and rewards up the ladder."""

from dataclasses import dataclass, field
from enum import StrEnum

from bigmon.league.rewards import HEALING, RECRUIT, TRAINING, TREATMENTS
from bigmon.league.rivals import BUILDS, Rival, make_ladder
from bigmon.league.worth import LEAST_PRICE, price
from bigmon.rules import Bigmon, FightMenu
from bigmon.rules.events import Event
from cabinet.dice import Dice
from cabinet.errors import Refused

TEAM = 3
BUDGET = 100
#: One star and two stand-ins would beat every other team.
DEAREST = 40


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
        dice = Dice(seed)
        ladder = make_ladder(dice)
        fighters = [
            build.make(dice, dice.roll(70, 120)) for build in dice.shuffled(BUILDS.values())
        ]
        # Some are bargains, and all are cheaper than one made to order.
        offers = [
            Offer(
                each,
                min(DEAREST, max(LEAST_PRICE, price(each) * dice.roll(68, 95) // 100)),
                is_listed=True,
            )
            for each in fighters
        ]
        return cls(seed, dice, ladder, offers)

    @property
    def rival(self) -> Rival:
        return self.ladder[min(self.rung, len(self.ladder) - 1)]

    @property
    def coins(self) -> int:
        return BUDGET - sum(pick.price for pick in self.picks)

    @property
    def most_to_spend(self) -> int:
        """On the next pick, leaving enough to fill the team."""
        return min(DEAREST, self.coins - LEAST_PRICE * (TEAM - len(self.picks) - 1))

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
            treatment = TREATMENTS[reward]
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
        dice = self.dice
        self.recruit = dice.pick([*BUILDS.values()]).make(dice, dice.roll(55, 95) + 6 * self.rung)
        self.rewards = [dice.pick([*HEALING]), dice.pick([*TRAINING]), RECRUIT]
        self.phase = Phase.REWARD

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise Refused("That cannot be done now.")
