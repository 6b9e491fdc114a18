"""Levels with parts, written as an author writes them."""

from pathlib import Path

from cabinet.files.source import Source
from cabinet.jobs import finish
from dnd.levelfiles.campaign import assemble, built_in
from dnd.levelfiles.level_file import read_level
from dnd.rules import start
from dnd.rules.commands import MOVES, Action, Command, Verb
from dnd.rules.tick import perform
from dnd.solver.verdict import Solver
from dnd.words.log import narrate
from dnd.words.picture import map_lines

#: Stands still, does nothing, and falls to any damage.
DUMMY = "{name: Dummy, health: 1, attack: 0, defense: 0, vision: 0, xp: 1, moves: still"


def as_text(rows, rest):
    """A space separates the rows."""
    return "map: |\n" + "".join(f"  {row}\n" for row in rows.split(" ")) + rest


def read(text, *, advise=False):
    source = Source(Path("test.yaml"))
    source.set_text(text)
    return read_level(source, built_in(), advise=advise, must_end=False)


def campaign_of(text):
    file = read(text)
    assert file.level, [each.message for each in file.source.problems]
    return assemble("Test", [file.level], built_in().after(file))


def begin(rows, rest="", hero="rogue", seed=1):
    return start(campaign_of(as_text(rows, rest)), hero, seed)[0]


def problems(rows, rest=""):
    found = read(as_text(rows, rest), advise=True).source.problems
    return [each for each in found if "open to the edge" not in each.message]


def use(game, item, way=None):
    events = perform(game, Command(Verb.USE, way and MOVES[Action(way)], item))
    return " ".join(each.text for each in narrate(events, game))


def shown(game):
    return " ".join(map_lines(game))


def solved(campaign, level=1, **options):
    return finish(Solver(campaign, **options).solve_through(level))
