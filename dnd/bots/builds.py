"""Which of the Descent's boons the careful bot takes."""

from dnd.rules import Game

#: About what each is worth to it, found by granting it at the start. The rest are worth nothing.
_WORTH: dict[str, int] = {}


def best_boon(game: Game) -> str:
    """A boon is also worth a part of those that it leads to."""
    boons = game.content.boons

    def worth(key: str) -> float:
        sequels = (k for k, boon in boons.items() if key in boon.requires)
        return _WORTH.get(key, 0) + sum(
            _WORTH.get(k, 0) / (2 * len(boons[k].requires)) for k in sequels
        )

    return max(game.offer, key=worth)
