"""From the dungeon's menu or a path to a level in the editor."""

from functools import partial
from itertools import filterfalse
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder
from cabinet.style import MUTED
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered
from dnd.authoring.editor.campaign_menu import CampaignMenu
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.pen import Clipboard
from dnd.authoring.editor.screen import Editor
from dnd.levelfiles import library, names
from dnd.levelfiles.folder import listed


def edit_path(app: App, clipboard: Clipboard, path: Path) -> None:
    """A name with no ending that is not there yet starts a campaign."""
    if names.is_settings(path):
        path = path.parent
    if is_folder(path) or not (path.suffix or exists(path)):
        app.push(CampaignMenu(listed(path).innermost().path, clipboard))
    elif names.is_zip(path):
        raise Refused(f"{path.name} is a zip. Unpack it, and edit the folder.")
    else:
        app.push(Editor(Document(app.store, path), clipboard))


class EditorMenu(Menu):
    def __init__(self) -> None:
        super().__init__("Level editor", self._items, ["Choose a campaign to edit."])
        self._clipboard = Clipboard()

    def _items(self) -> list[Item]:
        edit = partial(edit_path, self.app, self._clipboard)
        name = Field("Name", f"its folder goes in {library.own_folder()}", _new_folder)
        path = Field("Path", "a level file or a folder, old or new", library.asked_for)
        return [
            Item("n", "New campaign", lambda: self.app.push(Form("New campaign", [name], edit))),
            Item("o", "Open a path", lambda: self.app.push(Form("Open a path", [path], edit))),
            *(
                Item(numbered(n), [f"{each.name}  ", MUTED(str(each.parent))], partial(edit, each))
                for n, each in enumerate(filterfalse(names.is_zip, library.campaign_paths()))
            ),
        ]


def _new_folder(name: str) -> Path:
    if not name or not all(char.isalnum() or char in " -_'" for char in name) or len(name) > 60:
        raise Refused("Give a name of letters, digits and spaces, up to 60 of them.")
    return library.own_folder() / name
