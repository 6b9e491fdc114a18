"""The questions about exporting and importing, for the roster and for the hall."""

from collections.abc import Callable
from pathlib import Path

from bigmon import exchange
from bigmon.roster import Roster
from cabinet.errors import Refused
from cabinet.files.paths import exists, typed_path
from cabinet.style import GOOD
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import confirm
from cabinet.ui.page import Page


def field(usual_name: str) -> Field:
    return Field("File", "a YAML file", typed_path, usual_name)


def write(app: App, path: Path, export: Callable[[Path], str]) -> None:
    def now() -> None:
        app.say(GOOD(export(path)))

    if exists(path):
        app.push(confirm("Export", [f"{path} is there already."], "Yes, overwrite it", now))
    else:
        now()


def ask_import(app: App, usual_name: str, roster: Roster | None = None) -> None:
    def read(path: Path) -> None:
        try:
            app.say(*exchange.import_file(app.store, path, roster))
        except Refused as refusal:
            app.push(Page("Nothing was imported", [*str(refusal).split("\n")]))

    app.push(Form("Import from", [field(usual_name)], read))
