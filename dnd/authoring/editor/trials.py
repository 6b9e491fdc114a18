"""Trying the level in the editor: by hand, with the bots, or with the solver."""

from dataclasses import replace

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.ui.app import App
from dnd.authoring.editor.bots import BotReport
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.drawing import painted
from dnd.authoring.editor.solution import Solution
from dnd.levelfiles.campaign import assemble, levels_before
from dnd.rules import HERO_IDS, Campaign
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, START
from dnd.run import Run
from dnd.screens.hero_menu import HeroMenu
from dnd.screens.play import Play


class Trials:
    def __init__(self, app: App, document: Document) -> None:
        self._app, self._document = app, document
        self._hero_id = HERO_IDS[0]

    def play(self, start: Cell | None = None) -> None:
        campaign = self._campaign(start)
        if self._hero_id not in campaign.content.heroes:
            self._hero_id = next(iter(campaign.content.heroes))
        run = Run.trial(campaign, self._hero_id, seed_or_new(), len(campaign.levels))
        self._app.push(Play(run))

    def choose_hero(self) -> None:
        def play_as(hero_id: str) -> None:
            self._hero_id = hero_id
            self.play()

        self._app.push(HeroMenu("Play it", play_as, self._campaign()))

    def run_bots(self) -> None:
        self._app.push(BotReport(self._campaign()))

    def solve(self) -> None:
        self._app.push(Solution(self._campaign()))

    def _campaign(self, start: Cell | None = None) -> Campaign:
        """This level, after those that come before it: they decide what the hero brings."""
        draft = self._document.draft
        if start:
            if draft.rows[start[1]][start[0]] not in (FLOOR, START):
                raise Refused("The hero starts on bare floor, so move the cursor onto some.")
            draft = draft.with_rows(painted(draft.rows, [start], START))
        if (checked := draft.check(must_end=not start)).level is None:
            raise Refused("Mend the errors first: m goes to the next one.")
        before = levels_before(self._document.path, draft.settings)
        levels = [file.level for file in (*before.files, checked) if file.level]
        settings = before.settings.after(checked)
        return replace(assemble(checked.level.name, levels, settings), intro="", ending="")
