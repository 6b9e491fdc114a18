"""The dungeon's menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.style import BAD, GOLD, MUTED, TITLE, Text, unstyled
from cabinet.text import count
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered
from cabinet.ui.page import Page
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.replay import is_replay
from dnd.run import board_for
from dnd.screens.play import begin_run
from dnd.screens.records import RECORDS
from dnd.words import status
from dnd.words.story import paragraphs

_WELCOME: Text = [
    "Choose a campaign. ",
    MUTED("New here? Play "),
    GOLD("The Last Lamp"),
    MUTED(", and then "),
    GOLD("The Descent"),
    MUTED("."),
]
#: Its place in the list.
_DESCENT_AT = 1


class DungeonMenu(Menu):
    def __init__(self, open_editor: Callable[[], object], seed: int | None = None) -> None:
        super().__init__("The Dungeon", self._items, [_WELCOME], status.HOW_TO_PLAY)
        self._open_editor, self._seed = open_editor, seed
        #: Each campaign's item, and the fingerprint of the files that it was made from.
        self._known: dict[Path, tuple[object, Item]] = {}

    def _items(self) -> list[Item]:
        campaigns = [self._campaign_item(path) for path in library.campaign_paths()]
        descent = Item(
            "", "The Descent", self._descend, [TITLE("The Descent"), *status.ABOUT_DESCENT]
        )
        campaigns.insert(_DESCENT_AT, _timed(descent, status.DESCENT_MINUTES))
        elsewhere: list[Text] = [
            "Play any level file, or a folder of them, or watch a replay.",
            "",
            MUTED(f"This menu lists whatever is in ./levels or in {library.own_folder()}"),
        ]
        editor = Item(
            "e",
            "Level editor",
            self._open_editor,
            ["Draw a level of your own, or change one of ours."],
        )
        return [
            *continue_items(self.app, RECORDS),
            *(item._replace(key=numbered(n)) for n, item in enumerate(campaigns)),
            Item("o", "Open a path", self._ask_path, elsewhere),
            *([] if self.app.plain else [editor]),
            *record_items(self.app, RECORDS),
        ]

    def _campaign_item(self, path: Path) -> Item:
        seen = library.fingerprint(path)
        if path not in self._known or self._known[path][0] != seen:
            self._known[path] = (seen, self._describe(path))
        return self._known[path][1]

    def _describe(self, path: Path) -> Item:
        loaded, choose = load(path), partial(self._open, path)
        if not (campaign := loaded.campaign):
            return Item("", [BAD("Broken: "), loaded.name], choose, loaded.errors[0].lines())
        by = [MUTED(f"by {loaded.author}")] if loaded.author else []
        detail: list[Text] = [TITLE(campaign.name), *by, *paragraphs(loaded.intro), ""]
        detail.append(MUTED(count(len(campaign.levels), "level")))
        detail += [f"{n:>2} {level.name}" for n, level in enumerate(campaign.levels[:30], start=1)]
        item, minutes = Item("", campaign.name, choose, detail), library.minutes_for(path)
        return _timed(item, minutes) if minutes else item

    def _ask_path(self) -> None:
        field = Field("Path", "a level file, a folder of them, or a replay", _existing_path)
        self.app.push(Form("Open a path", [field], self._open))

    def _open(self, path: Path) -> None:
        if is_replay(path):
            from dnd.screens.replay import watch

            watch(self.app, path)
            return
        loaded = load(path)  # Afresh: its author may have just mended it.
        if campaign := loaded.campaign:
            begin_run(self.app, campaign, board_for(campaign.name, path), None, self._seed)
        else:
            self.app.push(Page(f"{loaded.name} cannot be played", loaded.error_lines()))

    def _descend(self) -> None:
        from dnd.screens.descent_menu import descent_menu

        self.app.push(descent_menu(self.app, self._seed))


def _timed(item: Item, minutes: int) -> Item:
    name = unstyled(item.label)
    label: Text = [name.ljust(15), MUTED(f"{minutes} min")]
    return item._replace(label=label, words=(name.lower(),))


def _existing_path(text: str) -> Path:
    if not exists(path := library.asked_for(text)):
        raise Refused("There is no such file or folder.")
    return path
