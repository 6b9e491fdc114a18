import random

import pytest

from tests.support.monkey import run_monkey
from tests.support.program import run


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_clicks_and_sizes_find_no_crash_and_no_dead_end(tmp_path, seed):
    assert len(run_monkey(tmp_path, seed, 2000)) >= 12


@pytest.mark.parametrize(
    "game", ["", "dnd --descent --hero mage", "bigmon", "bigmon league", "bodari career --lang fi"]
)
def test_random_lines_find_no_crash_in_plain_mode(tmp_path, game):
    lines = [*"1112223456789abcdeghlmnoptuwxy?.", "", "tab", "21", "f", "t 3,3", "t 999 999", "40"]
    lines += ["rest 20", "ylä, ala", "piikki", "rivals", "status", "abandon", "\x1b[2J", "漢" * 99]
    chosen = random.Random(game).choices(lines, k=400)
    result = run(*game.split(), *["--seed", 1] * bool(game), lines=chosen, cwd=tmp_path)
    assert result.returncode == 0
    assert "\x1b" not in result.stdout
