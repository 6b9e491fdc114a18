"""`levels solve`, and the bots that follow it."""

import json
import random
from collections import deque

import pytest

from dnd.authoring.solve import typed
from dnd.bots.trial import Order, Trial
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import Outcome, start
from dnd.rules.tick import perform
from tests.support.adventure import DUMMY, as_text, campaign_of, solved
from tests.support.program import run

PARTS = """tiles:
  k: {item: Key}
  D: {needs: Key}
  L: {like: lever, when: {bumped: {change: {"|": "'", "'": "|"}}}}
  "|": bars
  "'": {}
  G: bars
  _: {when: {covered: {change: {G: "."}}}}
"""


def plain_search(rows):
    """The fewest steps to the exit. It knows `PARTS` by itself, and nothing of the rules' code."""
    at = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    every = {tile: frozenset(cell for cell in at if at[cell] == tile) for tile in "@&k_"}
    first = (*every["@"], every["&"], every["k"], 0, frozenset(), False, False)
    steps, queue = {first: 0}, deque([first])
    while queue:
        state = queue.popleft()
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            hero, crates, keys, held, unlocked, is_thrown, is_raised = state
            shut = {"#", "L", "D", "'" if is_thrown else "|", "#" if is_raised else "G"}
            cell, beyond = (hero[0] + dx, hero[1] + dy), (hero[0] + 2 * dx, hero[1] + 2 * dy)
            tile = at.get(cell, "#")
            if cell in crates:
                if beyond in crates | keys or (
                    at.get(beyond, "#") in shut and beyond not in unlocked
                ):
                    continue
                hero, crates = cell, crates - {cell} | {beyond}
            elif tile == "L":
                is_thrown = not is_thrown
            elif tile == "D" and cell not in unlocked and held:
                hero, held, unlocked = cell, held - 1, unlocked | {cell}
            elif tile not in shut or cell in unlocked:
                hero, held, keys = cell, held + (cell in keys), keys - {cell}
            else:
                continue
            if at[hero] == ">":
                return steps[state] + 1
            is_raised |= bool(every["_"]) and every["_"] <= crates
            after = (hero, crates, keys, held, unlocked, is_thrown, is_raised)
            if after not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)
    return None


def random_room(seed):
    dice = random.Random(seed)
    inside = dice.sample([*"@&&k_L", *dice.choices("........#'|kD", k=10)], 16)
    gates = [dice.choice(["D.", "|.", "G.", "DG", "|D", "DD", "|'", "#.", "&."]) for _ in range(2)]
    rows = ["".join(inside[at : at + 4]) for at in range(0, 16, 4)]
    return [f"{rows[0]}{gates[0]}.", f"{rows[1]}##>", f"{rows[2]}###", f"{rows[3]}{gates[1]}>"]


def test_it_agrees_with_a_plain_search_on_random_rooms():
    lengths = []
    for seed in range(120):
        rows = random_room(seed)
        campaign = campaign_of(as_text(" ".join(rows), PARTS))
        verdict, fewest = solved(campaign), plain_search(rows)
        assert (verdict.solvable, len(verdict.moves)) == (fewest is not None, fewest or 0), rows
        game = start(campaign, "warrior", seed)[0]
        for command in verdict.moves:
            perform(game, command)
        assert (game.outcome is Outcome.WON) == verdict.solvable
        lengths.append(fewest or 0)
    assert lengths.count(0) > 15 and sum(length > 12 for length in lengths) > 15


BOMB = "hero: {items: Bomb}\nitems: {Bomb: {use: {shape: line, range: 3, damage: 1}}}\n"
CRACK = 'tiles: {"%": {like: "#", when: {hit: {become: "."}}}}\n'


