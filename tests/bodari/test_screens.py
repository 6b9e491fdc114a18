import pytest

from tests.support.program import run


def test_from_the_menu_to_the_contest(terminal):
    gym = terminal().see("Terminal Arcade").press("3").see("New season").press("enter")
    gym.see("Turn 0/120", "Ronnie", "Train upper", "command:")
    assert gym.cell("4 You", 2).fg == "green"
    gym.press("3").see("Turn 1/120", "2,000").press("down", "enter").see("Turn 2/120")
    gym.enter("syöti").see('Did you mean "syönti"?', "Turn 2/120")
    gym.enter("syönti x3").see("Turn 5/120").enter("piikkix15").see("Turn 6/120", "risk 15%")
    assert gym.cell("risk 15%").fg == "red"
    gym.enter("kisat").see("114 slices").press("y").see("doping test...")
    gym.see("5. 6.0", "?").see_no("You place").press("enter").see("You place", "Final score:")
    gym.press("enter").see("Debrief", "Best clean 28.4").press("q").see("New season")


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


def test_previews_history_completion_and_several_commands(terminal):
    gym = terminal("bodari", "--seed", 1).see("+0.16 upper, -700 kcal", "+0.15% fat, +800 kcal")
    gym.type("syön").see("syönti").press("tab").type(" x3, ylä, ala, lepo").see("→ 6 slices")
    gym.press("enter").see("Turn 6/120").type("\x10").see("command: syönti x3, ylä, ala, lepo")
    gym.press("enter").see("Turn 12/120").enter("eat, nonsense").see("Unknown", "Turn 12/120")
    gym.enter("ylä x4, eat").see("Too tired", "Turn 15/120").enter("rest x100")
    gym.see("FAILS THE TEST").type("piikki 4").see("Warning: fails the doping test", "Turn 115/")


def test_plain_mode_warns_beforehand_and_reads_no_answer():
    output = run(
        "bodari", lines=["ylä", "ala", "ylä", "lepo"] * 5 + ["lepo x95", "piikki", "lepo"]
    ).stdout
    assert output.index("A workout now would wither") < output.index("Warning: this lean")
    assert output.index("A dose now would fail") < output.index("Warning: fails the doping test")
    assert "Turn 117/120" in output


@pytest.mark.parametrize("size", [(60, 18), (80, 24)])
def test_status_is_a_summary_in_the_log_and_kisat_may_be_shouted(terminal, size):
    gym = terminal("bodari", "--seed", 1, size=size).see("Turn 0/")
    gym.enter("status").see("Score 7.5, place 4 today. Turn 0/120")
    gym.enter("KISAT!").see("Rest through the 120 slices")


def test_rounding_never_hides_the_verdict_of_the_test():
    output = run("bodari", lines=["rest x73", "inject x27", "contest", "y"]).stdout
    assert "fails the doping test, 0.502 against 0.5" in output
    assert "finds 0.502 doses; the limit is 0.5" in output
