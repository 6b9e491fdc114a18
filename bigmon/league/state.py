"""A League run: choose a rival, shop, line up and fight, up the ladder."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bigmon.league import shop
from bigmon.league.match import Bout, Fighter, Match
from bigmon.league.member import Member, Team
from bigmon.league.rivals import Champion, Rival, make_ladder
from bigmon.league.shop import Deal, Stock, Verb
from bigmon.league.terms import EDITION, LIVES, TIERS, Terms
from bigmon.rules import values
from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused
from cabinet.text import clip, count

_POINTS_A_RIVAL, _POINTS_A_RICHER_ONE, _POINTS_A_LIFE = 100, 25, 30


class Phase(StrEnum):
    PLAYING = "playing"
    CHAMPION = "champion"
    OUT = "out"


class Result(NamedTuple):
    """A match that has been played, with all that it takes to play it again."""

    rival: Rival
    ours: Team
    dice: int
    is_won: bool
    coins: int
    #: The one that a tier's rule has sold.
    sold: Member | None = None


@dataclass
class League:
    """What cannot be done raises `Refused`, and changes nothing."""

    seed: int
    edition: int
    dice: Dice
    ladder: list[list[Rival]]
    stock: Stock
    coins: int
    terms: Terms = field(default_factory=Terms)
    tier: int = 1
    phase: Phase = Phase.PLAYING
    #: In the order that they will fight.
    team: Team = ()
    lives: int = LIVES
    #: How many rivals have been beaten.
    rung: int = 0
    #: Which of this rung's rivals is next.
    chosen: int = 0
    #: How often the shop has been restocked, and a Bigmon healed, since the last match.
    restocks: int = 0
    healings: int = 0
    results: list[Result] = field(default_factory=list)
    #: The player has yet to go on from the last match's result.
    has_news: bool = False

    @classmethod
    def start(cls, seed: int, tier: int = 1, guest: Champion | None = None) -> "League":
        """A `guest` takes the last rival's place."""
        dice_for, terms = dice_by_name(Dice(seed), EDITION), TIERS[tier - 1].terms
        ladder = make_ladder(dice_for, terms, guest)
        league = cls(
            seed, EDITION, dice_for("play"), ladder, Stock(), terms.first_coins, terms, tier
        )
        league._fill_shop()
        return league

    @property
    def rivals(self) -> list[Rival]:
        return self.ladder[min(self.rung, len(self.ladder) - 1)]

    @property
    def rival(self) -> Rival:
        return self.rivals[self.chosen]

    @property
    def star(self) -> Member:
        return max(self.team, key=lambda each: each.wins)

    @property
    def champion(self) -> Champion:
        """The team, as the hall would keep it."""
        name = clip(f"Team {self.star.name}", values.NAME_CELLS)
        return Champion(name, tuple(each.healed() for each in self.team), self.tier)

    @property
    def score(self) -> int:
        richer = sum(each.is_won and each.rival.is_richer for each in self.results)
        lives = self.lives if self.phase is Phase.CHAMPION else 0
        return _POINTS_A_RIVAL * self.rung + _POINTS_A_RICHER_ONE * richer + _POINTS_A_LIFE * lives

    @property
    def healings_left(self) -> int:
        most = self.terms.most_healed
        return len(self.team) if most is None else most - self.healings

    def deals(self) -> list[Deal]:
        """Those that the rules allow, whatever they cost."""
        deals = shop.deals(self.team, self.stock, self.terms)
        return [each for each in deals if each.verb is not Verb.HEAL or self.healings_left]

    def make(self, deal: Deal) -> None:
        if deal not in self.deals():
            raise Refused("That is not on offer.")
        self._pay(deal.price)
        self.team = deal.team
        self.healings += deal.verb is Verb.HEAL
        self.stock = self.stock.without(deal.uses)

    def keep(self, name: str) -> None:
        """Holds what is on sale under that name for later shops, or lets it go."""
        self._pay(0)
        if name not in (each.name for each in self.stock.things):
            raise Refused("Only what is for sale can be kept for later.")
        self.stock = self.stock._replace(kept=self.stock.kept ^ {name})

    def heal_all(self) -> None:
        hurt = [each for each in self.team if each.is_hurt]
        if not hurt:
            raise Refused("Nobody is hurt.")
        if len(hurt) > self.healings_left:
            raise Refused(
                f"The rations allow {count(self.healings_left, 'more healing')} before the match."
            )
        self._pay(sum(shop.healing_price(each, self.terms) for each in hurt))
        self.team = tuple(each.healed() for each in self.team)
        self.healings += len(hurt)

    def restock(self) -> None:
        if not self.team:  # Or every coin could go, with nobody to fight.
            raise Refused("Recruit a Bigmon first.")
        self._pay(self.terms.restock_price)
        self.restocks += 1
        self._fill_shop()

    def choose(self, rival: int) -> None:
        self._pay(0)
        if not 0 <= rival < len(self.rivals):
            raise Refused("There is no such rival.")
        self.chosen = rival

    def scout(self) -> None:
        if self.rival.in_view == len(self.rival.team):
            raise Refused("You have seen their whole team.")
        self._pay(self.terms.scout_price)
        self.rivals[self.chosen] = self.rival._replace(is_scouted=True)

    def line_up(self, order: Sequence[int]) -> None:
        """`order` has the present places, from 0, in their new order."""
        self._pay(0)
        if sorted(order) != list(range(len(self.team))):
            raise Refused(f"Name each of your {count(len(self.team), 'Bigmon')} once.")
        self.team = tuple(self.team[at] for at in order)

    def fight(self) -> list[Bout]:
        self._pay(0)
        if not any(each.life for each in self.team):
            raise Refused("You have nobody to fight with. Recruit a Bigmon in the shop.")
        rival, ours, dice = self.rival, self.team, self.dice.state
        match = Match(ours, rival.team, self.terms.traits)
        bouts = list(match.play(self.dice))
        self.rivals[self.chosen] = rival._replace(is_scouted=True)
        self.team = tuple(_recovered(each, match.is_won) for each in match.teams[0])
        purse = (
            rival.purse if match.is_won else self.rivals[0].purse * self.terms.consolation // 100
        )
        sold = self._climb(match) if match.is_won else None
        self.lives -= not match.is_won
        self.phase = self.phase if self.lives else Phase.OUT
        coins = purse + match.coins + (shop.resale(sold, self.terms) if sold else 0)
        self.results.append(Result(rival, ours, dice, match.is_won, coins, sold))
        self.coins += coins
        self.restocks, self.healings, self.has_news = 0, 0, True
        self._fill_shop()
        return bouts

    def go_on(self) -> None:
        self.has_news = False

    def replay(self, result: Result) -> list[Bout]:
        return list(
            Match(result.ours, result.rival.team, self.terms.traits).play(Dice(result.dice))
        )

    def _climb(self, match: Match) -> Member | None:
        self.rung, self.chosen = self.rung + 1, 0
        fallen = [at for at, each in enumerate(match.teams[0]) if not each.life]
        if self.rung == len(self.ladder):
            self.phase = Phase.CHAMPION
            return None
        self.rivals[:] = [each.facing(self.team) for each in self.rivals]
        if fallen and self.terms.first_fallen_leaves:
            team = list(self.team)
            sold, self.team = team.pop(fallen[0]), tuple(team)
            return sold
        return None

    def _fill_shop(self) -> None:
        visit = f"shop {self.rung} {self.lives} {self.restocks}"
        dice = dice_by_name(Dice(self.seed), EDITION)(visit)
        is_first = not (self.rung or self.results)
        self.stock = self.stock.replaced_by(
            shop.new_stock(dice, self.terms, self.rung, is_first=is_first)
        )

    def _pay(self, price: int) -> None:
        if self.phase is not Phase.PLAYING:
            raise Refused("The run is over.")
        if price > self.coins:
            raise Refused(f"That costs {count(price, 'coin')}, and you have {self.coins}.")
        self.coins -= price


def _recovered(fighter: Fighter, is_won: bool) -> Member:
    """After a loss all are nursed. After a win the fallen get up, and the unneeded have rested."""
    member = fighter.now()
    if not is_won or (member.life and not (fighter.wins or fighter.losses)):
        return member.healed()
    return member._replace(life=max(member.life, member.fifth, 1))
