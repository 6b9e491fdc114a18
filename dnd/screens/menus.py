"""The dungeon's menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.style import GOLD, MUTED, TITLE, WARN, Text, unstyled
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered
from cabinet.ui.page import Page
from dnd.levelfiles import library
from dnd.levelfiles.campaign import Loaded, load
from dnd.replay import is_replay
from dnd.run import board_for
from dnd.screens.play import begin_run
from dnd.screens.records import RECORDS
from dnd.screens.shelf import Shelf, Volume
from dnd.screens.telling import is_blurb
from dnd.words import status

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
#: Fixed, as most names are not read until they are scrolled to.
_LIST_CELLS = 30


def begin_loaded(app: App, loaded: Loaded, hero_id: str | None, seed: int | None) -> None:
    begin_run(app, campaign := loaded.playable(), board_for(loaded), hero_id, seed)
    if campaign.intro and is_blurb(campaign.intro) and not library.is_shipped(loaded.path):
        app.say(campaign.intro)  # Opened by its path, it has not been seen on the menu.
    app.say(*(WARN(notice) for notice in loaded.notices))


class DungeonMenu(Menu):
    def __init__(self, open_editor: Callable[[], object], seed: int | None = None) -> None:
        super().__init__("The Dungeon", self._items, [_WELCOME], status.HOW_TO_PLAY)
        self._open_editor, self._seed = open_editor, seed
        self._shelf = Shelf()
        #: By their places in the list.
        self._volumes: dict[int, Volume] = {}
        self._in_view = range(0)

    def _items(self) -> list[Item]:
        """A campaign's is blank until it comes into view."""
        resume, volumes = continue_items(self.app, RECORDS), self._shelf.volumes()
        campaigns = [Item("", "", partial(self._open, each.path)) for each in volumes]
        descent = Item(
            "", "The Descent", self._descend, [TITLE("The Descent"), *status.ABOUT_DESCENT]
        )
        campaigns.insert(_DESCENT_AT, _timed(descent, status.DESCENT_MINUTES))
        self._volumes = {
            len(resume) + n + (n >= _DESCENT_AT): each for n, each in enumerate(volumes)
        }
        elsewhere: list[Text] = [
            "Play any level file, a folder of them or a zip, or watch a replay.",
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
            *resume,
            *(item._replace(key=numbered(n)) for n, item in enumerate(campaigns)),
            Item("o", "Open a path", self._ask_path, elsewhere),
            *([] if self.app.plain else [editor]),
            *record_items(self.app, RECORDS),
        ]

    def _fill_in(self, positions: range) -> None:
        self.items = items = list(self.items)
        for at in filter(self._volumes.__contains__, positions):
            label, detail, note = self._volumes[at].listing
            items[at] = items[at]._replace(label=label, detail=detail, note=note)
            if minutes := library.minutes_for(self._volumes[at].path):
                items[at] = _timed(items[at], minutes)

    def describe(self) -> list[Text]:
        self._fill_in(range(len(self.items)))
        return super().describe()

    def draw_choices(self, canvas: Canvas) -> None:
        self._in_view = self.positions_in_view(canvas.height)
        self._fill_in(self._in_view)
        super().draw_choices(canvas)
        if self._shelf.due(*self._shown()):
            self.wake_in(0)

    def list_width(self) -> int:
        return _LIST_CELLS

    def on_timer(self) -> None:
        self._shelf.read_on(*self._shown())

    def _shown(self) -> tuple[Volume | None, list[Volume]]:
        volumes = self._volumes
        return volumes.get(self.selected), [volumes[at] for at in self._in_view if at in volumes]

    def _ask_path(self) -> None:
        field = Field("Path", "a level file, a folder, a zip or a replay", _existing_path)
        self.app.push(Form("Open a path", [field], self._open))

    def _open(self, path: Path) -> None:
        if is_replay(path):
            from dnd.screens.replay import watch

            watch(self.app, path)
            return
        loaded = load(path)  # Afresh: its author may have just mended it.
        if loaded.campaign:
            begin_loaded(self.app, loaded, None, self._seed)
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
