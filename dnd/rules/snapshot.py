"""A run as plain data, and back. The campaign and its content never change, and are kept apart."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from cabinet.dice import Dice
from cabinet.errors import checking_data
from cabinet.plaindata import field_types, from_data, to_data
from dnd.rules.commands import Command
from dnd.rules.creatures import HERO, Enemy, Hero, new_hero, traits_of
from dnd.rules.floor import Floor
from dnd.rules.level import Campaign
from dnd.rules.state import Game, History, Outcome, Tally
from dnd.rules.terrain import DOWN, LEFT, RIGHT, STEPS, UP, Cell
from dnd.rules.tiles import Spot
from dnd.rules.upgrades import CAMPAIGN_FORMAT, GAME_FORMAT

_PARTS: dict[str, Any] = {
    "seed": int,
    "dice": Dice,
    "level_index": int,
    "turn": int,
    "entered_on": int,
    "outcome": Outcome,
    "tally": Tally,
    "offer": tuple[str, ...],
    "last_identity": int,
    "seen": tuple[int, ...],
    "waiting": tuple[tuple[Cell, str], ...],
    "spent": dict[str, dict[str, int]],
    "said": dict[str, dict[str, int]],
}
_FROM_CONTENT = ("hero_class", "ability", "traits", "class_name")
_HERO_FIELDS = tuple(name for name in Hero.__slots__ if name not in _FROM_CONTENT)
_WAYS = (DOWN, UP, LEFT, RIGHT)
_FACINGS = {way: number << 4 for number, way in enumerate(_WAYS)}
_hero_values = attrgetter(*_HERO_FIELDS)


def campaign_to_data(campaign: Campaign) -> Any:
    """With all of its content, so that later changes to ours cannot alter a run of it."""
    return CAMPAIGN_FORMAT.stamped(to_data(campaign))


def campaign_from_data(data: object) -> Campaign:
    return from_data(Campaign, CAMPAIGN_FORMAT.upgraded(data))


def game_to_data(game: Game) -> dict[str, Any]:
    """All of the run but its campaign, dice included. Of the map, only what has changed."""
    data = {name: to_data(getattr(game, name)) for name in _PARTS}
    hero = game.hero
    data["hero"] = dict(zip(_HERO_FIELDS, _hero_values(hero), strict=True))
    data["hero"] |= {"cell": [*hero.cell], "items": {**hero.items}, "boons": [*hero.boons]}
    data["hero"]["timers"] = {**hero.timers}
    if history := game.history:
        data["history"] = {"from": game_to_data(history.marks[0]), "moves": [*history.moves]}
    data["glimpses"] = [[who, *cell, tile] for who, (cell, tile) in game.glimpses.items()]
    data["changes"], data["remembered"] = _rows(game.floor.changes), _rows(game.remembered)
    # Bare rows, as there may be thousands to write on every move.
    data["enemies"] = [
        [
            e.who,
            e.tile,
            *e.cell,
            e.health,
            e.charge,
            *(e.aim or (0, 0)),
            e.aimed_attack,
            e.sealed | e.awake << 1 | e.stunned << 2 | e.spotted << 3 | _FACINGS[e.facing],
            *([{**e.timers}] if e.timers else ()),
        ]
        for e in game.enemies
    ]
    return GAME_FORMAT.stamped(data)


def game_from_data(campaign: Campaign, data: Any) -> Game:
    """Raises `Refused` if the data is not that of a run of this campaign."""
    data = GAME_FORMAT.upgraded(data)
    with checking_data():
        parts = {name: from_data(kind, data[name]) for name, kind in _PARTS.items()}
        drawn = campaign.levels[parts["level_index"]].floor
        floor = drawn.changed(_tiles(drawn, data["changes"]))
        game = Game(campaign, hero=_hero(campaign, data["hero"]), floor=floor, **parts)
        game.remembered = _tiles(drawn, data["remembered"])
        glimpses = from_data(list[tuple[int, int, int, str]], data["glimpses"])
        game.glimpses = {who: ((x, y), tile) for who, x, y, tile in glimpses}
        game.set_enemies(_enemies(game, data["enemies"]))
        if history := data.get("history"):
            moves = tuple(each.to_data() for each in from_data(list[Command], history["moves"]))
            mark = game_from_data(campaign, history["from"] | {"history": None})
            game.history = History((mark,), moves)
        _check(game)
        game.refresh_sight()
        return game


def _rows(spots: Mapping[Cell, Spot]) -> list[list[Any]]:
    return [[*cell, spot.tiles, spot.paid | spot.revealed << 1] for cell, spot in spots.items()]


def _tiles(floor: Floor, rows: Any) -> dict[Cell, Spot]:
    spots = {}
    for x, y, tiles, flags in from_data(list[tuple[int, int, str, int]], rows):
        spots[x, y] = Spot(tiles[-1], tiles[:-1], flags & 1 == 1, flags & 2 == 2)
        are_things = [floor.tiles[tile].is_thing for tile in tiles]
        if are_things not in ([False], [True, False]) or y < 0 or not 0 <= x < len(floor.rows[y]):
            raise ValueError("a change to the floor does not fit")
    return spots


def _hero(campaign: Campaign, data: Any) -> Hero:
    content, types = campaign.content, field_types(Hero)
    if data["id"] not in content.heroes:
        raise ValueError("the hero is unknown")
    hero = new_hero(content, data["id"])
    for name in _HERO_FIELDS:
        setattr(hero, name, from_data(types[name], data[name]))
    if kit := campaign.kits.get(hero.id):
        hero.learn(kit, content)
    for key in hero.boons:
        hero.learn(content.boons[key], content)
    return hero


def _enemies(game: Game, rows: Any) -> list[Enemy]:
    kinds, enemies = game.level.kinds, []
    traits = {tile: traits_of(game.content, kind) for tile, kind in kinds.items()}
    for who, tile, *figures in rows:
        x, y, health, charge, dx, dy, aimed_attack, flags = map(int, figures[:8])
        enemy = Enemy(int(who), tile, kinds[tile], traits[tile], (x, y), health, charge=charge)
        enemy.aim, enemy.aimed_attack = (dx, dy) if dx or dy else None, aimed_attack
        if figures[8:]:
            enemy.timers = from_data(dict[str, int], figures[8])
        enemy.sealed, enemy.awake, enemy.stunned, enemy.spotted = (
            flags >> bit & 1 == 1 for bit in range(4)
        )
        enemy.facing = _WAYS[flags >> 4 & 3]
        enemies.append(enemy)
    return enemies


def _check(game: Game) -> None:
    cells, content = [game.hero.cell, *game.enemy_at], game.content
    if len(set(cells)) <= len(game.enemies) or not all(map(game.floor.terrain.is_open, cells)):
        raise ValueError("someone stands where nobody can")
    if len({HERO, *(enemy.who for enemy in game.enemies)}) <= len(game.enemies):
        raise ValueError("two have the same identity")
    if any(e.aim and e.aimed_attack not in range(len(e.marking_attacks)) for e in game.enemies):
        raise ValueError("an enemy aims an attack that it does not have")
    if any(e.aim and e.aim not in STEPS and not e.marked_attack.is_thrown for e in game.enemies):
        raise ValueError("an enemy aims no way at all")
    for (x, y), tile in game.waiting:
        if tile not in game.level.all_kinds or y < 0 or not 0 <= x < len(game.floor.rows[y]):
            raise ValueError("something waits for a cell that is not there")
    for (x, y), tile in game.glimpses.values():
        if tile not in game.level.kinds or y < 0 or not 0 <= x < len(game.floor.rows[y]):
            raise ValueError("an enemy was seen that cannot have been")
    if len(game.seen) != (len(game.floor.rows) if game.level.fog else 0):
        raise ValueError("the fog does not fit")
    if set(game.offer) - content.boons.keys():
        raise ValueError("a boon is unknown")
