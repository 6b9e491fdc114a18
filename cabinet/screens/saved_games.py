"""Continuing, listing and abandoning unfinished games."""

import time
from collections.abc import Sequence
from functools import partial

from cabinet.errors import Refused
from cabinet.formats import FromNewerRelease
from cabinet.language import tr
from cabinet.screens.high_scores import HighScores
from cabinet.screens.records import Records
from cabinet.storage.saves import Save
from cabinet.style import BOLD, MUTED, WARN, Text
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, Menu, Popup, confirm, numbered


def resume(app: App, records: Records, save: Save) -> None:
    try:
        records.resume(app, save)
    except FromNewerRelease as refusal:
        message = tr(
            "This save is from a newer release of the arcade, and is left as it is. "
            "Update the arcade to continue it."
        )
        raise Refused(message) from refusal
    except Refused as refusal:
        message = tr("This save cannot be read, and is left as it is: {cause}.", cause=refusal)
        raise Refused(message) from refusal


def resume_latest(app: App, records: Records) -> None:
    """Passes over any that cannot be read, saying so."""
    for save in app.store.saves.unfinished(records.game):
        try:
            return resume(app, records, save)
        except Refused as refusal:
            app.say([BOLD(f"{records.summary(save)}. "), WARN(str(refusal))])
    raise Refused(_why_none(app))


def _why_none(app: App) -> str:
    if cause := app.store.database.unreadable:
        return tr("The saved games cannot be read just now: {cause}.", cause=cause)
    return tr("There is no unfinished game to continue.")


def continue_items(app: App, records: Records) -> list[Item]:
    """For the top of a game's menu: Continue, if anything is waiting."""
    items = []
    for save in app.store.saves.unfinished(records.game, 1):
        summary = records.summary(save)
        detail: list[Text] = [BOLD(summary), MUTED(_last_played(save))]
        go_on = partial(resume, app, records, save)
        items.append(Item("c", tr("Continue"), go_on, detail, note=summary))
    return items


def record_items(app: App, records: Records) -> list[Item]:
    """For the end of a game's menu: its saved games and its high scores."""
    saved = [tr("Every unfinished game, to resume or abandon. Each move is saved as you make it.")]
    best = [tr("The best finished games, with their seeds.")]
    return [
        Item("g", tr("Saved games"), lambda: app.push(SavedGames(records)), saved),
        Item("h", tr("High scores"), lambda: app.push(HighScores([records])), best),
    ]


def _last_played(save: Save) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.played_at))
    return tr("Last played {when}", when=when)


class SavedGames(Menu):
    def __init__(self, records: Records) -> None:
        super().__init__(tr("Saved games"), self._items)
        self._records = records
        self._saves: list[Save] = []

    def _items(self) -> list[Item]:
        records = self._records
        self._saves = self.app.store.saves.unfinished(records.game)
        self.intro = [] if self._saves else [_why_none(self.app)]
        return [
            Item(numbered(n), records.summary(save), partial(resume, self.app, records, save))
            for n, save in enumerate(self._saves)
        ]

    def bindings(self) -> Sequence[Binding]:
        *moves, help_key, back = super().bindings()
        abandon = Binding(
            "abandon", ("x", "delete"), "abandon a game", ("x", "abandon"), ("abandon",)
        )
        return (*moves, abandon, help_key, back) if self._saves else (help_key, back)

    def on_action(self, action: str) -> None:
        if action != "abandon":
            super().on_action(action)
        elif self.app.plain:
            items = [
                item._replace(choose=partial(self._ask, save))
                for item, save in zip(self.items, self._saves, strict=True)
            ]
            self.app.push(Popup(tr("Abandon a game"), items))
        else:
            self._ask(self._saves[self.selected])

    def _ask(self, save: Save) -> None:
        question: list[Text] = [BOLD(self._records.summary(save)), tr("Abandon it for good?")]
        self.app.push(confirm(tr("Abandon a game"), question, tr("Yes, abandon it"), save.abandon))

    def draw_choices(self, canvas: Canvas) -> None:
        self.draw_items(canvas.part(0, 0, height=canvas.height - 1))
        if self._saves:
            canvas.put_right(canvas.height - 1, MUTED(_last_played(self._saves[self.selected])))
