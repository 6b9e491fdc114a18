"""The panel beside the map: the hero, the level, and the nearest enemies."""

from heapq import nsmallest

from cabinet.style import BOLD, COOL, GOOD, GREAT, KEY, MUTED, TITLE, WARN, Style
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import SLIM, bar, health_bar, health_style
from dnd import words
from dnd.rules.level import Role
from dnd.rules.state import Game
from dnd.rules.terrain import distance_squared
from dnd.screens.map_view import enemy_glyph


def draw_panel(canvas: Canvas, game: Game) -> None:
    _draw_hero(canvas, game)
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    canvas.put(0, 7, TITLE(clip(game.level.name, canvas.width - len(position) - 1)))
    canvas.put_right(7, position)
    turn, left = f"Turn {game.turn}", words.enemies_left(game)
    canvas.put(0, 8, turn)
    canvas.put_right(8, left if len(turn + left) < canvas.width else f"{game.enemies_left} left")
    _draw_enemies(canvas.part(0, 10), game)


def _draw_hero(canvas: Canvas, game: Game) -> None:
    hero = game.hero
    canvas.put(0, 0, GREAT(hero.name))
    canvas.put_right(0, f"Level {hero.level}")
    gauges = [
        ("HP", hero.health, hero.max_health, health_style(hero.health, hero.max_health)),
        ("XP", hero.xp, hero.xp_needed, WARN),
    ]
    figures = max(2 * len(str(most)) + 1 for _, _, most, _ in gauges)
    for y, (label, value, most, style) in enumerate(gauges, start=1):
        canvas.put(0, y, [f"{label} ", *bar(value, most, canvas.width - figures - 4, style)])
        canvas.put_right(y, f"{value}/{most}")
    canvas.put(0, 3, f"Attack {hero.attack}")
    canvas.put_right(3, f"Defense {hero.defense}")

    ready = hero.resource >= hero.cost
    canvas.put(0, 4, [KEY("e "), (BOLD if ready else MUTED)(hero.hero_class.ability)])
    amount = words.resource_amount(hero)
    x = canvas.put(0, 5, f"{hero.hero_class.resource.capitalize()} ")
    if hero.pool is not None:
        cells = canvas.width - x - max(7, 2 * len(str(hero.pool)) + 1) - 1
        canvas.put(x, 5, bar(hero.resource, hero.pool, cells, COOL))
    canvas.put_right(5, (GOOD if ready else Style())(amount))


def _draw_enemies(canvas: Canvas, game: Game) -> None:
    seen = [enemy for enemy in game.enemies if game.is_visible(enemy) and not enemy.sealed]
    if not game.over and all(e.kind.role is Role.TRAP or e.sealed for e in game.enemies):
        y = canvas.put_wrapped(0, [WARN("Only traps are left. They blink: wait, and watch.")])
        canvas = canvas.part(0, y)
    nearest = nsmallest(canvas.height, seen, key=lambda e: distance_squared(e.cell, game.hero.cell))
    cells = max(6, canvas.width - 16)
    for y, enemy in enumerate(nearest):
        name = clip(enemy.kind.name, canvas.width - cells - 3)
        canvas.put(0, y, [enemy_glyph(enemy.kind), f" {name}"])
        canvas.put_right(y, health_bar(enemy.health, enemy.kind.health, cells, SLIM))
