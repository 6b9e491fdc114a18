"""From the dungeon's menu or a path to a level in the editor."""

from functools import partial
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder
from cabinet.style import BAD, MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.screen import Editor
from dnd.levelfiles import library, names
from dnd.levelfiles.campaign import load


def edit_path(app: App, path: Path) -> None:
    """A name with no ending that is not there yet starts a campaign."""
    if names.is_settings(path):
        path = path.parent
    if is_folder(path) or not (path.suffix or exists(path)):
        app.push(CampaignMenu(path))
    else:
        app.push(Editor(Document(app.store, path)))


class EditorMenu(Menu):
    def __init__(self) -> None:
        super().__init__("Level editor", self._items, ["Choose a campaign to edit."])

    def _items(self) -> list[Item]:
        edit = partial(edit_path, self.app)
        name = Field("Name", f"its folder goes in {library.own_folder()}", _new_folder)
        path = Field("Path", "a level file or a folder, old or new", library.asked_for)
        return [
            Item("n", "New campaign", lambda: self.app.push(Form("New campaign", [name], edit))),
            Item("o", "Open a path", lambda: self.app.push(Form("Open a path", [path], edit))),
            *(
                Item(numbered(n), [f"{each.name}  ", MUTED(str(each.parent))], partial(edit, each))
                for n, each in enumerate(library.campaign_paths())
            ),
        ]


def _new_folder(name: str) -> Path:
    if not name or not all(char.isalnum() or char in " -_'" for char in name) or len(name) > 60:
        raise Refused("Give a name of letters, digits and spaces, up to 60 of them.")
    return library.own_folder() / name


class CampaignMenu(Menu):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Editing {path.absolute().name}", self._items, [MUTED(str(path))])
        self._path = path

    def _items(self) -> list[Item]:
        files = load(self._path).files if is_folder(self._path) else []
        items = []
        for n, file in enumerate(files):
            detail: list[Text] = [
                line for each in file.source.problems[:2] for line in each.lines()
            ]
            label: Text = file.level.name if file.level else BAD(file.source.path.name)
            shown = [
                MUTED(file.source.path.name),
                *(file.level.rows[:30] if file.level else detail),
            ]
            items.append(
                Item(numbered(n), label, partial(edit_path, self.app, file.source.path), shown)
            )
        numbers = [each[0] for file in files if (each := names.numbers_in(file.source.path))]
        new = self._path / f"level{max(numbers, default=0) + 1}.yaml"
        add = partial(edit_path, self.app, new)
        return [*items, Item("n", "New level", add, [f"Starts {new.name} as an empty room."])]
