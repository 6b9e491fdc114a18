"""Bots that play the League, to measure whether its choices matter. They see what a player does."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from heapq import nlargest
from itertools import permutations
from math import tanh
from statistics import fmean
from typing import TypeVar

from bigmon.league.known import Known, Seen, as_known
from bigmon.league.member import Kind, Member, Team
from bigmon.league.orders import lead
from bigmon.league.shop import Deal, Verb
from bigmon.league.state import League, Phase
from bigmon.league.worth import might, team_might, worth
from cabinet.dice import Dice

T = TypeVar("T")
#: Teams that the rival might have.
Foes = tuple[Team, ...]

_LUCKS = (1.0, 0.8, 1.25, 0.92, 1.08, 0.65, 1.5, 1.0)
#: In coins: what the thinking bot would give for a sure win over a sure loss.
_A_WIN = 300
#: In coins, when it weighs a richer rival: a life, and its last one.
_A_LIFE, _THE_LAST = 60, 900
#: In coins: what one of worth is to it, and one of might left after a match.
_LASTING, _LEFT = 1.0, 0.15


class RandomBot:
    def __init__(self, seed: int = 0) -> None:
        self.dice = Dice(~seed)

    def play_match(self, league: League) -> None:
        league.go_on()
        league.choose(self.rival(as_known(league)))
        if self.scouts(as_known(league)):
            league.scout()
        while True:
            if deal := self.deal(known := as_known(league)):
                league.make(deal)
            elif known.coins >= known.terms.restock_price and self.restocks(known):
                league.restock()
            else:
                break
        league.line_up(self.order(known))
        league.fight()

    def rival(self, known: Known) -> int:
        return self.dice.roll(0, len(known.rivals) - 1)

    def scouts(self, known: Known) -> bool:
        return False

    def deal(self, known: Known) -> Deal | None:
        """Any that it can pay for, until it can pay for none. It never just sells."""
        deals = [each for each in known.deals if 0 < each.price <= known.coins]
        return self.dice.pick(deals) if deals else None

    def restocks(self, known: Known) -> bool:
        return False

    def order(self, known: Known) -> Sequence[int]:
        return self.dice.shuffled(range(len(known.team)))


class ThinkingBot(RandomBot):
    """It imagines what the rival hides, and tries each deal and each order against that."""

    def rival(self, known: Known) -> int:
        if len(known.rivals) == 1 or not known.team:
            return 0
        # Coins will become might, so it pictures its team healed, and luckier by the rest.
        team, traits = tuple(each.healed() for each in known.team), known.terms.traits
        boost = (team_might(team, traits) + 0.5 * known.coins) / team_might(team, traits)

        def promise(at: int) -> float:
            rival = known.rivals[at]
            chance = partial(_chance, known=known, rival=rival, boost=boost)
            foes = self._imagined(known, rival, 4)
            order = _best(permutations(team), chance, foes)
            return chance(order, foes) * (rival.purse + (_A_LIFE if known.lives > 1 else _THE_LAST))

        return max(range(len(known.rivals)), key=promise)

    def scouts(self, known: Known) -> bool:
        return bool(known.rivals[known.chosen].hidden and known.team) and known.coins >= 20

    def deal(self, known: Known) -> Deal | None:
        foes = self._imagined(known, known.rivals[known.chosen], 4)
        value = cache(partial(_value, known=known))
        order = _best(permutations(known.team), value, foes)
        a_coin = 1 if known.matches_left > 1 else 0.05

        def gain(plan: tuple[Deal, Team], foes: Foes) -> float:
            deal, after = plan
            gained = value(after, foes) - value(order, foes)
            return (gained - a_coin * deal.price) / (max(0, deal.price) + 10)

        deals = (each for each in known.deals if each.price <= known.coins)
        if not (plans := [(deal, after) for deal in deals for after in _orders_after(deal, order)]):
            return None
        best = _best(plans, gain, foes)
        return best[0] if gain(best, foes) > 0 else None

    def restocks(self, known: Known) -> bool:
        return known.coins >= 30 and known.restocks < 2 and bool(known.team)

    def order(self, known: Known) -> Sequence[int]:
        foes = self._imagined(known, known.rivals[known.chosen], len(_LUCKS))
        best = _best(permutations(known.team), partial(_value, known=known), foes, 8)
        return [[*map(id, known.team)].index(id(each)) for each in best]

    def _imagined(self, known: Known, rival: Seen, how_many: int) -> Foes:
        """The same teams each time that it asks, so that it does not change its mind for ever."""
        terms, dice = known.terms, Dice(rival.might)
        unseen = rival.might - sum(might(each, terms.traits) for each in rival.front)
        each_might = unseen / max(1, len(rival.hidden))

        def guess(kind: Kind) -> Member:
            likely = [each for each in terms.species.values() if kind in (each.kind, Kind.PLAIN)]
            return dice.pick(likely).make(each_might, terms.traits)

        return tuple(rival.front + tuple(map(guess, rival.hidden)) for _ in range(how_many))


class UnorderedBot(ThinkingBot):
    order = RandomBot.order


def _best(options: Iterable[T], score: Callable[[T, Foes], float], foes: Foes, kept: int = 5) -> T:
    """All are tried against one of the foes, and the most promising against every one."""
    promising = nlargest(kept, options, key=lambda each: score(each, foes[:1]))
    return max(promising, key=lambda each: score(each, foes))


def _orders_after(deal: Deal, order: Team) -> list[Team]:
    """A changed member keeps its place, and a recruit is tried first and last."""
    if not deal.new:
        return []
    if deal.verb not in (Verb.JOIN, Verb.REPLACE):
        return [
            tuple(deal.new if each is deal.old else each for each in order if each is not deal.uses)
        ]
    rest = [each for each in order if each is not deal.old]
    return [(*rest[:at], deal.new, *rest[at:]) for at in {0, len(rest)}]


def _leads(order: Team, foes: Foes, known: Known, boost: float = 1) -> list[float]:
    pairs = zip(foes, _LUCKS, strict=False)
    return [lead(order, each, known.terms.traits, boost * luck) for each, luck in pairs]


def _chance_of(leads: list[float], rival: Seen) -> float:
    return round(fmean(0.5 + 0.5 * tanh(each / (0.6 * rival.might)) for each in leads), 6)


def _chance(order: Team, foes: Foes, known: Known, rival: Seen, boost: float) -> float:
    return _chance_of(_leads(order, foes, known, boost), rival)


def _value(order: Team, foes: Foes, known: Known) -> float:
    """In coins."""
    leads, later = _leads(order, foes, known), min(1, known.matches_left / 2 - 0.4)
    lasting = sum(worth(each, known.terms.traits) for each in order)
    chance = _chance_of(leads, known.rivals[known.chosen])
    return _A_WIN * chance + later * (_LEFT * fmean(leads) + _LASTING * lasting)


def play_out(league: League, bot: RandomBot) -> League:
    while league.phase is Phase.PLAYING:
        bot.play_match(league)
    return league
