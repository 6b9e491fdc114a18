"""Whether each level of a campaign can be finished: yes, no, or that it cannot tell."""

from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.jobs import Work
from cabinet.text import listing
from dnd.rules import Campaign, EnemyKind, Game
from dnd.rules.commands import Command
from dnd.rules.creatures import Hero
from dnd.rules.parts import COVERING, Deed, Moving, OnTheWorld, Say, Shape, Trigger
from dnd.rules.progress import begin_level
from dnd.rules.prospects import Prospects
from dnd.rules.state import copy_hero
from dnd.rules.survey import deeds_of, items_asked, items_given, with_branches
from dnd.rules.tick import perform
from dnd.rules.tiles import POTION_ITEM, TileKind
from dnd.solver.model import alters_the_way, at_peace
from dnd.solver.search import LIMIT, Search

_PLENTY = 1_000


class Verdict(NamedTuple):
    level: int
    #: None if it cannot tell.
    solvable: bool | None
    #: The level has enemies, so its moves show the way but cannot simply be typed.
    assumes_fights: bool
    moves: list[Command]
    #: Unless it is solvable.
    reason: str
    #: The game at peace that the moves start from.
    start: Game


class Solver:
    """Takes the levels in order, each with the hero that its way through the last one left."""

    def __init__(self, campaign: Campaign, limit: int = LIMIT) -> None:
        self._campaign, self.limit = campaign, limit
        heroes = [campaign.new_hero(hero_id) for hero_id in campaign.content.heroes]
        # What the frailest lives through, any hero does.
        self._hero = min(heroes, key=lambda hero: hero.max_health)
        self._most_health = max(hero.max_health for hero in heroes)
        gifts = [boon.give for boon in campaign.content.boons.values() if campaign.boons]
        uses = [deed for item in campaign.content.items.values() for deed in item.use]
        #: The items that a hero could have come by, on any way so far.
        self._offered = items_given((), uses).union(*gifts)
        self.search: Search | None = None
        self.verdicts: list[Verdict] = []

    def solve_through(self, number: int) -> Work[Verdict]:
        while len(self.verdicts) < number:
            self.verdicts.append((yield from self._solve(len(self.verdicts))))
        return self.verdicts[number - 1]

    def _solve(self, index: int) -> Work[Verdict]:
        level, start = self._campaign.levels[index], self._enter(index, self._hero)
        offered = self._offered.copy()
        self._offered |= items_given(level.parts.values(), level.deeds)
        verdict = Verdict(index + 1, False, level.has_enemies, [], "", start)
        carried = offered | {item for item, number in self._hero.items.items() if number}
        hopes = Prospects(
            level.rows, level.all_kinds, level.own_deeds, start.content.items, carried
        )
        if level.has_goal and not hopes.reaches_goal:
            return verdict._replace(reason="nothing that would end it can be reached")
        search = yield from self._search(start)
        if search.way is not None:
            game = start.copy()
            for command in search.way:
                if not game.over:
                    perform(game, command)
            self._hero = game.hero
            return verdict._replace(solvable=True, moves=search.way)
        if doubt := self._doubt(index, search, hopes.items) or (
            yield from self._if_better_off(index, search, offered)
        ):
            return verdict._replace(solvable=None, reason=doubt)
        return verdict._replace(reason="every way through it has been tried")

    def _search(self, game: Game) -> Work[Search]:
        """Among enemies the shortest way is worth only a short search, and then any will do."""
        has_enemies = game.level.has_enemies
        self.search = Search(game, limit=self.limit // 30 if has_enemies else self.limit)
        if (yield from self.search.run()).gave_up and has_enemies:
            self.search = Search(game, hurries=True, limit=self.limit)
            yield from self.search.run()
        return self.search

    def _enter(self, index: int, hero: Hero) -> Game:
        level = self._campaign.levels[index]
        game = at_peace(Game(self._campaign, 0, Dice(), copy_hero(hero), level.floor, index))
        begin_level(game)
        return game

    def _doubt(self, index: int, search: Search, items: set[str]) -> str:
        """What the search has left out that could help, if anything."""
        if search.gave_up:
            return f"it gave up at the limit of {self.limit:,} positions"
        level, content = self._campaign.levels[index], self._campaign.content
        matters = search.matters
        tiles = [kind for kind in level.parts.values() if isinstance(kind, TileKind)]
        enemies = [kind for kind in level.parts.values() if isinstance(kind, EnemyKind)]

        def felt(*triggers: Trigger) -> bool:
            return any(alters_the_way(k.when.get(each, ())) for k in tiles for each in triggers)

        for name in sorted(items & content.items.keys()):
            use = content.items[name].use
            is_shot = any(deed.shape in COVERING for deed in with_branches(use))
            if (
                _acts_alone(use)
                or (enemies and alters_the_way(use))
                or (is_shot and felt(Trigger.HIT))
            ):
                return f"no way was found, but using the {name} may open one"
        if not enemies:
            return ""
        if felt(Trigger.HIT) and any(kind.reach or kind.attacks for kind in enemies):
            return "no way was found, but an enemy's attack may hit something that opens one"
        if (
            any(alters_the_way(deeds_of(kind)) for kind in enemies)
            or any(tile not in matters.plain_enemies for tile in level.kinds)
            or alters_the_way(level.when.get(Trigger.ALL_DEFEATED, ()))
            or felt(Trigger.TRODDEN)
            or matters.moves_the_hero
            or matters.period
            or search.has_died
            or (search.fewest_enemies and (matters.has_pushables or not level.has_goal))
        ):
            return "no way was found, but an enemy that is lured, pushed or shot may open one"
        return ""

    def _if_better_off(self, index: int, search: Search, offered: set[str]) -> Work[str]:
        """Searches again for a hero with all the items and the health that one could have."""
        level, hero = self._campaign.levels[index], copy_hero(self._hero)
        others = sorted(offered & items_asked(level.parts.values(), level.deeds))
        if not (others or search.has_died):
            return ""
        words = f"more of what earlier levels offer: {listing(others)}" if others else "more health"
        doubt = f"no way was found, but there may be one for a hero with {words}"
        is_tested = any(deed.only_if and deed.only_if.has.keys() & others for deed in level.deeds)
        has_potions = POTION_ITEM in self._offered or hero.potions
        if is_tested or (search.has_died and (index or has_potions)):
            return doubt
        hero.items = hero.items | dict.fromkeys(others, _PLENTY)
        hero.health = hero.max_health = max(hero.max_health, self._most_health)
        again = yield from self._search(self._enter(index, hero))
        return doubt if again.way is not None or again.gave_up else ""


def _acts_alone(use: tuple[Deed, ...]) -> bool:
    """Whether an item can alter the way with no enemy about."""
    return any(
        (isinstance(effect, OnTheWorld) and not isinstance(effect, Say))
        or (isinstance(effect, Moving) and (deed.is_thrown or deed.shape is Shape.SELF))
        for deed in with_branches(use)
        for effect in deed.do
    )
