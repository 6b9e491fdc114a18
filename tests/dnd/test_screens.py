from tests.support.program import run

ROOM = "The Room\n#######\n#@..s.#\n#######\n"


def test_from_the_menu_through_two_levels_to_victory(terminal, write):
    write("1.txt", "First Hall\n#####\n#@.B#\n#####\n")
    folder = write("2.yaml", 'name: Last Hall\nintro: Nearly there.\nmap: ["#@.B#"]').parent
    arcade = terminal().see("Terminal Arcade").press("1").see("The Barrow")
    arcade.press("o").see("Path").paste(str(folder)).press("enter").see(
        "Choose a hero", "Avenger's Shield"
    )
    arcade.press("down").see("Blizzard", "Mana: 75/300").press("enter").see("First Hall", "Turn 0")
    arcade.press("e").see("Level cleared", "You enter Last Hall", "Nearly there.")
    arcade.press("enter").see("Level 3", "Turn 1", "2/2").press("e").see("Victory!", "in 2 turns")
    arcade.press("enter").see("Choose a campaign").press("q").see("Terminal Arcade")


def test_the_colours_the_panel_and_one_tick_for_each_key(terminal, write):
    game = terminal("dnd", write("room.txt", ROOM), "--hero", "rogue", "--seed", 3)
    game.see("The Room", "Turn 0", "1 enemy left", "150/150", "0/50", "Energy", "100/100")
    assert [game.cell("#@..s", at).fg for at in (0, 1, 4)] == ["default", "green", "red"]
    assert game.cell("#@").bg == "default"
    game.until(lambda: game.screen.cursor.x == game.find("#@")[0] + 1, "the cursor on the hero")
    game.press("up").see("The way is blocked.", "Turn 0")
    game.press("right").see("Turn 1", "#.@s").press("D").see("Turn 2")
    game.match(r"(You hit the Soldier for \d+|The Soldier blocks you) \(\d+ vs \d\)")


def test_death_shows_an_x_and_offers_the_same_seed(terminal, write):
    path = write("1.yaml", 'map: ["#@T#"]\nenemies: {T: {like: Q, name: Maw, attack: 900000}}')
    game = terminal("dnd", path, "--hero", "mage", "--seed", 7).see("Turn 0")
    game.type("....").see("You died", "killed by the Maw", "#XT#", "Seed 7")
    assert game.cell("#XT#", 1).fg == "red"
    game.press("r").see("Turn 0", "#@T#")


def test_a_large_map_scrolls_with_the_hero(terminal, write):
    path = write("long.txt", "\n".join(["#" * 150, "#@" + "." * 145 + "B.#", "#" * 150]))
    game = terminal("dnd", path, "--hero", "warrior").see("#@...")
    game.type_in_bunches("d" * 144, "Turn {}".format).see("Turn 144", "@.B.#")


def test_a_broken_file_shows_its_line_in_the_menu(terminal, write):
    path = write("bad.txt", "#####\n#@.?#\n#####\n")
    menu = terminal("dnd", cwd=path.parent).see("Choose a campaign").press("o").see("Path")
    menu.enter("nope").see("no such file", "nope").type("\x15").enter("bad.txt")
    menu.see('bad.txt:2:4: error: unknown tile "?"', "#@.?#").press("q").see("Choose a campaign")


def test_plain_mode_prints_the_map_after_each_command_and_ends_with_the_game(write):
    path = write("1.txt", "#####\n#@.B#\n#####\n")
    result = run("dnd", path, lines=["rogue", "up", "dance", "RIGHT", "e", "d"])
    assert result.returncode == 0
    turns = [line.split(".")[0] for line in result.stdout.splitlines() if line.startswith("Turn")]
    assert turns == ["Turn 0", "Turn 0", "Turn 0", "Turn 1", "Turn 2"]
    for text in ("#@.B#", "blocked", '"dance" is not a command', "#.@.#", "Victory!"):
        assert text in result.stdout


def test_a_campaign_with_nothing_to_fight_is_won_with_a_message(write):
    output = run("dnd", write("1.txt", "#@.#"), "--hero", "mage").stdout
    assert "no enemies to fight" in output
    assert "Victory!" in output


def test_an_unknown_hero_exits_1():
    result = run("dnd", "--hero", "bard")
    assert result.returncode == 1
    assert 'no hero "bard"' in result.stderr