@pytest.mark.parametrize(
    ("rows", "rest", "solvable", "moves"),
    [
        ("@%>", CRACK, False, ""),
        ("@%>", CRACK + BOMB, None, "using the Bomb"),
        ("@%> a##", CRACK + "enemies: {a: {like: s, reach: 3}}", None, "an enemy's attack"),
        ("@&s>", "", None, "lured, pushed or shot"),
        ("@s&#>", "", False, ""),
        ("@ss&&>", "", False, ""),
        ("@^> ...", "tiles: {^: {when: {entered: {damage: 100}}}}", True, "down right right up"),
        ("@^>", "tiles: {^: {when: {entered: {damage: 100}}}}", None, "more health"),
        ("@^>", "tiles: {^: {when: {entered: {damage: 400}}}}", False, ""),
        (
            "@|>",
            'tiles: {"|": bars}\nwhen: {every: {turns: 3, do: {change: {"|": "."}}}}',
            True,
            "wait wait wait right right",
        ),
        (
            "@~>",
            'hero: {items: Horn}\nitems: {Horn: {use: {change: {"~": "."}}}}',
            True,
            "use Horn right right",
        ),
        (
            "p@=>",
            'tiles: {"=": {needs: Key}}\nenemies: {p: {like: s, when: {dies: {give: Key}}}}',
            True,
            "left right right right",
        ),
        ("p@. ...", f"enemies: {{p: {DUMMY}, when: {{wakes: finish}}}}}}", True, "left"),
        ("@sk#w", "", True, "right right"),
    ],
)
def test_it_says_no_only_when_nothing_that_it_leaves_out_could_help(rows, rest, solvable, moves):
    verdict = solved(campaign_of(as_text(rows, rest)))
    assert verdict.solvable is solvable
    assert " ".join(map(typed, verdict.moves)) == moves if solvable else moves in verdict.reason


def test_a_crowd_is_not_fought_in_every_order():
    rows = " ".join(["@" + "s" * 7 + "&&>", *["s" * 8 + "###"] * 5])
    assert solved(campaign_of(as_text(rows, "")), limit=5_000).solvable is False


@pytest.mark.parametrize(("first", "solvable"), [("@k>", True), ("k@>", None), ("@.>", False)])
def test_a_level_starts_with_what_the_way_through_the_last_one_left(write, first, solvable):
    write("campaign.yaml", "tiles: {k: {item: Key}, D: {needs: Key}}")
    write("1.txt", first)
    result = run("levels", "solve", write("2.txt", "@D>").parent, "--level", 2, "--json")
    (level,) = json.loads(result.stdout)["levels"]
    assert (level["level"], level["solvable"], result.returncode) == (
        2,
        solvable,
        solvable is False,
    )


def test_the_moves_win_in_plain_mode_and_a_walled_off_exit_is_a_no(write):
    path = write("a.yaml", as_text("L@|k .#D. ##>#", PARTS))
    report = json.loads(run("levels", "solve", path, "--json").stdout)
    moves = ["left", "right", "right", "left", "down", "down"]
    assert report == {
        "levels": [{"level": 1, "solvable": True, "assumes_fights": False, "moves": moves}]
    }
    assert "Victory!" in run("dnd", path, "--hero", "mage", lines=moves).stdout
    result = run("levels", "solve", write("b.txt", "@#>"))
    assert (result.returncode, "cannot be finished" in result.stdout) == (1, True)


def test_it_shows_its_progress_and_gives_up_at_its_limit(write, terminal):
    rows = "@......## .&.&.&.#_ ...&...## .......## _....._##"
    path = write("a.yaml", as_text(rows, "tiles: {_: {when: {covered: finish}}}"))
    solving = terminal("levels", "solve", path)
    solving.match(r"Level 1: [\d,]+ positions, of at most 300,000")
    assert solving.type("\x03").exit_code() == 130
    result = run("levels", "solve", path, "--limit", 2_000)
    assert "cannot tell: it gave up at the limit of 2,000 positions" in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


def test_the_bots_get_through_puzzles_and_fights():
    campaign = campaign_of(as_text("L@.s|&._ ..k###.# ###>DG.#", PARTS))
    for bot in ("careful", "reckless"):
        assert Trial(campaign, Order("warrior", bot, 1)).play().outcome is Outcome.WON


def test_a_bot_gives_up_on_a_boss_that_rises_for_ever_and_pulls_the_lever():
    rest = """tiles: {L: {like: lever, when: {bumped: {change: {A: s}}}}}
enemies: {A: {like: s, health: 9, xp: 0, attack: 0, when: {dies: {become: A}}}}"""
    result = Trial(
        campaign_of(as_text("L.@..A. .......", rest)), Order("rogue", "reckless", 1)
    ).play()
    assert (result.outcome, result.turns < 200) == (Outcome.WON, True)


def test_it_takes_no_detour_to_fight():
    assert list(map(typed, solved(campaign_of(as_text("@...> s....", ""))).moves)) == ["right"] * 4


def test_our_adventure_is_proved_and_a_careful_bot_wins_it():
    campaign = load(library.find("lamp")).campaign
    levels = json.loads(run("levels", "solve", "lamp", "--json").stdout)["levels"]
    assert [level["solvable"] for level in levels] == [True] * 10
    results = (Trial(campaign, Order("mercenary", "careful", seed)).play() for seed in range(1, 6))
    assert any(result.outcome is Outcome.WON for result in results)
