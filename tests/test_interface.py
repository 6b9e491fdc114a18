"""The public interface. Lines may be added here, but none may change or go."""

import inspect
import re
from dataclasses import asdict, replace

import pytest

import bigmon.rules
import bodari.rules
import dnd.rules
from bodari.commands import parse_line
from bodari.rules.orders import Standing
from bodari.screens.gym_menu import LINES
from tests.support.program import run

OFFERED = {
    dnd.rules: {
        "HERO_IDS": None,
        "Action": "up down left right ability wait drink",
        "Campaign": "(name, levels, boons=)",
        "EnemyKind": "(tile, name, role, health, attack, defense, xp, vision=, charges=, visible=, "
        "hidden=, color=, reach=, hunts=)",
        "Game": None,
        "Level": "(name, rows, kinds=, intro=, earned_recharge=, fog=)",
        "Outcome": "playing won dead",
        "Refused": None,
        "Role": "monster boss trap",
        "act": "(game, action)",
        "campaign_from_data": "(data)",
        "campaign_to_data": "(campaign)",
        "events": None,
        "game_from_data": "(campaign, data)",
        "game_to_data": "(game)",
        "start": "(campaign, hero_id, seed, level=)",
        "take_boon": "(game, boon)",
    },
    bigmon.rules: {
        "Bigmon": "(name=, max_life=, attack=, defense=, bonus=)",
        "Dice": "(state=)",
        "FightMenu": "(dice)",
        "FightTest": "(dice)",
        "Refused": None,
        "events": None,
    },
    bodari.rules: {
        "Action": "upper lower eat rest inject",
        "Body": "(upper=, lower=, fat=, calories=, overtraining=, doses=)",
        "Outcome": "playing placed disqualified dead",
        "Refused": None,
        "Season": None,
        "act": "(season, action, count=)",
        "events": None,
        "rest_until_contest": "(season)",
        "season_from_data": "(data)",
        "season_to_data": "(season)",
        "start": "(seed)",
    },
}
EVENTS = {
    dnd.rules: "Blocked NotReady NoTarget CannotDrink PotionFound Drank HeroAttacked AbilityUsed "
    "AbilityHit EnemyDefeated LevelledUp EnemyAttacked BossCharged BossFired Woke LineMarked "
    "LineStruck LevelEntered LevelCleared BoonTaken BoonHit HeroDied Won "
    "Event Hit Refusal Barred Held CannotUse CannotGoBack Swept Struck Moved Pushed Stunned "
    "Afflicted Deflected Acted Turned NoRoom TurnLost Healed Regained FloorChanged Transformed "
    "Appeared Vanished Revealed Bumped Said Used Carried Gained Overrun WentBack SealedOff "
    "BoonsOffered GaveUp",
    bigmon.rules: "Opened Transformed Attacked SureHit Backfired Idled Ended",
    bodari.rules: "Acted Overtrained Sore HeartAttack Disqualified Placed",
}
COMMANDS = {
    "": "--version --plain",
    "dnd": "--seed --plain --continue --hero --descent --daily --pieces --tier --watch --level"
    " --replay",
    "bigmon": "--seed --plain --continue",
    "bigmon league": "--seed --plain --tier --continue",
    "bigmon demo": "--seed --plain",
    "bigmon odds": "--json",
    "bigmon export": "",
    "bigmon import": "",
    "bodari": "--seed --plain --continue --lang",
    "bodari career": "--seed --plain --lang --continue",
    "bodari balance": "--json",
    "levels new": "",
    "levels edit": "",
    "levels check": "--json",
    "levels solve": "--level --limit --json",
    "levels playtest": "--descent --bot --hero --runs --seed --level --json",
    "levels pack": "--output",
    "levels install": "--yes",
    "levels generate": "--seed --depth --pieces",
    "levels schema": "--campaign",
}

#: What bodari takes on a line, each with what it is the same as.
TYPED = {
    "upper": "1, ylä, yläkropan treeni, yläkroppatreeni",
    "lower": "2, ala, jalat, alakropan treeni, alakroppatreeni",
    "eat": "3, syönti, syö",
    "rest": "4, lepo",
    "inject": "5, piikki",
    "contest": "6, kisat",
    "bulk": "7, massa",
    "cut": "8, dieetti",
    "hold": "9, ylläpito",
    "bulk upper 30": "massa ylä 30",
    "hold even": "ylläpito tasan",
    "work": "+, työ",
    "buy": "-, osta",
    "buy gym": "osta sali",
    "buy coach": "osta valmentaja",
    "buy food": "osta ruoka",
    "rivals": "kilpailijat",
    "help": "ohje",
    "quit": "lopeta",
}


