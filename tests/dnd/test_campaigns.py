import pytest

from dnd.bots.reckless import Reckless
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Campaign, Outcome, start
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from tests.support.program import OTHERS_LEVELS, needs_others_levels, run


def outcome(campaign, hero, seed):
    (game, _), bot = start(campaign, hero, seed), Reckless()
    while not game.over and game.turn < 5000:
        perform(game, bot.choose(as_known(game)))
    return game.outcome


def test_what_we_ship_has_no_warning():
    for path in library.campaign_paths():
        assert load(path, advise=True).problems == []


@pytest.mark.parametrize("hero", HERO_IDS)
def test_every_hero_can_finish_the_classic_campaign(hero):
    campaign = load(library.find(None)).campaign
    assert len(campaign.levels) >= 5
    assert any(outcome(campaign, hero, seed) is Outcome.WON for seed in range(3))


def test_the_default_campaign_is_found_from_anywhere(tmp_path):
    assert "The Outer Yard" in run("dnd", "--hero", "mage", cwd=tmp_path).stdout
    assert run("levels", "check", "classic", cwd=tmp_path).returncode == 0


@needs_others_levels
@pytest.mark.parametrize(
    ("folder", "levels"),
    [("course", 4), ("sealed-traps", 6), ("ragged", 1), ("spaced-names", 4), ("no-extension", 7)],
)
def test_other_peoples_levels_play_to_an_end(folder, levels):
    campaign = load(OTHERS_LEVELS / folder).campaign
    assert len(campaign.levels) == levels
    assert outcome(campaign, "rogue", 1) is not Outcome.PLAYING


@needs_others_levels
def test_a_rogue_can_finish_the_level_with_sealed_traps():
    campaign = load(OTHERS_LEVELS / "sealed-traps" / "level1.txt").campaign
    assert start(campaign, "rogue", 1)[1][0].sealed == 2
    assert outcome(Campaign("One", campaign.levels), "rogue", 1) is Outcome.WON


@needs_others_levels
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_the_course_maps_fit_whole_at_80x24(terminal, number):
    path = OTHERS_LEVELS / "course" / f"level{number}.txt"
    terminal("dnd", path, "--hero", "warrior").see(*path.read_text().split(), "Turn 0")
