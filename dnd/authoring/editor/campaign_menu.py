"""A campaign in the editor: its levels, their order, and its campaign.yaml."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.files.atomic import write_atomically
from cabinet.files.paths import exists, for_the_shell, is_folder, typed_path
from cabinet.files.problems import Problem
from cabinet.style import BAD, DIRE, GOLD, GOOD, MUTED, WARN, Text
from cabinet.text import count
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Field, Form
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.menu import Item, Menu, Popup, numbered
from dnd.authoring.editor.arranging import BIN, Arranger, Change
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.draft import Broken
from dnd.authoring.editor.filing import offer_to_mend
from dnd.authoring.editor.forms import rename_form, settings_form
from dnd.authoring.editor.palette import Palette
from dnd.authoring.editor.pen import Clipboard
from dnd.authoring.editor.screen import Editor
from dnd.authoring.new import template
from dnd.authoring.pack import parcel_of, write_parcel
from dnd.levelfiles import library, names
from dnd.levelfiles.campaign import Loaded, load
from dnd.levelfiles.cover import cover_of
from dnd.levelfiles.folder import listed
from dnd.levelfiles.level_file import LevelFile
from dnd.run import Run
from dnd.screens.hero_menu import HeroMenu
from dnd.screens.play import Play

#: A campaign with more bytes than this is not searched for warnings.
_ADVISED = 100_000
_ABOUT = (
    "Levels play in the order of the numbers in their files' names, so moving one renames files.",
    f"A deleted level goes into the folder {BIN}, and can be brought back at any time.",
)
_LEVEL_KEYS = (
    Binding("earlier", ("[", "-"), "play this level earlier", ("[]", "move")),
    Binding("later", ("]", "+"), "play it later"),
    Binding("rename", ("r",), "rename it", ("r", "rename")),
    Binding("duplicate", ("d",), "duplicate it", ("d", "duplicate")),
    Binding("delete", ("x", "delete"), "delete it", ("x", "delete")),
)


class CampaignMenu(Menu):
    def __init__(self, path: Path, clipboard: Clipboard) -> None:
        super().__init__("", self._items, about=_ABOUT)
        self._home, self._clipboard = path, clipboard
        self._loaded, self._seen = Loaded(path), object()
        self._done: list[Change] = []

    @property
    def _file(self) -> LevelFile | None:
        """The selected level."""
        return next(iter(self._loaded.files[self.selected :]), None)

    @property
    def _arranger(self) -> Arranger:
        return Arranger(self._loaded, self._home)

    def bindings(self) -> Sequence[Binding]:
        up, down, choose, *_ = super().bindings()
        undo = Binding("undo", ("u",), "undo", ("u", "undo") if self._done else None)
        if not self._file:
            return (up, down, choose, undo, HELP, BACK)
        edit = choose._replace(hint=("enter", "edit"))
        return (up._replace(hint=None), down, edit, *_LEVEL_KEYS, undo, HELP, BACK)

    def on_action(self, action: str) -> None:
        self.refresh()  # Any text editor may have been at the files.
        at, file = self.selected, self._file
        if action == "undo":
            if not self._done:
                raise Refused("There is nothing to undo.")
            self._done[-1].take_back()
            self._done.pop()
            self.refresh()
        elif action in ("earlier", "later"):
            if 0 <= (to := at + (1 if action == "later" else -1)) < len(self._loaded.files):
                self._make(self._arranger.moved(at, to))
                self.select(to)
        elif file and action == "duplicate":
            self._make(self._arranger.duplicated(at))
            self.select(at + 1)
        elif file and action == "delete":
            self._make(self._arranger.deleted(at))
            self.app.say(GOOD(f"Deleted {file.source.path.name}; u or b brings it back."))
        elif file and action == "rename":
            rename = partial(self._arranger.renamed, at)
            self.app.push(rename_form(file, lambda *values: self._make(rename(*values))))
        else:
            super().on_action(action)

    def _make(self, change: Change) -> None:
        change.make()
        self._done.append(change)
        self.refresh()

    def _items(self) -> list[Item]:
        home = self._home
        if (seen := library.fingerprint(home)) != self._seen and is_folder(home):
            self._loaded, self._seen = load(home, advise=listed(home).size < _ADVISED), seen
        loaded = self._loaded
        self.title = f"Editing {loaded.name or home.absolute().name}"
        self.intro = [MUTED(str(home)), *(WARN(notice) for notice in loaded.notices[:2])]
        levels = [
            Item(numbered(n), _label(file), partial(self._edit, file.source.path), _detail(file))
            for n, file in enumerate(loaded.files)
        ]
        numbers = [each[0] for path in listed(home).levels if (each := names.numbers_in(path))]
        new = home / f"level{max(numbers, default=0) + 1}.yaml"
        problems = loaded.settings.source.problems if loaded.settings.source else []
        in_text = [f"Opens {names.SETTINGS} in your text editor, for parts that all levels share."]
        others: list[tuple[str, Text, Callable[[], object], Sequence[Text]]] = [
            ("n", "New level", partial(self._edit, new), [f"Starts {new.name} as an empty room."]),
            ("s", "Name and rules", self._edit_settings, ["Its name, author, intro and rules."]),
            ("c", _marked(names.SETTINGS, problems), self._edit_text, in_text + _told(problems)),
            ("p", "Play it all", self._play, ["A trial, which is not saved or scored."]),
            ("z", "Pack a zip", self._ask_zip, ["One file for a friend to play or install."]),
        ]
        if deleted := listed(home / BIN).levels:
            detail = [f"{count(len(deleted), 'level')} can be brought back."]
            others.append(("b", "Deleted levels", partial(self._offer_back, deleted), detail))
        return [*levels, *(Item(*each) for each in others)]

    def _edit(self, path: Path) -> None:
        try:
            self.app.push(Editor(Document(self.app.store, path), self._clipboard))
        except Broken as broken:
            offer_to_mend(self.app, broken.problem, partial(self._edit, path), "Leave it")

    def _edit_settings(self) -> None:
        settings = self._loaded.settings
        if settings.source and settings.source.failed:
            offer_to_mend(self.app, self._loaded.errors[0], self.refresh, "Leave it")
            return

        def write(path: Path, old: bytes | None, new: bytes) -> None:
            self._make(Change({path: (old, new)}, {}))

        self.app.push(settings_form(self._home, settings, write))

    def _edit_text(self) -> None:
        source = self._loaded.settings.source
        path = source.path if source else self._home / names.SETTINGS
        if not exists(path):
            write_atomically(path, template("settings.yaml").encode())
        problems = source.problems if source else []
        self.app.edit_text(path, problems[0].place.line if problems else 1)

    def _play(self) -> None:
        campaign = load(self._home).playable()

        def begin(hero_id: str) -> None:
            self.app.push(Play(Run.trial(campaign, hero_id, seed_or_new(), 1)))

        self.app.push(HeroMenu(campaign.name, begin, campaign))

    def _ask_zip(self) -> None:
        parcel, warnings = parcel_of(load(self._home)), len(self._loaded.problems)

        def write(path: Path) -> None:
            written = write_parcel(parcel, path).absolute()
            self.app.say(
                [
                    GOOD(f"Wrote {written}"),
                    WARN(f", with {count(warnings, 'warning')}" if warnings else ""),
                ],
                f"A friend types: ttyarcade levels install {for_the_shell(written.name)}",
            )

        field = Field("File", "the zip to write", typed_path, parcel.stem + names.ZIP)
        self.app.push(Form("Pack a zip", [field], write))

    def _offer_back(self, deleted: list[Path]) -> None:
        def restore(path: Path) -> None:
            self._make(self._arranger.restored(path))

        items = [
            Item(
                numbered(n), [cover_of(path).name, MUTED(f"  {path.name}")], partial(restore, path)
            )
            for n, path in enumerate(deleted)
        ]
        self.app.push(Popup("Bring back a level", items))

    def draw_detail(self, canvas: Canvas) -> None:
        top = canvas.put_wrapped(0, self.items[self.selected].detail) + 1
        if (file := self._file) and file.grid:
            palette = Palette(file.layer)
            for y, row in enumerate(file.grid.rows[: canvas.height], start=top):
                canvas.put(0, y, palette.styled(row[: canvas.width], 1))


def _label(file: LevelFile) -> Text:
    name = file.values.get("name") or file.source.path.stem
    return _marked(name, file.source.problems)


def _marked(name: str, problems: Sequence[Problem]) -> Text:
    if any(problem.is_error for problem in problems):
        return [BAD(name), DIRE(" !")]
    return [name, GOLD(" !")] if problems else name


def _detail(file: LevelFile) -> list[Text]:
    return [MUTED(file.source.path.name), *_told(file.source.problems)]


def _told(problems: Sequence[Problem]) -> list[Text]:
    worst = sorted(problems, key=lambda problem: not problem.is_error)[:2]
    return [[(DIRE if p.is_error else GOLD)(f"Line {p.place.line}: "), p.message] for p in worst]
