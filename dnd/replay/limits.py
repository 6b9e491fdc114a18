"""A replay may come from anyone, so what it holds must keep to the limits of level files."""

from cabinet.errors import Refused
from cabinet.files.fields import MAX_FIGURE
from dnd.levelfiles.characters import width_fault
from dnd.levelfiles.grid import MAX_SIDE
from dnd.rules import Campaign, Game, Role
from dnd.rules.parts import Windup
from dnd.rules.state import MOST_ENEMIES

#: Of a figure that has grown in play.
_MOST_GROWN = 10**15


def check_figures(data: object) -> None:
    """Of a campaign's data, at any depth."""
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, int) and abs(value) > MAX_FIGURE:
            raise Refused(f"a figure is over the limit of {MAX_FIGURE:,}")


def check_campaign(campaign: Campaign) -> None:
    for number, level in enumerate(campaign.levels, start=1):
        if max(len(level.rows), *map(len, level.rows)) > MAX_SIDE:
            raise Refused(f"level {number} is over the limit of {MAX_SIDE} cells a side")
        kinds = level.all_kinds.values()
        glyphs = {*level.kinds, *level.tiles, *(kind.symbol for kind in kinds if kind.symbol)}
        glyphs |= {kind.tile for kind in level.kinds.values()}
        if any(map(width_fault, glyphs)):
            raise Refused(f"level {number} has a tile that is not one printable character")
        grounds = {kind.over for kind in kinds}
        grounds |= {kind.looks_like for kind in level.tiles.values() if kind.looks_like}
        if grounds - level.floor.tiles.keys():
            raise Refused(f"level {number} names a tile that it does not have")
        if any(min(k.attack, k.defense, k.health - 1) < 0 for k in level.kinds.values()):
            raise Refused(f"level {number} has an enemy with a figure that is too low")
        traps = (kind for kind in level.kinds.values() if kind.role is Role.TRAP)
        if any(trap.visible + trap.hidden < 1 for trap in traps):
            raise Refused(f"level {number} has a trap that is neither visible nor hidden")
        if any(timer.turns < 1 for timer in level.every):
            raise Refused(f"level {number} has a timer of no turns")


def check_game(game: Game) -> None:
    hero = game.hero
    if len(game.enemies) > MOST_ENEMIES:
        raise Refused(f"a snapshot is over the limit of {MOST_ENEMIES:,} enemies")
    charged = (enemy.traits.attacks for enemy in game.enemies if enemy.charge)
    if not all(any(each.windup is Windup.CHARGES for each in attacks) for attacks in charged):
        raise Refused("a snapshot has an enemy that charges an attack which it does not have")
    figures = [hero.health, hero.max_health, hero.attack, hero.defense, hero.range, hero.resource]
    figures += (hero.cost, hero.level - 1, hero.xp, *(enemy.health for enemy in game.enemies))
    if not all(0 <= figure <= _MOST_GROWN for figure in figures) or hero.xp > 10**10:
        raise Refused("a snapshot has a figure that no play could reach")
