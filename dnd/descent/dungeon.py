"""The Descent as a campaign."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import product

from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused
from cabinet.text import listing
from dnd.descent import DAILY, built_in, pieces, tables
from dnd.descent.floor import GRATE, STAIRS, Plan, draw_floor, draw_lair
from dnd.descent.tables import DEPTHS, EDITION, FLOORS, HAUNTS, LAIRS, TIERS, Tier
from dnd.descent.twists import restless, twisted
from dnd.rules import Campaign, EnemyKind, Level
from dnd.rules.built_in import CONTENT as _CLASSIC
from dnd.rules.parts import Amount, Change, Damage, Deed, Say, Timer
from dnd.rules.survey import Kind, all_that_comes_of, tiles_made_by
from dnd.rules.tiles import BASIC_TILES, Legend, TileKind

NAME = "The Descent"
CONTENT = _CLASSIC._replace(
    heroes=built_in.HEROES,
    classes=built_in.CLASSES,
    boons=built_in.BOONS,
    items=_CLASSIC.items | built_in.ITEMS,
)
_SOUL, _SHADE = "Soul", "Z"
_ITEMS = [
    t
    for t, kind in built_in.TILES.items()
    if kind.item and not kind.when and t not in tables.STALLS
]
#: Items go from floor to floor, so every floor has the tiles that they make.
_MADE_BY_ITEMS = tiles_made_by(deed for item in built_in.ITEMS.values() for deed in item.use)


def floor(seed: int, depth: int, own: Sequence[Level] = (), tier: int = 1) -> Level:
    """Its map depends on the seed alone, unless the player's `own` set pieces are mixed in."""
    if not 1 <= depth <= FLOORS:
        raise Refused(f"The depth must be from 1 to {FLOORS}.")
    dice_for = dice_by_name(Dice(seed), EDITION)
    dice, haunts = dice_for(f"floor {depth}"), dice_for("haunts").shuffled(HAUNTS)
    above = {haunts[row.haunt].guests for number, row in DEPTHS.items() if number < depth}
    guests = "".join(sorted(above)) or haunts[0].guests
    if depth in LAIRS:
        lair = dice.pick(LAIRS[depth])
        intro = "The floor ends as its master's last form falls, so take the prize before that."
        return _level(lair, draw_lair(dice, lair, guests), intro, depth, TIERS[tier - 1], {})
    row, number = DEPTHS[depth], list(DEPTHS).index(depth)
    items = dice.shuffled(dice_for("items").shuffled(_ITEMS)[: tables.ITEMS_IN_A_RUN])[:2]
    deck = dice_for("pieces").shuffled(own)
    plan = Plan(row, haunts[row.haunt], guests, items, deck[number] if deck[number:] else None)
    rows = draw_floor(dice, plan, Legend(_tiles(row.toll) | BASIC_TILES))
    intro = f"The stairs (>) take {row.toll} souls."
    if depth == 1:
        intro += " Each enemy here has one. Choose your fights: there is no time for them all."
    natives = {t: built_in.BESTIARY[t] for t in sorted(set("".join(plan.haunt.large_groups)))}
    if twists := twisted(dice, natives, row.twists):
        intro += f" Beware {listing(f'the {kind.name}' for kind in twists.values())}."
    return _level(plan.haunt, rows, intro, depth, TIERS[tier - 1], twists)


def _tiles(toll: int) -> dict[str, TileKind]:
    """The stalls' prices keep up with it."""
    prices = {STAIRS: toll} | {stall: price + toll // 3 for stall, price in tables.STALLS.items()}
    priced = {t: built_in.TILES[t]._replace(needs={_SOUL: n}) for t, n in prices.items()}
    return built_in.TILES | priced


def _level(
    place: tables.Haunt | tables.Lair,
    rows: tuple[str, ...],
    intro: str,
    depth: int,
    tier: Tier,
    twists: dict[str, EnemyKind],
) -> Level:
    toll = DEPTHS[depth].toll if depth in DEPTHS else 0
    enemies = {
        t: restless(k) if tier.dead_rise else k for t, k in (built_in.BESTIARY | twists).items()
    }
    known: dict[str, Kind] = {**enemies, **_tiles(toll)}
    used = dict(sorted(all_that_comes_of({*"".join(rows), _SHADE, *_MADE_BY_ITEMS}, known).items()))
    shades = (Deed((Say(("A Shade rises from the grate.",)), Change({GRATE: _SHADE}))),)
    clock = Timer(tables.SHADE_EVERY, shades, tables.TIMES[depth - 1], "Shade")
    return Level(
        place.name,
        rows,
        {tile: kind for tile, kind in used.items() if isinstance(kind, EnemyKind)},
        intro,
        earned_recharge=True,
        fog=True,
        tiles={tile: kind for tile, kind in used.items() if isinstance(kind, TileKind)},
        every=(clock, Timer(1, (Deed((Damage(Amount(tables.DRAIN)),)),), tables.LAST_CALL)),
        sure_blows=True,
        charted=True,
        rest=tier.rest,
        slots=tables.SLOTS,
        palette=place.palette,
    )


def descent(seed: int, own: Sequence[Level] = (), tier: int = 1) -> Campaign:
    return Campaign(
        name_of(tier),
        tuple(floor(seed, depth, own, tier) for depth in range(1, FLOORS + 1)),
        boons=True,
        generated=True,
        kits={hero: built_in.KITS[kind.class_name] for hero, kind in CONTENT.heroes.items()},
        content=CONTENT,
        edition=EDITION,
        tailors_offers=True,
    )


def name_of(tier: int) -> str:
    return NAME if tier == 1 else f"{NAME}: {TIERS[tier - 1].name}"


def board_of(tier: int, *, with_own: bool = False) -> str:
    return f"{name_of(tier)}, with your set pieces" if with_own else name_of(tier)


def own_pieces(wanted: bool) -> tuple[Level, ...]:
    return pieces.read_pieces(pieces.own_folder()) if wanted else ()


def ordinary_run(seed: int, *, with_own: bool, tier: int = 1) -> tuple[Campaign, str]:
    """The campaign, and its board of scores."""
    return descent(seed, own_pieces(with_own), tier), board_of(tier, with_own=with_own)


def run_like(board: str, seed: int) -> tuple[Campaign, str]:
    for tier, with_own in product(range(1, len(TIERS) + 1), (False, True)):
        if board == board_of(tier, with_own=with_own):
            return ordinary_run(seed, with_own=with_own, tier=tier)
    return ordinary_run(seed, with_own=False)


def daily_run() -> tuple[Campaign, str, int]:
    """With its seed, which is the date in UTC."""
    today = datetime.now(UTC)
    seed = int(f"{today:%Y%m%d}")
    return descent(seed), f"{NAME}{DAILY}{today:%Y-%m-%d}", seed
