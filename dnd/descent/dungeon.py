"""The Descent as a campaign."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused
from cabinet.files.source import Source
from dnd.descent import pieces
from dnd.descent.floor import make_floor
from dnd.descent.layouts import LAYOUTS
from dnd.descent.tables import DEPTHS, EDITION
from dnd.levelfiles.level_file import Settings, read_settings
from dnd.rules import Campaign, EnemyKind, Level
from dnd.rules.built_in import DESCENT_KITS

NAME = "The Descent"
_WITH_OWN_PIECES = f"{NAME}, with your set pieces"


@cache
def _kinds() -> dict[str, EnemyKind]:
    settings = read_settings(
        Source(Path(__file__).with_name("enemies.yaml"), is_ours=True), Settings()
    )
    return {tile: kind for tile, kind in settings.layer.kinds.items() if kind}


def floor(seed: int, depth: int, own: Sequence[Level] = ()) -> Level:
    """It depends on the seed alone, unless the player's `own` set pieces are mixed in."""
    if not 1 <= depth <= len(DEPTHS):
        raise Refused(f"The depth must be from 1 to {len(DEPTHS)}.")
    dice_for = dice_by_name(Dice(seed), EDITION)
    # Dealt like cards, so that a run sees them all before it sees one again.
    dice = dice_for("layouts")
    layouts = [name for _ in DEPTHS for name in dice.shuffled(LAYOUTS)]
    dice = dice_for("pieces")
    deck = [*dice.shuffled(own)[: len(DEPTHS) // 2], *dice.shuffled(pieces.shipped())]
    deck = dice.shuffled(deck[: len(DEPTHS)])
    dice = dice_for("floors")
    own_dice = [Dice(dice.roll(0, 1 << 62)) for _ in DEPTHS][depth - 1]
    return make_floor(own_dice, depth, layouts[depth - 1], deck[(depth - 1) % len(deck)], _kinds())


def descent(seed: int, own: Sequence[Level] = ()) -> Campaign:
    floors = tuple(floor(seed, depth, own) for depth in range(1, len(DEPTHS) + 1))
    return Campaign(NAME, floors, boons=True, generated=True, kits=DESCENT_KITS, edition=EDITION)


def own_pieces(wanted: bool) -> tuple[Level, ...]:
    return pieces.read_pieces(pieces.own_folder()) if wanted else ()


def ordinary_run(seed: int, *, with_own: bool) -> tuple[Campaign, str]:
    """The campaign, and its board of scores."""
    return descent(seed, own_pieces(with_own)), _WITH_OWN_PIECES if with_own else NAME


def run_like(board: str, seed: int) -> tuple[Campaign, str]:
    return ordinary_run(seed, with_own=board == _WITH_OWN_PIECES)


def daily_run() -> tuple[Campaign, str, int]:
    """With its seed, which is the date in UTC."""
    today = datetime.now(UTC)
    seed = int(f"{today:%Y%m%d}")
    return descent(seed), f"{NAME}, daily run of {today:%Y-%m-%d}", seed
