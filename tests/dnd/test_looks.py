"""Palettes, light, cells, boxes and animations."""

import pytest

from cabinet.ui import fullscreen
from cabinet.ui.app import App
from cabinet.ui.canvas import Frame
from cabinet.ui.page import Card
from dnd.palettes import PALETTES, RANGE, REMEMBERED, THREAT, WASHES
from dnd.rules.commands import Command, Verb
from dnd.rules.terrain import RIGHT
from dnd.rules.tick import perform
from dnd.run import Run
from dnd.screens.animation import Animation
from dnd.screens.play import Play
from tests.support.adventure import DUMMY, as_text, begin, campaign_of, problems

CAVE = "################## #@.~.........#...# #..s.............# ##################"
CHARTED = "palette: cave\nfog: true\ncharted: true"


@pytest.fixture
def drawn(open_store):
    def draw(rows, rest, size=(80, 24), hero="warrior", box=None):
        app, frame = App(open_store(), plain=False), Frame(*size)
        app.push(play := Play(Run.trial(campaign_of(as_text(rows, rest)), hero, 1, 1)))
        if box:
            app.push(box)
        fullscreen.draw(app, frame.canvas(), [])
        cells = {}
        for y in range(frame.height):
            for x in range(frame.width):
                if cell := play.board.view.cell_at(x, y):
                    cells.setdefault(cell, []).append((frame.cells[y][x], frame.styles[y][x]))
        return cells

    return draw


def test_light_falls_off_and_what_is_remembered_is_colder(drawn):
    cells = drawn(CAVE, CHARTED, hero="rogue")
    lights = [cells[x, 1][0][1].background.dark for x in (4, 7, 12, 15)]
    assert lights == sorted(set(lights), reverse=True)
    assert cells[15, 1][0] == ("·", PALETTES["cave"].floor(REMEMBERED))
    assert cells[3, 1][0][1].background == WASHES["blue"][1]
    assert cells[3, 2][0][1].background == THREAT


def test_a_ready_ability_shades_its_range(drawn):
    cells = drawn(CAVE, CHARTED, hero="mage")
    assert [cells[x, 1][0][1].background == RANGE for x in (2, 12)] == [True, False]


@pytest.mark.parametrize(
    ("rest", "size", "hero"),
    [
        ("", (80, 24), "@"),
        ("", (200, 50), "@ "),
        ("palette: cave", (80, 24), "@ "),
        ("palette: cave", (159, 50), "@ "),
        ("palette: cave", (200, 50), " @      "),
    ],
)
def test_the_size_of_a_cell(drawn, rest, size, hero):
    assert "".join(text for text, _ in drawn(CAVE, rest, size)[1, 1]) == hero


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (120, 30), (200, 50)])
def test_a_box_hides_none_of_the_map(drawn, size):
    rows = " ".join(["#" * 24, "#@" + "." * 20 + "s#", *["#" + "." * 22 + "#"] * 5, "#" * 24])
    cells = drawn(rows, "palette: hall", size, box=Card("Title", ["Word " * 30]))
    assert len(cells) == 24 * 8
    assert {text for each in cells.values() for text, _ in each} - {" "} == set("#.@s")


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_no_ink_is_its_own_background_and_no_wall_its_floor(palette):
    for light in range(REMEMBERED + 1):
        wall, floor = palette.wall(light), palette.floor(light)
        for side in (0, 1):
            assert wall.color[side] != wall.background[side] != floor.background[side]
            assert floor.color[side] != floor.background[side]


def test_an_unknown_palette_names_the_others():
    (problem,) = problems("#@s#", "palette: caev")
    assert "cave" in problem.message


@pytest.mark.parametrize(
    ("options", "paper"),
    [
        ({}, "444444"),
        ({"background": "ffff/ffff/ffff"}, "ffffd7"),
        ({"env": {"TERM": "xterm"}}, "default"),
        ({"env": {"NO_COLOR": "1", "LC_ALL": "C"}}, "default"),
    ],
)
def test_glyphs_carry_it_on_any_terminal(terminal, write, options, paper):
    path = write("cave.yaml", as_text(CAVE, CHARTED))
    game = terminal("dnd", path, "--hero", "hunter", **options).see("##@ . ~~. . ")
    game.until(lambda: game.cell("@").bg == paper, paper)
    game.match(r"\. ##[·`] [·`] ")


def test_a_light_terminal_gets_darker_keys(terminal):
    menu = terminal(background="ffff/ffff/ffff")
    menu.until(lambda: menu.cell("enter").fg == "008787", "a dark cyan")


def stills_of(use):
    """Of using it on the d. An _ is bare ground, where someone has yet to arrive."""
    dummy = f"enemies: {{d: {DUMMY.replace('health: 1,', 'health: 99,')}}}}}"
    game = begin("#@....d..#", f"{dummy}\nhero: {{items: It}}\nitems: {{It: {{use: {use}}}}}")
    events = perform(game, Command(Verb.USE, RIGHT, "It"))
    assert Animation(game, events, pace=0).next_in() is None
    stills = Animation(game, events, pace=1).stills
    return " ".join(
        "".join((still.get((x, 0), ".") or "_")[0] for x in range(2, 9)) for still in stills
    )


def test_a_shot_flies_and_a_push_slides():
    stills = stills_of("{shape: line, range: 6, damage: 1, push: 2}")
    assert stills == "--..d._ ---.d._ ..--d._ ...-d-_ ....d-d .....dd ......d"


def test_a_burst_spreads():
    stills = stills_of("{shape: lob, range: 6, damage: 1}")
    assert stills == "-...... --..... .--.... ..--... ...-... ...*d*. ...*d*. ...∙d∙."


def test_no_key_waits_for_an_animation_and_after_one_nothing_wakes(open_store):
    app = App(open_store(), plain=False)
    app.push(play := Play(Run.trial(campaign_of(as_text("#@..Q#", "")), "mage", 1, 1)))
    play.on_key("e")
    assert app.next_to_wake() is play
    play.on_key("up")
    assert (play.run.news[0].text, app.next_to_wake()) == ("The way is blocked.", None)
