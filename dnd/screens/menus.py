"""From the dungeon's menu to a run: a campaign, then a hero."""

from functools import partial
from pathlib import Path

from cabinet.errors import Refused
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.style import BAD, BOLD, COOL, GOOD, MUTED, TITLE, WARN, Text
from cabinet.text import count
from cabinet.ui.form import Field, Form
from cabinet.ui.gauges import SLIM, bar
from cabinet.ui.menu import Item, Menu, numbered
from cabinet.ui.page import Page
from dnd.levelfiles import library
from dnd.levelfiles.campaign import Loaded, load
from dnd.records import RECORDS, board_for
from dnd.rules import HERO_IDS, Campaign
from dnd.rules.heroes import new_hero
from dnd.screens.play import begin_run
from dnd.words import status


class DungeonMenu(Menu):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__("The Dungeon", self._items, ["Choose a campaign."], status.HOW_TO_PLAY)
        self._seed = seed

    def _items(self) -> list[Item]:
        campaigns = [load(path) for path in library.campaign_paths()]
        return [
            *continue_items(self.app, RECORDS),
            *(self._campaign_item(position, loaded) for position, loaded in enumerate(campaigns)),
            Item("o", "Open a path", self._ask_path, ["Play any level file, or a folder of them."]),
            *record_items(self.app, RECORDS),
        ]

    def _campaign_item(self, position: int, loaded: Loaded) -> Item:
        choose = partial(self._open, loaded.path)
        if not (campaign := loaded.campaign):
            label: Text = [loaded.name, BAD(" (broken)")]
            return Item(numbered(position), label, choose, loaded.errors[0].lines())
        detail: list[Text] = [TITLE(campaign.name), *filter(None, [loaded.intro]), ""]
        detail.append(MUTED(count(len(campaign.levels), "level")))
        detail += [f"{n:>2} {level.name}" for n, level in enumerate(campaign.levels[:30], start=1)]
        return Item(numbered(position), campaign.name, choose, detail)

    def _ask_path(self) -> None:
        field = Field("Path", "a level file, or a folder of them", existing_path)
        self.app.push(Form("Open a path", [field], self._open))

    def _open(self, path: Path) -> None:
        loaded = load(path)  # Afresh: its author may have just mended it.
        if campaign := loaded.campaign:
            self.app.push(HeroMenu(campaign, board_for(campaign.name, path), self._seed))
        else:
            self.app.push(Page(f"{loaded.name} cannot be played", loaded.error_lines()))


def existing_path(text: str) -> Path:
    if not text:
        raise Refused("Type the path of a level file or a folder.")
    path = library.find(text.strip("\"'"))  # Dragging a file into a terminal adds quotes.
    if not library.exists(path):
        raise Refused("There is no such file or folder.")
    return path


class HeroMenu(Menu):
    def __init__(self, campaign: Campaign, board: str, seed: int | None) -> None:
        self._campaign, self._board, self._seed = campaign, board, seed
        earned = campaign.levels[0].earned_recharge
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
        super().__init__(campaign.name, items, ["Choose a hero."], status.HOW_TO_PLAY)

    def _begin(self, hero_id: str) -> None:
        self.close()
        begin_run(self.app, self._campaign, self._board, hero_id, self._seed)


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
