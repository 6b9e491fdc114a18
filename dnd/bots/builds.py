"""Which of the Descent's boons the careful bot takes."""

from dnd.rules import Game

#: The best first. It values healing, and whatever hits many at once. The rest it takes last.
_RANKS = (
    "feast storm butcher long oil twin shatter",
    "thirst riposte dancer cleave bloodlust siphon staff draw pitch freeze whirlwind bash hide",
    "whetstone giant spikes ember wildfire wrecker zeal flourish rift alchemist stamina",
    "shockwave ambush quiver winch barbs brace",
)
_WORTH = {key: len(_RANKS) - n for n, keys in enumerate(_RANKS) for key in keys.split()}


def best_boon(game: Game) -> str:
    """A boon is also worth a part of those that it leads to."""
    boons = game.content.boons

    def worth(key: str) -> float:
        sequels = (k for k, boon in boons.items() if key in boon.requires)
        return _WORTH.get(key, 0) + sum(
            _WORTH.get(k, 0) / (2 * len(boons[k].requires)) for k in sequels
        )

    return max(game.offer, key=worth)
