"""Each game by mouse alone, through a pseudo-terminal."""

import pytest

HALL = "The Hall\n###########\n#@......s.#\n#.........#\n###########\n"
STILL = "enemies: {s: {like: s, health: 1, defense: 0, vision: 0, moves: still}}"


@pytest.fixture
def hall(terminal, write):
    def start(**options):
        rows = HALL.splitlines()[1:]
        path = write("hall.yaml", f"map: {rows}\nblows: sure\n{STILL}")
        return terminal("dnd", path, "--hero", "warrior", "--seed", 1, **options).see("Turn 0")

    return start


def test_from_the_arcade_to_a_run(terminal):
    arcade = terminal().click("The Dungeon").right_click("The Barrow").see("The Outer Yard")
    arcade.click("3  The Barrow").see("Choose a hero").wheel(1).see("Blizzard")
    arcade.click("Rogue").see("Turn 0").click(". wait").see("Turn 1").click("? help").see("Keys")
    arcade.click("q back").see("Turn 1").click("q menu").see("Choose a campaign")


def test_a_click_steps_travels_waits_and_fights(hall):
    game = hall().click("@", dx=1).see("Turn 1", "#.@").click("@").see("Turn 2", "#.@")
    game.click("@", dx=-1, dy=1).see("Turn 4", "#@........#")
    game.right_click("s.#").see("HP 1/1", "travel there").click("q back").see("Turn 4")
    game.click("s.#").see("hits you for 4.").click("s.#").see("Victory!")
    game.click("w watch").see("Replay").click("Replay").see("Paused")


def test_columns_past_223_and_cells_of_two(hall):
    game = hall(size=(600, 20))
    assert game.find("@")[0] > 223
    game.click("@", dx=3).see("Turn 1", "##. @ ").click("@", dx=-1).see("Turn 2", "##@ . ")


def test_a_click_aims_and_a_second_uses(terminal):
    game = terminal("dnd", "lamp", "--level", 6, "--hero", "mercenary").click("f Boathook")
    game.see("cancel").right_click("@").see("explore").click("f Boathook").see("cancel")
    game.click("@", dx=3).click("@", dx=2).see("Turn 1", "Boathook in")


def test_the_wheel_scrolls_the_log_and_spends_no_turn(hall):
    game = hall()
    for key in "yj" * 3 + "k":
        game.press(key).press("c")
    game.see("Turn 2").wheel(-2).see(" ↓4").wheel(9).see_no(" ↓4").press("y").see("Turn 2")


def test_bigmon(terminal):
    menu = terminal("bigmon", "--seed", 1)
    for slot in (0, 1):
        menu.click("Create a new").click("At random").see(f"slot {slot}")
    menu.click("Fight!").see("First").click("enter").see("Which slot fights").click("> 1")
    menu.see("Round 1").click("enter").see("wins in")


def test_the_league(terminal):
    league = terminal("bigmon", "league", "--seed", 4).see("For sale")
    for size in (1, 2):
        league.click("Cost", dy=1).click("Join the team").see(f"Your team {size}/4")
    league.click("scouts for").see_no("scouts for").click("Line-up").see("From the front")
    second = league.lines[league.find("Your team")[1] + 2].split()[2]
    league.click("Your team", dy=2).see("put down").click("Your team", dy=1).see(f"> 1  {second}")
    league.click("fight").see("Against Pip").click("result").see("Your order wins")


def test_bodari(terminal):
    gym = terminal().click("Bodari").click("New season").see("Turn 0/")
    gym.click("Eat").see("Turn 1/").wheel(3).click("Train upper").see("Turn 2/")
    gym.click("ontest").see("Rest through").click("Yes").see("doping test")


def test_a_drag_paints_and_is_undone_as_one(terminal, write):
    path = write("hall.txt", HALL)
    editor = terminal("levels", "edit", path).click("! Potion")
    x, y = editor.find("#.........#")
    editor.drag((x + 2, y), (x + 3, y), (x + 6, y)).see("#.!!!!!...#")
    editor.click("u undo").see("#.........#").right_click("s.#").click("#.........#", dx=1)
    editor.see("#s........#").click("s save").see("Saved")
    assert path.read_text() == HALL.replace("#.........#", "#s........#")


def test_a_setting_gives_the_mouse_back(terminal, hall):
    settings = terminal().click("Settings").click("Mouse")
    settings.until(lambda: not settings.has_mode(1002), "the reports to end")
    game = hall()
    x, y = game.find("@")
    assert not game.has_mode(1002)
    game.type(f"\x1b[<0;{x + 2};{y + 1}M").press(".").see("Turn 1", "#@.")
