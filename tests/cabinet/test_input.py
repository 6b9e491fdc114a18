"""From bytes to input, against a clock of the test's own, so that rhythms are exact."""

import time
from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.terminal.decoder import Decoder
from cabinet.terminal.keyboard import Keyboard
from cabinet.ui.held_keys import HeldKeys
from cabinet.ui.inputs import Key, Mouse, Paste
from cabinet.ui.menu import Menu, Question
from cabinet.ui.page import Card

MEANINGS = {
    b"d": ["d"],
    "ö".encode(): ["ö"],
    "😀".encode(): ["😀"],
    b"\r": ["enter"],
    b"\x19": ["ctrl-y"],
    b"\x1b[C": ["right"],
    b"\x1bOr": ["2"],
    b"\x1b[3~": ["delete"],
    b"\x1b[[A": ["f1"],
    b"\x1b[<64;28;12M": ["mouse"],
    b"\x1b[<0;228;12m": ["mouse"],
    b"\x1b[96;28;12M": [],
    b"\x1b[Ma<,": ["mouse"],
    b"\x1b[Ma\xffd": ["mouse"],
    b"\x1b[Ma\xc2\x85d": [],
    b"\x1b[200~q\x1b[A\r\x1b[201~": [Paste("q\x1b[A\r")],
    b"\x1b\x1b[C": [],
    b"\x1b\x1bOC": [],
    b"\x1bq": [],
    "\x1bö".encode(): [],
    b"\x1b[1;5C": [],
    b"\x1b[3$": [],
    b"\x1bO2P": [],
    b"\x1b[?1007;1$y": [],
    b"\x1b]11;rgb:dddd/aaaa/0000\x07": [],
    b"\x1bP>|tmux 3.4\x1b\\": [],
}


class Script:
    """A terminal that sends what it is given, each at its time. Waiting only moves the clock."""

    decoder = Decoder("utf-8", {"[[A": "f1", "Or": "5"})

    def __init__(self, patch, arrivals):
        self.now, self.arrivals = 0.0, deque(arrivals)
        self.end = self.arrivals[-1][0] + 5
        for clock in ("monotonic", "perf_counter"):
            patch.setattr(time, clock, lambda: self.now)

    def read(self, seconds):
        due = self.arrivals[0][0] if self.arrivals else float("inf")
        self.now = max(self.now, min(due, self.now + seconds)) + 1e-6
        data = b""
        while self.arrivals and self.arrivals[0][0] <= self.now:
            data += self.arrivals.popleft()[1]
        return data

    def take_resized(self):
        return False


def read_all(arrivals, seconds_a_key=0.002):
    """Each input, and when it was acted on."""
    with pytest.MonkeyPatch.context() as patch:
        script = Script(patch, arrivals)
        keyboard, got = Keyboard(script), []
        while received := keyboard.read(script.end):
            name = "mouse" if isinstance(received, Mouse) else getattr(received, "name", received)
            got.append((name, script.now))
            script.now += seconds_a_key
    return got


def names(*arrivals, **options):
    return [name for name, _ in read_all(arrivals, **options)]


def held(key, delay, repeats=30, interval=0.033):
    return [(1, key), *((1 + delay + n * interval, key) for n in range(repeats))]


@given(st.lists(st.sampled_from(list(MEANINGS)), min_size=1, max_size=12), st.data())
def test_input_means_the_same_however_it_is_cut(parts, data):
    sent = b"".join(parts)
    cuts = sorted({0, len(sent), *data.draw(st.lists(st.integers(0, len(sent))))})
    arrivals = [(n * 0.02, sent[a:b]) for n, (a, b) in enumerate(pairwise(cuts))]
    assert names(*arrivals) == [meaning for part in parts for meaning in MEANINGS[part]]


@given(st.binary(max_size=60))
def test_no_bytes_give_a_key_that_is_a_control_character(data):
    keys = [each for each in Script.decoder.decode(data, 0) if isinstance(each, Key)]
    assert all(key.name >= " " for key in keys)


