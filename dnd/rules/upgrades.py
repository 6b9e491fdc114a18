"""The formats of a stored campaign and game, and the steps up from each older one."""

from cabinet.formats import Data, Format


def kit_from_format_1(figures: dict[str, int]) -> Data:
    """A kit was figures to add, among them the potions and the turns of recharge for a dodge."""
    gain = dict(figures)
    kit: Data = {"name": "Training", "gain": gain}
    if potions := gain.pop("potions", 0):
        kit["give"] = {"Potion": potions}
    if turns := gain.pop("dancer", 0):
        kit["when"] = {"dodges": [{"do": [{"recharge": {"turns": str(turns)}}]}]}
    return kit


def _campaign_to_format_2(campaign: Data) -> Data:
    from dnd.rules.format_1_content import CONTENT  # Only an old save pays for this import.

    kits = {hero: kit_from_format_1(kit) for hero, kit in campaign.get("kits", {}).items()}
    return campaign | {"kits": kits, "content": CONTENT, "edition": 1}


def _game_to_format_2(game: Data) -> Data:
    """The hero's perks are dropped, as they follow from its kit and its boons."""
    hero = game["hero"] | {"items": {"Potion": game["hero"]["potions"]}}
    aims = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
    enemies = [
        [who, *row, *aims[aim], 0, flags]
        for who, (*row, aim, flags) in enumerate(game["enemies"], start=1)
    ]
    return game | {
        "hero": hero | {"stunned": False, "timers": {}},
        "enemies": enemies,
        "last_identity": len(enemies),
        "changes": [[x, y, ".", 0] for x, y in game["taken"]],
        "remembered": [],
        "glimpses": [],
        "waiting": [],
        "spent": {},
        "said": {},
    }


CAMPAIGN_FORMAT = Format(_campaign_to_format_2)
GAME_FORMAT = Format(_game_to_format_2)
