"""A run as plain data, and back. The campaign never changes, so it is kept apart."""

from typing import Any

from cabinet.dice import Dice
from cabinet.errors import checking_data
from cabinet.plaindata import from_data, to_data
from dnd.rules.boons import BOONS
from dnd.rules.heroes import CLASSES, HERO_IDS, Hero
from dnd.rules.level import Campaign, EnemyKind
from dnd.rules.state import Enemy, Game, Outcome, Tally
from dnd.rules.terrain import STEPS, Cell

_AIMS = {aim: number for number, aim in enumerate((None, *STEPS))}
_PARTS: dict[str, Any] = {
    "seed": int,
    "dice": Dice,
    "hero": Hero,
    "level_index": int,
    "turn": int,
    "entered_on": int,
    "outcome": Outcome,
    "tally": Tally,
    "taken": tuple[Cell, ...],
    "seen": tuple[int, ...],
    "offer": tuple[str, ...],
}


def campaign_to_data(campaign: Campaign) -> Any:
    return to_data(campaign)


def campaign_from_data(data: object) -> Campaign:
    return from_data(Campaign, data)


def game_to_data(game: Game) -> dict[str, Any]:
    """All of the run but its campaign, dice included."""
    data = {name: to_data(getattr(game, name)) for name in _PARTS}
    # Bare rows, as there may be thousands to write on every move.
    data["enemies"] = [
        [
            e.kind.tile,
            *e.cell,
            e.health,
            e.charge,
            _AIMS[e.aim],
            e.sealed + 2 * e.awake + 4 * e.stunned + 8 * e.spotted,
        ]
        for e in game.enemies
    ]
    return data


def _enemy(kinds: dict[str, EnemyKind], row: Any) -> Enemy:
    tile, *figures = row
    x, y, health, charge, aim, flags = map(int, figures)
    sealed, awake, stunned, spotted = (bool(flags >> bit & 1) for bit in range(4))
    return Enemy(
        kinds[tile], (x, y), health, sealed, charge, awake, [*_AIMS][aim], stunned, spotted
    )


def game_from_data(campaign: Campaign, data: Any) -> Game:
    """Raises `Refused` if the data is not that of a run of this campaign."""
    with checking_data():
        game = Game(
            campaign, **{name: from_data(kind, data[name]) for name, kind in _PARTS.items()}
        )
        game.set_enemies([_enemy(game.level.kinds, row) for row in data["enemies"]])
        cells = [game.hero.cell, *game.enemy_at]
        if len(set(cells)) <= len(game.enemies) or not all(map(game.level.terrain.is_open, cells)):
            raise ValueError("someone stands where nobody can")
        if game.hero.class_name not in CLASSES or game.hero.id not in HERO_IDS:
            raise ValueError("the hero is unknown")
        if (
            len(game.seen) != game.level.fog * len(game.level.rows)
            or set(game.offer) - BOONS.keys()
        ):
            raise ValueError("the fog or the boons do not fit")
        return game