@pytest.mark.parametrize("module", OFFERED, ids=lambda module: module.__name__)
def test_each_rules_module_offers_just_this(module):
    assert set(module.__all__) == set(OFFERED[module])
    assert [name for name in EVENTS[module].split() if not hasattr(module.events, name)] == []
    for name, shape in OFFERED[module].items():
        offered = getattr(module, name)
        if shape and shape.startswith("("):
            pinned = shape.strip("()").split(", ")
            parameters = inspect.signature(offered).parameters.values()
            found = [each.name + "=" * (each.default is not each.empty) for each in parameters]
            assert found[: len(pinned)] == pinned
            assert all(each.endswith("=") for each in found[len(pinned) :])
        elif shape:
            assert set(shape.split()) <= set(offered)


@pytest.mark.parametrize("module", [dnd.rules, bodari.rules], ids=lambda module: module.__name__)
def test_action_never_gains_a_member(module):
    """Programs iterate over it, to try every move."""
    assert list(module.Action) == OFFERED[module]["Action"].split()


def test_events_are_dataclasses_that_compare_by_their_first_fields():
    events = dnd.rules.events
    assert events.LevelledUp(2) == events.LevelledUp(2, healed=9) != events.LevelledUp(3)
    assert events.Drank(2) != events.AbilityUsed(2)
    assert asdict(replace(events.NotReady(2), missing=3)) == {"missing": 3}
    assert repr(events.PotionFound(1)) == "PotionFound(carried=1)"


def test_what_a_program_may_pass_for_a_kind_works_and_reloads():
    """Its key need not be its tile, and text may stand for a role."""
    rules = dnd.rules
    trap = rules.EnemyKind("x", "Snare", "trap", health=9, attack=0, defense=0, xp=0, vision=9)
    campaign = rules.Campaign("", [rules.Level("", ["@...r"], {"r": trap})])
    game = rules.start(campaign, "rogue", 1)[0]
    rules.act(game, "wait")
    assert rules.campaign_from_data(rules.campaign_to_data(campaign)) == campaign
    (enemy,) = rules.game_from_data(campaign, rules.game_to_data(game)).enemies
    assert (enemy.kind, enemy.cell) == (trap, (4, 0))
    with pytest.raises(rules.Refused, match="monster, boss or trap, and not 'pit'"):
        replace(trap, role="pit")


def test_a_kit_may_be_plain_figures_as_in_the_first_release():
    rules = dnd.rules
    kit = {"max_health": 50, "potions": 2, "dancer": 3}
    campaign = rules.Campaign("", [rules.Level("", ["@.>"])], kits={"rogue": kit})
    game = rules.start(campaign, "rogue", 1)[0]
    hero = rules.game_from_data(campaign, rules.game_to_data(game)).hero
    assert (hero.health, hero.potions, list(hero.traits.when)) == (200, 2, ["dodges"])


def test_what_the_objects_have():
    level = dnd.rules.Level(
        "", ("@.s",), {"s": dnd.rules.EnemyKind("s", "S", dnd.rules.Role.MONSTER, 1, 1, 1, 1)}
    )
    game = dnd.rules.start(dnd.rules.Campaign("", (level,)), "mage", 1)[0]
    dice = bigmon.rules.Dice(1)
    for thing, names in (
        (game, "campaign seed hero enemies level level_index turn outcome over offer copy marked"),
        (game.hero, "id cell health max_health attack defense level xp resource potions boons"),
        (game.enemies[0], "kind cell health"),
        (
            bigmon.rules.Bigmon(),
            "name max_life life attack defense bonus wins losses is_dead is_super",
        ),
        (bigmon.rules.Bigmon(), "random attack_attempt defense_attempt summary super_name heal"),
        (
            bigmon.rules.FightMenu(dice),
            "slots create list_all delete heal delete_dead fight to_data from_data",
        ),
        (bigmon.rules.FightTest(dice), "introductions fight"),
        (
            bodari.rules.start(1),
            "seed body turn slices_left outcome over score place heart_risk copy",
        ),
        (bodari.rules.Body(), "leanness score"),
    ):
        assert [name for name in names.split() if not hasattr(thing, name)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_line(command):
    result = run(*command.split(), "--help")
    assert result.returncode == 0
    assert set(COMMANDS[command].split()) <= set(re.findall(r"--[a-z]+", result.stdout))


@pytest.mark.parametrize("line", TYPED)
def test_bodaris_typed_commands(line):
    standing = Standing.usual(bodari.rules.start(1))
    for same in TYPED[line].split(", "):
        assert parse_line(LINES.get(same, same), standing) == parse_line(line, standing)
