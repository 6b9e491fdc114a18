import pytest

from bodari.commands import parse
from cabinet.errors import Refused

SPELLINGS = {
    ("upper", 1): ["upper", "Yläkropan  treeni", "ylakroppatreeni", " YLÄ ", "yla\u0308"],
    ("lower", 1): ["lower", "alakropan treeni", "alakroppatreeni", "ala", "jalat"],
    ("eat", 3): ["eat x3", "syönti 3", "syo X 3", "eat3", "SYÖNTIx3"],
    ("rest", 999): ["rest x999", "lepo 999"],
    ("inject", 15): ["piikkix15", "inject 15"],
    ("status", 1): ["status"],
    ("contest", 1): ["contest", "kisat"],
}


@pytest.mark.parametrize("command", SPELLINGS)
def test_spellings(command):
    assert {parse(text) for text in SPELLINGS[command]} == {command}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("syöti", 'Did you mean "syönti"'),
        ("uper x2", 'Did you mean "upper"'),
        ("zzzz", "Type ?"),
        ("eat x0", "1 to 999"),
        ("eat 1000", "1 to 999"),
        ("eat -3", "1 to 999"),
        ("eat 1 2", "1 to 999"),
        ("eat " + "9" * 5000, "1 to 999"),
        ("kisat 2", "no count"),
    ],
    ids=lambda value: value[:12],
)
def test_mistakes(text, answer):
    with pytest.raises(Refused) as refusal:
        parse(text)
    assert answer in str(refusal.value)
