"""Choosing a hero."""

from collections.abc import Callable
from functools import partial

from cabinet.style import BOLD, COOL, GOOD, MUTED, TITLE, WARN, Text
from cabinet.ui.gauges import SLIM, bar
from cabinet.ui.menu import Item, Menu, numbered
from dnd.rules import HERO_IDS
from dnd.rules.heroes import new_hero
from dnd.words import status


class HeroMenu(Menu):
    def __init__(self, title: str, then: Callable[[str], object], *, earned: bool = False) -> None:
        """`earned` says how the campaign recharges abilities."""
        self._then = then
        items = [
            Item(
                numbered(n),
                new_hero(hero).name,
                partial(self._begin, hero),
                _hero_sheet(hero, earned=earned),
                note=_hero_line(hero, earned=earned),
            )
            for n, hero in enumerate(HERO_IDS)
        ]
        super().__init__(title, items, ["Choose a hero."], status.HOW_TO_PLAY)

    def _begin(self, hero_id: str) -> None:
        self.close()
        self._then(hero_id)


def _hero_line(hero_id: str, *, earned: bool) -> str:
    hero = new_hero(hero_id)
    figures = f"health {hero.max_health}, attack {hero.attack}, defense {hero.defense}"
    return (
        f"{figures}. {hero.hero_class.ability}: {status.ability_description(hero, earned=earned)}"
    )


def _hero_sheet(hero_id: str, *, earned: bool) -> list[Text]:
    hero, everyone = new_hero(hero_id), [new_hero(each) for each in HERO_IDS]
    if earned:
        hero.rest()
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
        BOLD(hero.hero_class.ability),
        status.ability_description(hero, earned=earned),
        MUTED(resource),
    ]
