from tests.support.program import run


def test_from_the_menu_through_a_fight(terminal):
    arcade = (
        terminal().see("Terminal Arcade").press("2").see("Bigmon Battle!", "9 empty", "0  Exit")
    )
    arcade.press("6").see("needs two living").press("1").see("At random").press("1").see("slot 0")
    arcade.press("1", "2").see("Max life").enter("Kapuche").enter("40").enter("19")
    arcade.see("Attack must be a whole number from 0 to 18", "Kapuche", "19_")
    assert arcade.cell("Attack must").fg == "red"
    arcade.press("backspace").enter("6").enter("12").enter("1,5").see(
        "attack 16, defense 12, bonus 1.5"
    )
    arcade.press("6", "0", "0").see("cannot fight itself").press("1").see("wins the toss", "40/40")
    assert arcade.cell("█").fg == "green"
    arcade.see("Round 1").press("space").see("Paused").press("enter").see("wins in")
    arcade.press("q").see("Roster", "dead")
    arcade.press("5").see("for good?").press("enter").see_no("for good?").see("2/10")
    arcade.press("5", "y").see("1/10").press("0").see("Terminal Arcade")


def test_plain_mode():
    by_hand = ["1", "2", "Mörkö", "0", "30", "18", "2", ""]
    lines = [*by_hand, "1", "1", "6", "0", "1", "4", "0", "3", "1", "y", "2", "0", "never read"]
    result = run("bigmon", "--seed", 2, lines=lines)
    assert result.returncode == 0
    for text in (
        "Max life must be",
        "wins in",
        "Healed: Mörkö: life 30/30",
        "is deleted",
        r"/V\ör|<ö",
    ):
        assert text in result.stdout
    assert "never read" not in result.stdout


def test_the_demo_repeats_with_its_seed():
    first, again, other = (run("bigmon", "demo", "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    assert first.count("Super name is") == 2
    assert "wins in" in first


def test_the_menu_has_its_classic_labels_and_still_takes_the_short_ones(terminal):
    labels = (
        "1  Create a new Bigmon",
        "2  List all the Bigmons",
        "3  Delete a Bigmon",
        "4  Heal a Bigmon",
        "5  Delete all dead Bigmons",
        "6  Fight! (Bigmon vs. Bigmon)",
        "0  Exit",
    )
    terminal("bigmon").see(*labels).resize(60, 18).see("Fight! (Bigmon vs.", " Bigmon) ", "Import")
    lines = ["create a bigmon", "1", "list all bigmons", "fight", "delete all dead"]
    output = run("bigmon", lines=lines).stdout
    assert all(label in output for label in labels)
    assert "not a command" not in output
