from collections import Counter
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.dice import Dice
from cabinet.errors import Refused
from cabinet.plaindata import from_data, to_data
from cabinet.style import BAD, text_width, unstyled, wrap
from cabinet.text import clip, harmless, ordinal, pad, width
from cabinet.ui.canvas import Frame
from cabinet.ui.gauges import bar


def test_dice_give_the_published_splitmix64_numbers():
    dice = Dice(1234567)
    assert [dice.roll(0, 2**64 - 1) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_a_roll_includes_both_ends_evenly():
    dice = Dice(1)
    rolls = Counter(dice.roll(2, 5) for _ in range(8000))
    assert sorted(rolls) == [2, 3, 4, 5]
    assert all(1850 < times < 2150 for times in rolls.values())


def test_certain_and_impossible_chances():
    dice = Dice(-5)
    assert all(dice.chance(1) and not dice.chance(0) for _ in range(200))


@dataclass
class Sample:
    cell: tuple[int, int]
    names: list[str]
    cap: int | None = None


def test_plain_data_round_trip_and_defaults():
    assert to_data(Sample((1, 2), ["a"], 3)) == {"cell": [1, 2], "names": ["a"], "cap": 3}
    assert from_data(Sample, {"cell": [1, 2], "names": []}) == Sample((1, 2), [], None)


@pytest.mark.parametrize(
    "data",
    [
        None,
        {},
        {"cell": [1], "names": []},
        {"cell": [1, True], "names": []},
        {"cell": [1, 2], "names": "a"},
    ],
)
def test_damaged_data_is_refused(data):
    with pytest.raises(Refused, match="damaged"):
        from_data(Sample, data)


def test_widths_are_in_cells():
    assert (width("漢字"), width("e\u0301"), width("syönti")) == (4, 1, 6)
    assert (clip("漢字漢字", 6), pad("漢字漢字", 6), pad("ab", 3)) == ("漢字…", "漢字… ", "ab ")


def test_escape_codes_become_text():
    assert harmless("a\x1b[2J\x9b\tb\u202e") == "a?[2J? b?"


def test_ordinals():
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 21)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "21st",
    ]


@given(st.text("ab 漢", max_size=60), st.integers(2, 20))
def test_wrapping_fits_and_loses_no_letter(text, cells):
    lines = [unstyled(line) for line in wrap(["x", BAD(text)], cells)]
    assert all(width(line.rstrip()) <= cells for line in lines)
    assert "".join(lines).replace(" ", "") == "x" + text.replace(" ", "")


@given(
    st.lists(
        st.tuples(st.integers(-5, 12), st.integers(-1, 2), st.text("a漢\u0301\x1b", max_size=8))
    )
)
def test_whatever_is_drawn_each_row_keeps_its_width(writes):
    frame = Frame(9, 2)
    for x, y, text in writes:
        frame.canvas().part(1, 0, 7).put(x, y, text)
    for row in frame.cells:
        assert width("".join(row)) == 9
        assert row[0] == row[8] == " "
        assert "\x1b" not in "".join(row)


@pytest.mark.parametrize(("value", "filled"), [(0, 0), (1, 1), (500, 5), (999, 9), (1000, 10)])
def test_a_bar_is_empty_or_full_only_when_it_is(value, filled):
    drawn = bar(value, 1000, 10, BAD)
    assert (len(drawn[0].text), text_width(drawn)) == (filled, 10)
