"""The ladder: skill must show in the placing."""

import json

from bodari.debrief import BEST_CLASSIC
from tests.support.program import run

ARSKA, RONNIE = 23, 28


def test_the_ladder_holds_and_the_best_commands_give_their_score():
    ladder = json.loads(run("bodari", "balance", "--json").stdout)
    scores = {way: result["score"] for way, result in ladder.items()}
    assert scores["only_resting"] == 7.5
    assert scores["random"] < 17
    assert max(scores["never_eating"], scores["one_half_only"]) < 18
    assert 17 <= scores["fixed_cycle"] <= 23
    assert ARSKA < scores["bulk_and_cut"] <= RONNIE
    assert RONNIE < scores["best_natural"] < RONNIE + 2
    assert scores["two_doses_twice"] > RONNIE
    assert ladder["two_doses_twice"]["death_chance"] >= 0.1
    assert ladder["fifteen_doses_twice"]["death_chance"] > 0.5

    commands = ladder["best_natural"]["commands"]
    assert run("bodari", lines=commands).stdout.endswith(f"Final score: {scores['best_natural']}\n")
    assert "".join(command[0] for command in commands) == BEST_CLASSIC
