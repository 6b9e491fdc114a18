import pytest

from tests.support.monkey import run_monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_and_sizes_find_no_crash_and_no_dead_end(tmp_path, seed):
    assert len(run_monkey(tmp_path, seed, 2000)) >= 12
