"""Writes a store fixture for a new format: `python -m tests.support.one_of_everything NUMBER`."""

import json
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bigmon.hall import Hall
from bigmon.league.bots import RandomBot, play_out
from bigmon.roster import Roster
from bigmon.rules import Bigmon
from bigmon.run import Run as LeagueRun
from bodari import rules as bodari
from bodari.career.bots import AdaptingBot, affordable
from bodari.rules.orders import Diet, Lean, Order
from bodari.run import Run as BodariRun
from cabinet.settings import Settings
from cabinet.storage.store import Store
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.drawing import painted
from dnd.bots.careful import Careful
from dnd.bots.reckless import Reckless
from dnd.descent.dungeon import descent
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import Action
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.known import as_known
from dnd.run import Run
from dnd.screens.keys import rebind
from tests.support.career import IdleBot, new_career
from tests.support.program import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def next_command(bot, game):
    if game.offer:
        return Command(Verb.TAKE, name=game.offer[0])
    return bot.choose(as_known(game))


def played_on(store, save):
    """Makes a few fixed moves, and says how things then stand."""
    if save.game == "dnd":
        run = Run.resume(store, save)
        for boon in run.game.offer[:1]:
            run.apply(Command(Verb.TAKE, name=boon))
        for action in (Action.WAIT, Action.ABILITY, Action.RIGHT, Action.WAIT):
            run.apply(COMMANDS[action])
        game = run.game
        return [game.turn, game.hero.health, game.dice.state, sum(e.health for e in game.enemies)]
    if save.game == "bigmon":
        league = LeagueRun.resume(save).game
        first, *rest = league.team
        if league.edition == 1:  # The record was made after a reward that there no longer is.
            league.team = (first._replace(max_life=85, life=85), *rest)
        events = league.fight()[0].events
        return [len(events), events[-1].forms[0].life, *(each.life for each in rest)]
    run = BodariRun.resume(save)
    if run.career:
        run.decide(lambda career: career.answer(affordable(career)[0]))
    run.apply(bodari.Action.UPPER, 2)
    return [run.season.turn, run.season.score, run.season.dice.state]


def _dungeon(store):
    classic, gauntlet = (load(library.find(name)).campaign for name in ("classic", "gauntlet"))
    for campaign, bot, until in (
        (gauntlet, Reckless(), lambda game: game.over),
        (classic, Reckless(), lambda game: game.turn == 90),
        (gauntlet, Careful(), lambda game: game.hero.potions and game.marked()),
        (descent(4242), Careful(), lambda game: game.offer and game.hero.boons),
    ):
        run = Run.begin(store, campaign, campaign.name, "hunter", 4242)
        while not until(run.game):
            run.apply(next_command(bot, run.game))
    document = Document(store, Path("/levels/draft.yaml"))
    document.change(document.draft.with_rows(painted(document.draft.rows, [(1, 1)], "!")))


def _bigmon(store):
    roster = Roster(store, 1)
    for bigmon in (Bigmon("Kapuche", 99, 16, 12), Bigmon(), Bigmon("Mörkö 漢", 9, 9, 9, 1.5)):
        roster.change(lambda menu, bigmon=bigmon: menu.create(bigmon))
    roster.change(lambda menu: (menu.delete(1), menu.fight(0, 2)))
    LeagueRun.begin(store.saves, 4242).apply(lambda league: play_out(league, RandomBot()))
    run = LeagueRun.begin(store.saves, 4242)
    run.apply(RandomBot().play_match)
    Hall(store).add(run.game.champion._replace(says="Hyvää päivää"))


def _bodari(store):
    BodariRun.begin(store.saves, bodari.start(4242)).apply(bodari.Action.REST, 120)
    BodariRun.begin(store.saves, bodari.start(4242)).apply(bodari.Action.INJECT, 3)
    ended, run = (BodariRun.begin(store.saves, new_career(4242)) for _ in range(2))
    while not ended.career.ending:
        ended.decide(IdleBot().step)
    while run.career.stage < 2:
        run.decide(AdaptingBot().step)
    run.decide(lambda career: run.review.deal(career, None))
    while not run.career.happening:
        run.follow(Order(Diet.HOLD, Lean.LOWER, 40))


if __name__ == "__main__":
    target = FIXTURES / f"store-{sys.argv[1]}.db"
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as new:
            for fill in (_dungeon, _bigmon, _bodari):
                fill(new)
            settings = Settings(new.document("settings"))
            for pair in zip(
                ("theme", "ascii", "animation", "language"),
                ("colorblind", "on", "fast", "fi"),
                strict=True,
            ):
                settings.change(*pair)
            rebind(settings, "wait", "z")
            new.database.read("VACUUM")
        shutil.copy(Path(folder) / "arcade.db", target)
        with closing(Store(Path(folder))) as new:
            after = [played_on(new, save) for save in new.saves.unfinished()]
    target.with_suffix(".json").write_text(json.dumps(after) + "\n")
