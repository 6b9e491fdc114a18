"""Bodari's menu, and the start of a season or a career."""

from functools import partial

from bodari import rules
from bodari.career.builds import BUILDS
from bodari.career.debut import debut, freshest
from bodari.run import Run
from bodari.screens.flow import play
from bodari.screens.records import RECORDS
from bodari.screens.scrapbook import keys_in, past_careers, scrapbook
from bodari.texts import language_for, life
from bodari.words.career import about_careers
from bodari.words.season import how_to_play, in_a_minute
from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.language import speak, spoken, tr
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.style import BAD, GOOD, TITLE, Text
from cabinet.text import tidy, width
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered

_NAME_CELLS = 16
#: A new career takes, of this many seeds, the one that repeats the last career least.
_SEEDS_TRIED = 40


class BodariMenu(Menu):
    def __init__(self) -> None:
        super().__init__("Bodari", self._items)

    def _items(self) -> list[Item]:
        app, other = self.app, "Suomeksi" if spoken().code == "en" else "In English"
        return [
            *continue_items(app, RECORDS),
            Item("1", tr("New season"), partial(begin_season, app, None), in_a_minute()),
            Item("2", tr("New career"), partial(begin_career, app, None), about_careers()),
            *record_items(app, RECORDS),
            Item(
                "b",
                tr("Scrapbook"),
                self._open_scrapbook,
                [tr("The endings and the stories that your careers have found.")],
            ),
            Item("l", other, self._switch_language, [tr("Commands work in both languages.")]),
        ]

    def help(self) -> list[Text]:
        return how_to_play()

    def _open_scrapbook(self) -> None:
        self.app.push(scrapbook(past_careers(self.app.store.database)))

    def _switch_language(self) -> None:
        code = "fi" if spoken().code == "en" else "en"
        self.app.settings.change("language", code)
        self.language = language_for(code)
        speak(self.language)
        self.on_show()


def begin_season(app: App, seed: int | None) -> None:
    play(app, Run.begin(app.store.saves, rules.start(seed_or_new(seed))))


def begin_career(app: App, seed: int | None) -> None:
    def begin(menu: Menu, name: str, build: str) -> None:
        menu.close()
        met = keys_in(past_careers(app.store.database)[:1], "met")
        seeds = [seed_or_new(seed) for _ in range(_SEEDS_TRIED)]
        career = debut(name, build, freshest(seeds, build, life(), met), life())
        play(app, Run.begin(app.store.saves, career))

    def choose_build(name: str) -> None:
        menu = Menu(tr("New career"), lambda: items, [tr("What is {name} built like?", name=name)])
        items = [
            Item(
                numbered(n),
                tr(build.name),
                partial(begin, menu, name, key),
                [TITLE(tr(build.name)), "", GOOD(tr(build.strength)), BAD(tr(build.weakness))],
                note=f"{tr(build.strength)} {tr(build.weakness)}",
            )
            for n, (key, build) in enumerate(BUILDS.items())
        ]
        app.push(menu)

    field = Field(tr("Name"), tr("what the announcer will shout"), _valid_name, "Jorma")
    app.push(Form(tr("New career"), [field], choose_build))


def _valid_name(text: str) -> str:
    if not 1 <= width(name := tidy(text)) <= _NAME_CELLS:
        raise Refused(tr("The name must be 1 to {most} columns wide.", most=_NAME_CELLS))
    return name
