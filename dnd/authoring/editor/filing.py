"""Between the editor and the disk: saving, reloading, the text editor, and leaving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cabinet.files.paths import exists
from cabinet.files.problems import Problem
from cabinet.style import GOOD, WARN
from cabinet.ui.app import App
from cabinet.ui.menu import Item, Popup, confirm
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.draft import Broken
from dnd.rules.terrain import Cell


def offer_to_mend(app: App, problem: Problem, then: Callable[[], object], other: str) -> None:
    """For a file that only a text editor can open."""

    def mend() -> None:
        app.edit_text(Path(problem.file), problem.place.line)
        then()

    items = [Item("c", "Mend it in the text editor", mend), Item("n", other, lambda: None)]
    lines = problem._replace(file=Path(problem.file).name).lines()
    app.push(Popup("The file cannot be read", items, lines))


class Filing:
    def __init__(self, app: App, document: Document) -> None:
        self._app, self._document = app, document

    def offer_work_back(self) -> None:
        if not (found := self._document.left_behind()):
            return

        def throw_away() -> None:
            found.copy.remove()
            self.offer_work_back()  # More than one editor may have been stopped.

        items = [
            Item("y", "Yes, bring it back", partial(self._document.restore, found)),
            Item("n", "No, throw it away", throw_away),
        ]
        question = "The editor was stopped with changes unsaved. Restore them?"
        self._app.push(Popup("Unsaved work", items, [question]))

    def save(self, then: Callable[[], object] | None = None) -> None:
        document = self._document

        def write() -> None:
            document.save()
            broken = document.draft.check().level is None
            self._app.say(WARN("Saved, with errors.") if broken else GOOD(f"Saved {document.path}"))
            if then:
                then()

        if not document.changed_on_disk:
            write()
            return
        question = f"{document.path.name} has changed on the disk since you opened it."
        reload = Item("g", "Reload it; u brings your changes back", self.reload)
        self._app.push(confirm("Overwrite it?", [question], "Yes, overwrite it", write, reload))

    def reload(self) -> None:
        try:
            self._document.reload()
        except Broken as broken:
            offer_to_mend(self._app, broken.problem, self.reload, "Go on with the map as it was")
        else:
            self._app.say(GOOD("Reloaded; u takes that back."))

    def follow_the_disk(self) -> None:
        """Reloads a file that has been saved elsewhere, unless that would hide changes."""
        document = self._document
        if document.notice_saves() and not document.is_modified:
            try:
                document.reload()
            except Broken as broken:
                self._app.say(WARN(f"Line {broken.problem.place.line}: {broken.problem.message}."))
            else:
                self._app.say(GOOD("Reloaded; u takes that back."))

    def edit_text(self, cursor: Cell, brush: str) -> None:
        """Saves first, as the text editor reads the file."""
        document = self._document

        def edit() -> None:
            self._app.edit_text(*document.draft.place_to_edit(cursor, brush))
            document.notice_saves()
            if document.changed_on_disk:
                self.reload()

        if document.is_modified or not exists(document.path):
            self.save(edit)
        elif document.changed_on_disk:  # To something that cannot be read, or it had been.
            self.reload()
        else:
            edit()

    def leave(self, close: Callable[[], object]) -> None:
        def discard() -> None:
            self._document.drop_safety_copy()
            close()

        items = [
            Item("s", "Save, and leave", partial(self.save, close)),
            Item("d", "Discard the changes", discard),
            Item("c", "Carry on editing", lambda: None),
        ]
        if self._document.is_modified:
            self._app.push(Popup("Unsaved changes", items))
        else:
            close()
