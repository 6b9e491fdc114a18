from tests.support.program import run


def test_from_the_menu_to_the_contest(terminal):
    gym = terminal().see("Terminal Arcade").press("3").see("New season").press("enter")
    gym.see("Turn 0/120", "Ronnie", "Train upper", "command:")
    assert gym.cell("4 You", 2).fg == "green"
    gym.press("3").see("Turn 1/120", "2,000").press("down", "enter").see("Turn 2/120")
    gym.enter("syöti").see('Did you mean "syönti"?', "Turn 2/120")
    gym.enter("syönti x3").see("Turn 5/120").enter("piikkix15").see("Turn 6/120", "risk 15%")
    assert gym.cell("risk 15%").fg == "red"
    gym.enter("kisat").see("114 slices").press("y").see("You place", "Final score:")
    gym.press("q").see("New season")


def test_plain_mode_to_the_contest():
    result = run("bodari", lines=["status", "nonsense", "kisat", "n", "contest", "y", "never read"])
    assert result.returncode == 0
    assert "Turn 0/120" in result.stdout.split("Unknown command")[0]
    assert "4th" in result.stdout
    assert result.stdout.endswith("Final score: 7.5\n")


def test_a_heart_attack_ends_the_game():
    output = run("bodari", "--seed", 1, lines=["piikkix100", "ylä"]).stdout
    assert "Heart attack" in output
    assert "Final score" not in output


def test_doping_disqualifies():
    assert "disqualified" in run("bodari", lines=["lepo x119", "piikki"]).stdout
