"""The panel's list: the nearest enemies, and on a charted level what else there is."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from heapq import nsmallest

from cabinet.style import COOL, MUTED, PLAIN, WARN, Span, Text, clipped, spans, text_width, wrap
from cabinet.text import pad, width
from cabinet.ui.canvas import Canvas, Line, lay_out
from cabinet.ui.gauges import SLIM, health_bar, health_style
from dnd.rules import EnemyKind, Game
from dnd.rules.creatures import Enemy
from dnd.rules.hero_turn import price_of
from dnd.rules.terrain import Cell, distance_squared
from dnd.screens.board import Board
from dnd.words import look
from dnd.words.intentions import intentions, offset
from dnd.words.parts import goods
from dnd.words.picture import enemy_glyph, tile_glyph

#: Widths in cells: of a list that has room for health bars, and of nearly any intention.
_WITH_BARS, _USUAL_PLAN = 52, 22
#: In less, an enemy's place and its intention do not both fit on a row.
_ONE_ROW = 27
#: No panel has room for more.
_MOST_THINGS = 100


def draw_roster(
    canvas: Canvas,
    board: Board,
    look_at: Callable[[Cell], object] | None,
    *,
    is_wide: bool,
) -> None:
    game, targets = board.game, board.targets
    if not (game.over or game.level.fog or game.level.has_goal) and all(
        e.is_trap or e.sealed for e in game.enemies
    ):
        y = canvas.put_wrapped(0, [WARN("Only traps are left. They blink: wait, and watch.")])
        canvas = canvas.part(0, y)
    enemies = look.nearest_in_sight(game, canvas.height)
    plans = intentions(board.outlook) if game.level.is_tactical else {}
    names = _room_for_names(enemies, plans, canvas.width) if is_wide else 0
    # A narrow list gives each intention a row of its own, while there are rows for that.
    rows = 2 if plans and canvas.width < _ONE_ROW and 2 * len(enemies) <= canvas.height else 1
    for number, enemy in enumerate(enemies):
        entry, is_target = canvas.part(0, number * rows, height=rows), enemy.cell in targets
        if (plan := plans.get(enemy.who)) and rows == 1:
            row = _with_intention(game, enemy, plan, is_target, names, canvas.width)
            entry.put(0, 0, clipped(row, canvas.width))
        else:
            state = "asleep" if enemy.sealed else "" if plan else look.state_of(enemy)
            entry.put_line(
                0, 0, _enemy_row(enemy.kind, enemy.health, state, is_target, canvas.width)
            )
            if plan:
                entry.put(2, 1, clipped(plan, canvas.width - 2))
        if look_at:
            entry.on_click(look_there := partial(look_at, enemy.cell), look_there)
    if game.level.charted and all(enemy.is_asleep for enemy in enemies) and not game.over:
        for y, line in enumerate(_chart(game, canvas.width), start=rows * len(enemies)):
            canvas.put(0, y, clipped(line, canvas.width))


def _flowed(entries: Iterable[Text], cells: int) -> list[list[Span]]:
    """Side by side, where they fit."""
    lines: list[list[Span]] = []
    for entry in entries:
        if lines and text_width(lines[-1]) + 2 + text_width(entry) <= cells:
            lines[-1] += (PLAIN("  "), *spans(entry))
        else:
            lines.append(spans(entry))
    return lines


def _room_for_names(enemies: list[Enemy], plans: dict[int, Span], cells: int) -> int:
    """The column keeps its width, unless a name needs more and no intention is cut for it."""
    spare = cells - (18 if cells >= _WITH_BARS else 13)
    longest_plan = max((width(plans[e.who].text) for e in enemies if e.who in plans), default=0)
    longest_name = max((width(enemy.name) for enemy in enemies), default=0)
    return max(spare - _USUAL_PLAN, min(longest_name, spare - longest_plan))


def _with_intention(
    game: Game, enemy: Enemy, plan: Span, is_target: bool, names: int, cells: int
) -> Text:
    """With no room for `names`, its letter stands for its name."""
    style = COOL if is_target else MUTED if enemy.is_asleep else PLAIN
    name = pad(enemy.name, names) + " " if names else ""
    life = [health_style(enemy.health, enemy.max_health)(f"{enemy.health:3} ")]
    if cells >= _WITH_BARS:
        life += (*health_bar(enemy.health, enemy.max_health, 4, SLIM), PLAIN(" "))
    place = offset(game.hero.cell, enemy.cell).ljust(5) + " " if cells >= _ONE_ROW else ""
    return [enemy_glyph(enemy.kind), " ", style(name), *life, style(place), plan]


def _chart(game: Game, cells: int) -> list[Text]:
    """The things to be had, and a key to the ground and to the enemies out of sight."""
    floor, here, things = game.known_floor(), game.hero.cell, list[Text]()
    for cell in nsmallest(_MOST_THINGS, floor.item_cells, key=partial(distance_squared, here)):
        kind, price = floor.kind_at(cell), price_of(floor, cell)
        cost = f" ({goods(price)})" if price else ""
        glyph, place = tile_glyph(floor.tile_at(cell), kind), MUTED(offset(here, cell))
        things += wrap([glyph, f" {kind.name}{cost} ", place], cells, indent=2)
    kinds = dict.fromkeys(game.level.kinds[tile] for tile in game.out_of_sight().values())
    foes = ([enemy_glyph(kind), MUTED(f" {kind.name}")] for kind in kinds)
    present = ((t, kind) for t, kind in game.level.tiles.items() if t in "".join(floor.rows))
    ground = (
        [tile_glyph(tile, kind), MUTED(f" {kind.name}")]
        for tile, kind in present
        if not (kind.item or kind.is_exit)
    )
    return [*_flowed(things, cells), *_flowed([*foes, *ground], cells)]


@lru_cache(maxsize=128)
def _enemy_row(kind: EnemyKind, health: int, state: str, is_target: bool, cells: int) -> Line:
    gauge, figure = 4 if cells < 30 else 8, f" {health:3} "
    room = cells - gauge - len(figure) - 2
    label, style = kind.name, COOL if is_target else MUTED if state else PLAIN
    if state not in ("", "asleep"):
        label, style = state if width(label + state) >= room else f"{label} {state}", WARN
    life = health_bar(health, kind.health, gauge, SLIM)
    return lay_out([enemy_glyph(kind), " ", style(pad(label, room)), figure, *life])
