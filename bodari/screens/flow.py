"""A season or a career from start to end: opens each screen in turn."""

from collections.abc import Iterator

from bodari.career.state import Career
from bodari.rules import Outcome
from bodari.run import Run
from bodari.screens.career_pages import Briefing, Epilogue, SeasonDebrief, perk_question
from bodari.screens.contest_scene import ContestScene
from bodari.screens.debrief_page import DebriefPage
from bodari.screens.gym import Gym
from bodari.screens.stage import Stage
from bodari.words import hindsight
from bodari.words.contest import heart_attack
from cabinet.language import tr
from cabinet.screens.high_scores import rank_line
from cabinet.style import DIRE, MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen, Sequel


def _classic(run: Run) -> Iterator[Screen]:
    season = run.season
    yield Gym(run)
    if not season.over:
        return
    if season.outcome is Outcome.DEAD:
        yield Card(tr("Heart attack"), heart_attack(season), DIRE)
    else:
        yield ContestScene(season, tr("The contest"))
    seed: Text = MUTED(tr("Seed {seed}", seed=season.seed))
    yield DebriefPage(season, [seed, *rank_line(run.rank)])


def _career(run: Run, career: Career, *, plain: bool) -> Iterator[Screen]:
    """It ends early when the player leaves a screen that had a choice to make."""

    def take(perk: str) -> None:
        run.decide(lambda career: run.review.next_season(career, perk))

    while True:
        season, posed = run.season, list[Text]()
        if season.turn == 0:
            yield Briefing(career, run.outlook, run.review)
        yield Gym(run)
        if career.call_outs:
            yield (stage := Stage(run))
            posed = stage.told
        if career.call_outs or not season.over:
            return
        if season.outcome is Outcome.DEAD:
            yield Card(tr("Heart attack"), heart_attack(season), DIRE)
        else:
            yield ContestScene(season, tr(career.contest.name), hindsight.next_step(career), posed)
        yield SeasonDebrief(career, run.review, run.outlook)
        if ending := career.ending:
            title, lines = hindsight.epilogue(career, run.review, ending)
            yield Epilogue(title, [*lines, *rank_line(run.rank)], season.body)
            return
        yield perk_question(career, take, plain=plain)
        if run.season is season:
            return


def play(app: App, run: Run) -> None:
    screens = _career(run, run.career, plain=app.plain) if run.career else _classic(run)
    app.push(Sequel(screens, run.save))
