"""The panel beside the map: the hero, the level, and the nearest enemies."""

from collections.abc import Callable, Sequence

from cabinet.style import (
    ALARM,
    BOLD,
    COOL,
    DIRE,
    GOOD,
    GREAT,
    KEY,
    MAGIC,
    MUTED,
    PLAIN,
    TITLE,
    WARN,
    Span,
    Style,
    clipped,
    text_width,
    unstyled,
    wrap,
)
from cabinet.text import clip, count
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import bar, health_style
from cabinet.ui.keys import Binding, key_name
from dnd.imagination import Outlook
from dnd.rules import Game, known
from dnd.rules.creatures import cooldown_of
from dnd.rules.terrain import Cell
from dnd.rules.tiles import POTION_ITEM
from dnd.screens.board import Board
from dnd.screens.keys import item_slots
from dnd.screens.roster import draw_roster
from dnd.words import status
from dnd.words.things import carried, item_label

_LATE = 15
#: A panel this wide has what is carried beside the hero, and names in its list of enemies.
_WIDE = 40
#: With this many rows left for the level and its enemies, a toll can have one to itself.
_TALL = 12


def draw_panel(
    canvas: Canvas,
    board: Board,
    bindings: Sequence[Binding],
    look_at: Callable[[Cell], object] | None = None,
) -> None:
    """Once the board has been drawn."""
    game = board.game
    keys = {binding.action: binding.keys[0] for binding in bindings if binding.keys}
    if canvas.width >= _WIDE:
        left = max(22, canvas.width // 2)
        y = _draw_hero(canvas.part(0, 0, left), game, keys)
        y = max(y, _draw_carried(canvas.part(left + 2, 0, height=6), game, keys))
    else:
        y = _draw_hero(canvas, game, keys)
        # The first row of what is carried is always there, so that the rest seldom shifts.
        rows = min(5 if game.level.slots and canvas.height < 18 else 6, canvas.height - 10)
        y += _draw_carried(canvas.part(0, y, height=max(1, rows)), game, keys)
    y += _draw_level(canvas.part(0, y), board.outlook)
    draw_roster(canvas.part(0, y), board, look_at, is_wide=canvas.width >= _WIDE)


def _draw_level(canvas: Canvas, outlook: Outlook) -> int:
    game = outlook.game
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    canvas.put(0, 0, TITLE(clip(game.level.name, canvas.width - len(position) - 1)))
    canvas.put_right(0, position)
    turn, right = f"Turn {game.turn}", PLAIN("")
    if clocks := status.countdowns(game):
        is_late = any(turns <= _LATE for _, turns in known.clocks(game))
        right = (DIRE if is_late else PLAIN)(clocks[0])
    elif game.enemies or game.level.fog or not game.level.has_goal:
        left = status.enemies_left(game)
        right = PLAIN(left if len(turn + left) < canvas.width else left.replace(" enemies", ""))
    canvas.put(0, 1, turn)
    canvas.put_right(1, right)
    toll, seed, y = status.toll(game), f"Seed {game.seed}" * game.campaign.generated, 2
    if not toll or len(f"{turn}   {toll} {right.text}") <= canvas.width:
        canvas.put(len(turn) + 3, 1, WARN(toll))
        canvas.put(0, y, MUTED(clip(seed, canvas.width)))
    elif canvas.height >= _TALL:
        y = canvas.put_wrapped(2, [WARN(toll)])
        canvas.put(0, y, MUTED(clip(seed, canvas.width)))
    else:
        toll = toll if len(toll + seed) < canvas.width else toll.rpartition(": ")[2]
        canvas.put(0, y, clipped([WARN(toll), MUTED(seed and f"  {seed}")], canvas.width))
    warning = wrap(danger, canvas.width) if (danger := status.danger(outlook)) else []
    for row, line in enumerate(warning, start=y):
        canvas.put(0, row, ALARM(unstyled(line).strip().center(canvas.width)))
    return y + max(1, len(warning))


def _draw_hero(canvas: Canvas, game: Game, keys: dict[str, str]) -> int:
    """Returns how many rows it took."""
    hero = game.hero
    canvas.put(0, 0, GREAT(hero.name))
    gauges = [("HP", hero.health, hero.max_health, health_style(hero.health, hero.max_health))]
    if game.campaign.has_xp:
        canvas.put_right(0, f"Level {hero.level}")
        gauges.append(("XP", hero.xp, hero.xp_needed, WARN))
    figures = max(2 * len(str(most)) + 1 for _, _, most, _ in gauges)
    for y, (label, value, most, style) in enumerate(gauges, start=1):
        canvas.put(0, y, [f"{label} ", *bar(value, most, canvas.width - figures - 4, style)])
        canvas.put_right(y, f"{value}/{most}")
    canvas = canvas.part(0, len(gauges) + 1)
    canvas.put(0, 0, f"Attack {hero.attack}")
    canvas.put_right(0, f"Defense {hero.defense}")

    ready = hero.resource >= hero.cost
    key = keys.get("ability", "")
    canvas.put(0, 1, _with_key(key, (BOLD if ready else MUTED)(hero.ability.name)))
    canvas.part(0, 1, height=2).on_click(key or None)
    amount = status.resource_amount(hero, earned=game.level.earned_recharge)
    x = canvas.put(0, 2, f"{hero.hero_class.resource.capitalize()} ")
    if hero.pool is not None:
        cells = canvas.width - x - max(7, 2 * len(str(hero.pool)) + 1, len(amount)) - 1
        canvas.put(x, 2, bar(hero.resource, hero.pool, cells, COOL))
    canvas.put_right(2, (GOOD if ready else Style())(amount))
    return len(gauges) + 4


def _with_key(key: str, label: Span) -> list[Span]:
    return [KEY(f"{key_name(key)} "), label] if key else [label]


def _draw_carried(canvas: Canvas, game: Game, keys: dict[str, str]) -> int:
    """Returns how many rows it took, which is at least one."""
    hero, entries = game.hero, list[tuple[str, Span]]()
    if not any(hero.items.values()):
        return 1
    if hero.potions:
        entries.append(("drink", MAGIC(count(hero.potions, "potion"))))
    slots = item_slots(game)
    for action, name in slots.items():
        style = MUTED if cooldown_of(name) in hero.timers else MAGIC
        entries.append((action, style(item_label(game, name))))
    if game.level.slots and canvas.height < 6:  # In a small window, the enemies need the rows.
        return _draw_side_by_side(canvas, [(keys.get(a, ""), label) for a, label in entries])
    lines = [(keys.get(a, ""), _with_key(keys.get(a, ""), label)) for a, label in entries]
    listed = {POTION_ITEM, *slots.values()}
    others = (name for name in carried(game) if name not in listed)
    key = keys.get("items", "")
    if rest := ", ".join(item_label(game, name) for name in others):
        wrapped = wrap(_with_key(key, WARN(rest)), canvas.width - 1, indent=2)
        rows = max(1, canvas.height - len(lines))
        if len(wrapped) > rows:
            wrapped[rows - 1 :] = [[*wrapped[rows - 1], WARN("…")]]
        lines += ((key, line) for line in wrapped)
    if len(lines) > canvas.height:
        lines[canvas.height - 1 :] = [(key, _with_key(key, MUTED("all that you carry")))]
    for y, (key, line) in enumerate(lines):
        canvas.put(0, y, clipped(line, canvas.width))
        canvas.part(0, y, height=1).on_click(key or None)
    return max(1, len(lines))


def _draw_side_by_side(canvas: Canvas, entries: list[tuple[str, Span]]) -> int:
    x = y = 0
    for key, label in entries:
        text = _with_key(key, label)
        if x and x + text_width(text) > canvas.width:
            x, y = 0, y + 1
        canvas.part(x, y, text_width(text), 1).on_click(key or None)
        x = canvas.put(x, y, text) + 2
    return y + 1
