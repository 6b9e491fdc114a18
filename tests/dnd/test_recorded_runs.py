"""The classic rules never change: recorded games still play out move for move."""

import json

import pytest

from dnd.levelfiles.campaign import load
from dnd.rules import campaign_from_data
from tests.support.program import OTHERS_LEVELS, needs_others_levels
from tests.support.recorded import FIXTURE, replay

RECORDED = json.loads(FIXTURE.read_text())


@pytest.mark.parametrize("run", RECORDED["ours"], ids=lambda run: run[0])
def test_on_our_campaign(run):
    assert replay(campaign_from_data(RECORDED["campaign"]), *run[:3]) == run[3]


@needs_others_levels
@pytest.mark.parametrize("run", RECORDED["course"], ids=lambda run: run[0])
def test_on_the_course_levels(run):
    assert replay(load(OTHERS_LEVELS / "course").campaign, *run[:3]) == run[3]
