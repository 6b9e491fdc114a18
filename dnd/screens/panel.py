"""The panel beside the map: the hero, the level, and the nearest enemies."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.style import (
    ALARM,
    BOLD,
    COOL,
    GOOD,
    GREAT,
    KEY,
    MAGIC,
    MUTED,
    PLAIN,
    TITLE,
    WARN,
    Style,
    Text,
    clipped,
    wrap,
)
from cabinet.text import clip, count, pad, width
from cabinet.ui.canvas import Canvas, Line, lay_out
from cabinet.ui.gauges import SLIM, bar, health_bar, health_style
from cabinet.ui.keys import Binding, key_name
from dnd.rules import EnemyKind, Game
from dnd.rules.creatures import cooldown_of
from dnd.rules.terrain import Cell
from dnd.rules.tiles import POTION_ITEM
from dnd.screens.keys import item_slots
from dnd.words import look, status
from dnd.words.picture import enemy_glyph
from dnd.words.things import carried, item_label


def draw_panel(
    canvas: Canvas, game: Game, bindings: Sequence[Binding], targets: list[Cell]
) -> None:
    keys = {binding.action: key_name(binding.keys[0]) for binding in bindings if binding.keys}
    _draw_hero(canvas, game, keys)
    # The first row of what is carried is always there, so that the rest seldom shifts.
    below = _draw_carried(canvas.part(0, 6, height=max(1, min(6, canvas.height - 10))), game, keys)
    canvas = canvas.part(0, below - 1)
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    canvas.put(0, 7, TITLE(clip(game.level.name, canvas.width - len(position) - 1)))
    canvas.put_right(7, position)
    turn, left = f"Turn {game.turn}", status.enemies_left(game)
    canvas.put(0, 8, turn)
    if game.enemies or game.level.fog or not game.level.has_goal:
        is_short = len(turn + left) < canvas.width
        canvas.put_right(8, left if is_short else left.replace(" enemies", ""))
    if game.campaign.generated:
        canvas.put(0, 9, MUTED(clip(f"Seed {game.seed}", canvas.width)))
    if danger := status.danger(game):
        canvas.put(0, 9, ALARM(danger.center(canvas.width)))
    _draw_enemies(canvas.part(0, 10), game, targets)


def _draw_hero(canvas: Canvas, game: Game, keys: dict[str, str]) -> None:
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
    canvas.put(0, 4, [KEY(f"{keys['ability']} "), (BOLD if ready else MUTED)(hero.ability.name)])
    amount = status.resource_amount(hero, earned=game.level.earned_recharge)
    x = canvas.put(0, 5, f"{hero.hero_class.resource.capitalize()} ")
    if hero.pool is not None:
        cells = canvas.width - x - max(7, 2 * len(str(hero.pool)) + 1, len(amount)) - 1
        canvas.put(x, 5, bar(hero.resource, hero.pool, cells, COOL))
    canvas.put_right(5, (GOOD if ready else Style())(amount))


def _draw_carried(canvas: Canvas, game: Game, keys: dict[str, str]) -> int:
    """Returns how many rows it took, which is at least one."""
    hero, lines = game.hero, list[Text]()
    if not any(hero.items.values()):
        return 1
    slots = {action: name for action, name in item_slots(game).items() if action in keys}
    for action, name in slots.items():
        style = MUTED if cooldown_of(name) in hero.timers else MAGIC
        lines.append([KEY(f"{keys[action]} "), style(item_label(game, name))])
    if hero.potions:
        lines.insert(0, [KEY(f"{keys['drink']} "), MAGIC(count(hero.potions, "potion"))])
    others = (name for name in carried(game) if name not in (POTION_ITEM, *slots.values()))
    key = KEY(f"{keys.get('items', ' ')} ")
    if rest := ", ".join(item_label(game, name) for name in others):
        wrapped = wrap([key, WARN(rest)], canvas.width - 1, indent=2)
        rows = max(1, canvas.height - len(lines))
        lines += (
            wrapped
            if len(wrapped) <= rows
            else [*wrapped[: rows - 1], [*wrapped[rows - 1], WARN("…")]]
        )
    if len(lines) > canvas.height:
        lines[canvas.height - 1 :] = [[key, MUTED("all that you carry")]]
    for y, line in enumerate(lines):
        canvas.put(0, y, clipped(line, canvas.width))
    return max(1, len(lines))


def _draw_enemies(canvas: Canvas, game: Game, targets: list[Cell]) -> None:
    if not (game.over or game.level.fog or game.level.has_goal) and all(
        e.is_trap or e.sealed for e in game.enemies
    ):
        y = canvas.put_wrapped(0, [WARN("Only traps are left. They blink: wait, and watch.")])
        canvas = canvas.part(0, y)
    for y, enemy in enumerate(look.nearest_in_sight(game, canvas.height)):
        state = "asleep" if enemy.sealed else look.state_of(enemy)
        row = _enemy_row(enemy.kind, enemy.health, state, enemy.cell in targets, canvas.width)
        canvas.put_line(0, y, row)


@lru_cache(maxsize=128)
def _enemy_row(kind: EnemyKind, health: int, state: str, is_target: bool, cells: int) -> Line:
    gauge, figure = 4 if cells < 30 else 8, f" {health:3} "
    room = cells - gauge - len(figure) - 2
    label, style = kind.name, COOL if is_target else MUTED if state else PLAIN
    if state not in ("", "asleep"):
        label, style = state if width(label + state) >= room else f"{label} {state}", WARN
    life = health_bar(health, kind.health, gauge, SLIM)
    return lay_out([enemy_glyph(kind), " ", style(pad(label, room)), figure, *life])
