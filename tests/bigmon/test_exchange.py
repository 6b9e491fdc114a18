import pytest

from bigmon import exchange
from bigmon.roster import Roster
from bigmon.rules import Bigmon, Refused
from tests.support.program import run

GOOD = "bigmons:\n  - {name: Kapuche, max_life: 40, attack: 16, defense: 12}\n"


def test_any_name_and_a_wound_make_the_round_trip(open_store, tmp_path):
    names = ["No", "1984", "a  #b: c", "漢字", "'\"\\", "- [x]", "null", "Mörkö"]
    sent = [Bigmon(name, 40, 0, 18, 1.25) for name in names]
    sent[0].life, sent[1].wins = 0, 3
    exchange.export(sent, tmp_path / "b.yaml")
    roster = Roster(open_store())
    exchange.import_into(roster, tmp_path / "b.yaml")
    assert [each.to_data() for _, each in roster.menu.list_all()] == [
        each.to_data() for each in sent
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            GOOD + "  - {name: B, max_life: 4, attack: 19, defence: 1}",
            "3:36: error: attack cannot be 19",
        ),
        (GOOD + "  - {name: B, max_life: 4, atack: 1, defense: 1}", 'did you mean "attack"'),
        (GOOD + "  - {name: B, max_life: 4, attack: 1}", "has no defense"),
        (GOOD.replace("}", ", life: 41}"), "more than max_life"),
        (GOOD.replace("Kapuche", '"\\e[2J"'), "control characters"),
        (GOOD + "format: 2", "newer"),
        ("bigmons: " + "[" * 99, "limit of 20"),
        ("bigmons:", "no Bigmons"),
        (GOOD + GOOD[9:] * 10, "too full"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_bad_file_or_a_full_roster_changes_nothing(open_store, write, text, words):
    with pytest.raises(Refused) as refusal:
        exchange.import_into(Roster(open_store()), write("b.yaml", text))
    assert words in str(refusal.value)
    assert Roster(open_store()).menu.list_all() == []


def test_from_the_command_line_and_the_menu(write):
    folder = write("in.yaml", GOOD.encode("utf-16")).parent
    assert "Imported Kapuche" in run("bigmon", "import", "in.yaml", cwd=folder).stdout
    assert run("bigmon", "export", "in.yaml", cwd=folder).returncode == 1
    assert run("bigmon", "export", "bigmons.yaml", "Kapuche", cwd=folder).returncode == 0
    output = run("bigmon", lines=["i", "", "e", "", "y"], cwd=folder).stdout
    assert "2 Bigmons written" in output