def test_esc_acts_at_once_and_alone():
    assert read_all([(1, b"\x1b")]) == [("esc", pytest.approx(1.03, abs=0.001))]
    assert names((1, b"\x1b\x1b")) == ["esc", "esc"]
    assert names((1, b"\x1b\x1b[200~d\x1b[201~")) == ["esc", Paste("d")]
    assert names((1, b"\x1b["), (2, b"d")) == ["d"]


def test_only_more_than_32_keys_at_once_are_a_paste():
    assert names((1, b"d" * 32)) == ["d"] * 32
    assert names((1, b"\x1b[C" * 32 + b"\x1b[<32;1;1M" * 40)) == ["right"] * 32 + ["mouse"] * 40
    assert names((1, b"d" * 32 + b"\r")) == [Paste("d" * 32 + "\n")]
    assert names((1, b"\x1b[B" * 33)) == [Paste("")]


@pytest.mark.parametrize("bunch", [b"d", b"dddd", b"dsa.wd" * 5])
def test_typing_in_bunches_over_a_slow_link_all_plays(bunch):
    assert names(*((n * 0.07, bunch) for n in range(20))) == list(bunch.decode() * 20)


def test_a_paste_that_comes_in_pieces_plays_none_of_them():
    assert names((1, b"d" * 99), (1.04, b"s"), (2, b"w")) == [Paste("d" * 99 + "s"), "w"]
    assert names((1, b"d" * 99), (1.2, b"ss")) == [Paste("d" * 99), Paste("ss")]
    assert names((1, b"\x1b[200~d"), (2.5, b"s\x1b[201~w")) == [Paste("ds"), "w"]
    assert names((1, b"\x1b[200~d"), (9, b"s\x1b[201~"), (10, b"w")) == [*map(Paste, "ds"), "w"]


@pytest.mark.parametrize("seconds_a_move", [0.002, 0.04, 0.09, 0.3, 1.5])
def test_the_hero_stops_when_a_held_key_is_let_go(seconds_a_move):
    arrivals = held(b"d", 0.5, repeats=90)
    keys, moves = zip(*read_all(arrivals, seconds_a_move), strict=True)
    assert set(keys) == {"d"}
    assert len(moves) >= min(91, 3 / seconds_a_move)
    assert moves[-1] - arrivals[-1][0] < 0.2 + seconds_a_move * 2
    assert sum(at > arrivals[-1][0] for at in moves) <= (1 if seconds_a_move > 0.1 else 4)


def screens_passed(arrivals, make_screen):
    """How many screens are answered, if each key that gets through opens the next."""
    with pytest.MonkeyPatch.context() as patch:
        script = Script(patch, arrivals)
        keyboard = Keyboard(script)
        held_keys, screen, passed = HeldKeys(keyboard), Menu("", []), 0
        while True:
            keyboard.catch_up()
            held_keys.on_frame(screen)
            if not (key := keyboard.read(script.end)):
                return passed
            if held_keys.lets_through(key, screen):
                screen, passed = make_screen("", []), passed + 1
                script.now += 0.005


@pytest.mark.parametrize("screen", [Menu, Card, Question])
@pytest.mark.parametrize("delay", [0.18, 0.25, 0.5, 0.66, 1.0])
@pytest.mark.parametrize("interval", [0.015, 0.033, 0.09])
def test_a_held_key_answers_one_screen_and_a_new_press_the_next(screen, delay, interval):
    arrivals = held(b"\r", delay, interval=interval)
    assert screens_passed(arrivals, screen) == 1
    assert screens_passed([*arrivals, (arrivals[-1][0] + 0.4, b"\r")], screen) == 2


def test_even_one_repeat_does_not_answer_a_question():
    assert screens_passed(held(b"\r", 0.5, repeats=1), Question) == 1
    assert screens_passed([(1, b"\r"), (1.3, b"2")], Question) == 2


@pytest.mark.parametrize(
    ("screen", "gap"), [(Menu, 0.13), (Menu, 0.3), (Card, 0.3), (Question, 0.8)]
)
def test_pressing_the_same_key_on_purpose_answers_each_screen(screen, gap):
    assert screens_passed([(1 + n * gap, b"\r") for n in range(6)], screen) == 6


def test_keys_typed_ahead_answer_menus_but_not_news():
    assert screens_passed([(1, b"111")], Menu) == 3
    assert screens_passed([(1, b"123")], Card) == 1
