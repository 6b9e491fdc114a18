import pytest

from bigmon import exchange
from bigmon.hall import Hall
from bigmon.league.member import Kind, Member
from bigmon.league.rivals import Champion
from bigmon.roster import Roster
from bigmon.rules import Bigmon, Refused
from tests.support.program import run

GOOD = "bigmons:\n  - {name: Kapuche, max_life: 40, attack: 16, defense: 12}\n"
TEAM = "champion: Aino\n" + GOOD


def test_any_name_and_a_wound_make_the_round_trip(open_store, tmp_path):
    names = ["No", "1984", "a  #b: c", "漢字", "'\"\\", "- [x]", "null", "Mörkö"]
    sent = [Bigmon(name, 40, 0, 18, 1.25) for name in names]
    sent[0].life, sent[1].wins = 0, 3
    exchange.export(sent, tmp_path / "b.yaml")
    roster = Roster(open_store())
    exchange.import_file(open_store(), tmp_path / "b.yaml", roster)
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
        (GOOD + "format: 3", "newer"),
        (TEAM.replace("}", ", traits: [leach]}"), 'did you mean "leech"'),
        (TEAM.replace("}", ", traits: [bomb, bomb, bomb]}"), "cannot be more than 2"),
        (TEAM.replace("}", ", kind: ice}"), "kind cannot be"),
        (TEAM + GOOD[9:] * 5, "at most 5 Bigmons"),
        (TEAM + "tier: 4", "3 or less"),
        ("bigmons: " + "[" * 99, "limit of 20"),
        ("bigmons:", "no Bigmons"),
        (GOOD + GOOD[9:] * 10, "too full"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_bad_file_or_a_full_roster_changes_nothing(open_store, write, text, words):
    with pytest.raises(Refused) as refusal:
        exchange.import_file(open_store(), write("b.yaml", text), Roster(open_store()))
    assert words in str(refusal.value)
    assert (Roster(open_store()).menu.list_all(), Hall(open_store()).guests()) == ([], [])


def test_a_champion_team_makes_the_round_trip_into_the_hall_once(open_store, tmp_path):
    team = (
        Member("No", Kind.FIRE, 50, 50, 14, 9, 1.5, ("leech", "leech"), 7, 2),
        Member("漢字", Kind.PLAIN, 9, 9, 0, 18, 3.0),
    )
    sent, store = Champion("a: #b", team, 2, 'Say "when", then.'), open_store()
    exchange.export_champion(sent, tmp_path / "c.yaml")
    for _ in range(2):
        exchange.import_file(store, tmp_path / "c.yaml", Roster(store))
    assert (Hall(open_store()).guests(), Roster(store).menu.list_all()) == ([sent], [])
    assert not Hall(store).is_open(2)
    Hall(store).remove(sent)
    assert Hall(open_store()).guests() == []


def test_a_roster_export_is_in_format_1_and_the_hall_takes_it_too(open_store, tmp_path):
    exchange.export([Bigmon("Kapuche", 40, 16, 12)], tmp_path / "b.yaml")
    assert "format: 1" in (tmp_path / "b.yaml").read_text()
    exchange.import_file(open_store(), tmp_path / "b.yaml")
    team = (Member("Kapuche", Kind.PLAIN, 40, 40, 16, 12, 1.2),)
    assert Hall(open_store()).guests() == [Champion("Team Kapuche", team)]


def test_a_kind_in_a_roster_file_is_a_warning(write):
    path = write("in.yaml", GOOD.replace("}", ", kind: fire}"))
    output = run("bigmon", "import", path).stdout
    assert ("a roster keeps no kind" in output, "Imported Kapuche" in output) == (True, True)


def test_from_the_command_line_and_the_menu(write):
    folder = write("in.yaml", GOOD.encode("utf-16")).parent
    assert "Imported Kapuche" in run("bigmon", "import", "in.yaml", cwd=folder).stdout
    assert run("bigmon", "export", "in.yaml", cwd=folder).returncode == 1
    assert run("bigmon", "export", "bigmons.yaml", "Kapuche", cwd=folder).returncode == 0
    output = run("bigmon", lines=["i", "", "e", "", "y"], cwd=folder).stdout
    assert "2 Bigmons written" in output
