"""Choosing a hero."""

from collections.abc import Callable
from functools import partial

from cabinet.style import BOLD, COOL, GOOD, MUTED, TITLE, WARN, Text, unstyled
from cabinet.ui.gauges import SLIM, bar
from cabinet.ui.menu import Item, Menu, numbered
from dnd.rules import Campaign
from dnd.rules.built_in import CONTENT
from dnd.rules.content import Content
from dnd.rules.creatures import Hero, new_hero
from dnd.words import status
from dnd.words.parts import Voice, ability_description, use_description


class HeroMenu(Menu):
    def __init__(
        self, title: str, then: Callable[[str], object], campaign: Campaign | None = None
    ) -> None:
        """Shows the heroes as they would start `campaign`."""
        self._then = then
        earned = bool(campaign and campaign.levels[0].earned_recharge)
        content = campaign.content if campaign else CONTENT
        new = campaign.new_hero if campaign else partial(new_hero, content)
        heroes = [new(hero_id) for hero_id in content.heroes]
        for hero in heroes if earned else ():
            hero.rest(content)
        items = [
            Item(
                numbered(n),
                hero.name,
                partial(self._begin, hero.id),
                [*_hero_sheet(hero, heroes, earned=earned), *_second_abilities(hero, content)],
                note=" ".join(
                    [
                        _hero_line(hero, earned=earned),
                        *map(unstyled, _second_abilities(hero, content)),
                    ]
                ),
            )
            for n, hero in enumerate(heroes)
        ]
        super().__init__(
            title,
            items,
            ["Choose a hero."],
            status.ABOUT_DESCENT if campaign and campaign.generated else status.HOW_TO_PLAY,
        )

    def _begin(self, hero_id: str) -> None:
        self.close()
        self._then(hero_id)


def _second_abilities(hero: Hero, content: Content) -> list[Text]:
    items = ((name, content.items[name]) for name in hero.items if name in content.items)
    kept = ((name, item) for name, item in items if item.cooldown is not None)
    return [
        [BOLD(f"{name}: "), use_description(item.use, Voice(hero, hero))] for name, item in kept
    ]


def _hero_line(hero: Hero, *, earned: bool) -> str:
    figures = f"health {hero.max_health}, attack {hero.attack}, defense {hero.defense}"
    return f"{figures}. {hero.ability.name}: {ability_description(hero, earned=earned)}"


def _hero_sheet(hero: Hero, everyone: list[Hero], *, earned: bool) -> list[Text]:
    sheet: list[Text] = [[TITLE(hero.name), MUTED(f"  {hero.class_name} class")], ""]
    figures = (
        ("Health", "max_health", GOOD),
        ("Attack", "attack", WARN),
        ("Defense", "defense", COOL),
    )
    for label, figure, style in figures:
        value, most = getattr(hero, figure), max(getattr(each, figure) for each in everyone)
        sheet.append([f"{label:8}", *bar(value, most, 16, style, SLIM), f"{value:4}"])
    resource = (
        f"{hero.hero_class.resource.capitalize()}: {status.resource_amount(hero, earned=earned)}"
    )
    return [
        *sheet,
        "",
        BOLD(hero.ability.name),
        ability_description(hero, earned=earned),
        MUTED(resource),
    ]
