"""What the release played, this plays the same: every figure, every event and every roll."""

import json

import pytest

from dnd.rules import HERO_IDS, campaign_from_data
from tests.support.released_play import FIXTURE, checks

RECORDED = json.loads(FIXTURE.read_text())


@pytest.mark.parametrize("run", RECORDED["runs"], ids="{0[campaign]}-{0[hero]}-{0[seed]}".format)
def test_a_recorded_run(run):
    found = checks(campaign_from_data(RECORDED["campaigns"][run["campaign"]]), run)
    pairs = enumerate(zip(found, run["checks"], strict=True))
    first_key_to_differ = next((at // 2 for at, (now, then) in pairs if now != then), None)
    assert first_key_to_differ is None


def test_the_recordings_have_every_hero_everywhere_and_every_boon():
    runs = RECORDED["runs"]
    assert len({(run["campaign"], run["hero"]) for run in runs}) == 3 * len(HERO_IDS)
    assert len({boon for run in runs for boon in run["boons"]}) == 20
