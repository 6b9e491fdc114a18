"""The formats of a saved League, and the steps up from each older one."""

from cabinet.formats import Data, Format

_PURSES = (36, 40, 44, 48, 52, 56, 60, 60)
_DRAFT_COINS = 100


def _to_format_2(league: Data) -> Data:
    return league | {"edition": 1}


def _to_format_3(league: Data) -> Data:
    """A run of edition 1 goes on in the shop. It has no terms, and so it takes today's."""
    phase, rung, picks = league["phase"], league["rung"], league["picks"]
    recruits, coins = [offer["bigmon"] for offer in league["offers"]], 0
    if phase == "draft":
        coins = _DRAFT_COINS - sum(pick["price"] for pick in picks)
    elif phase == "reward":
        recruits, coins = [league["recruit"]], _PURSES[rung - 1]
    rivals = zip(league["ladder"], _PURSES, strict=True)
    return {key: league[key] for key in ("seed", "edition", "dice", "rung")} | {
        "phase": phase if phase in ("champion", "out") else "playing",
        "team": _members([*league["team"], *(pick["bigmon"] for pick in picks)]),
        "stock": {"recruits": _members(recruits)},
        "coins": coins,
        "ladder": [[_rival(*each)] for each in rivals],
    }


def _rival(rival: Data, purse: int) -> Data:
    return {
        "name": rival["trainer"],
        "sayings": [rival["about"], "Well fought.", "Come back when you are ready."],
        "team": _members(rival["team"]),
        "purse": purse,
        "is_scouted": True,
    }


def _members(bigmons: list[Data]) -> list[Data]:
    return [each | {"kind": "plain"} for each in bigmons]


LEAGUE_FORMAT = Format(_to_format_2, _to_format_3)
