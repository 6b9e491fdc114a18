"""A season or a career from start to end: opens each screen in turn."""

from collections.abc import Iterator

from bodari.career.state import Career
from bodari.rules import Outcome
from bodari.run import Run
from bodari.screens.career_pages import Briefing
from bodari.screens.contest_scene import ContestScene
from bodari.screens.debrief_page import DebriefPage
from bodari.screens.gym import Gym
from bodari.words import career as career_words
from bodari.words.contest import heart_attack
from cabinet.language import tr
from cabinet.screens.high_scores import rank_line
from cabinet.style import DIRE, GOLD, MUTED, Text
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen, Sequel


def screens(run: Run) -> Iterator[Screen]:
    career = run.career
    while True:
        season = run.season
        if career and season.turn == 0:
            yield Briefing(career)
        yield Gym(run)
        if not season.over:
            return
        if season.outcome is Outcome.DEAD:
            yield Card(tr("Heart attack"), heart_attack(season), DIRE)
        elif career:
            yield ContestScene(season, tr(career.contest.name), career_words.next_step(career))
        else:
            yield ContestScene(season, tr("The contest"))
        if career is None:
            seed: Text = MUTED(tr("Seed {seed}", seed=season.seed))
            yield DebriefPage(season, [seed, *rank_line(run.rank)])
            return
        yield DebriefPage(season, [])
        if ending := career.ending:
            title, lines = career_words.ending(career, ending)
            yield Card(title, [*lines, *rank_line(run.rank)], GOLD)
            return
        run.decide(Career.next_season)


def flow(run: Run) -> Sequel:
    return Sequel(screens(run), run.save)
