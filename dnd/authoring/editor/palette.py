"""The tiles that can be painted, with their figures."""

from functools import partial
from itertools import groupby

from cabinet.style import (
    DIRE,
    GOLD,
    GREAT,
    MAGIC,
    MUTED,
    PLAIN,
    SELECTED,
    Span,
    Text,
    clipped,
    unstyled,
)
from cabinet.text import pad
from cabinet.ui.canvas import Canvas
from dnd.authoring.editor.pen import Pen
from dnd.levelfiles.campaign import built_in
from dnd.levelfiles.layer import USUAL, Layer
from dnd.rules import HERO_IDS, EnemyKind
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import Enemy, new_hero, traits_of
from dnd.rules.tiles import EXIT, FLOOR, POTION, START, VOID, WALL
from dnd.words.parts import Voice, goods
from dnd.words.picture import enemy_glyph, tile_glyph
from dnd.words.things import habits, tile_description

SCENERY = {
    WALL: (PLAIN, "Wall", "Stops walkers and marked lines, but not abilities."),
    FLOOR: (MUTED, "Floor", "Anyone can stand on it."),
    START: (GREAT, "Hero", "Where the hero starts. Painting it moves it."),
    POTION: (MAGIC, "Potion", "Heals half of the hero's health."),
    EXIT: (GOLD, "Exit", "The level ends here, and not with its last enemy."),
    VOID: (PLAIN, "Void", "The nothing outside the walls."),
}


class Palette:
    def __init__(self, layer: Layer) -> None:
        self._kinds = layer.known()
        usual = built_in().layer.kinds
        campaigns = [tile for tile, kind in layer.defined().items() if kind != usual.get(tile)]
        #: The level's own come first, then its campaign's, and then the built-in ones.
        self.tiles = list(dict.fromkeys([*SCENERY, *layer.places, *campaigns, *usual, *USUAL]))

    def glyph(self, tile: str) -> Span:
        """Each is drawn as its own character, so that the author sees through any disguise."""
        if tile in SCENERY:
            return SCENERY[tile][0](tile)
        if not (kind := self._kinds.get(tile)):
            return DIRE(tile)
        shown = enemy_glyph(kind) if isinstance(kind, EnemyKind) else tile_glyph(tile, kind)
        return shown.style(tile)

    def styled(self, row: str, columns: int) -> Text:
        """With that many to a cell."""
        runs = ((tile, len(list(run))) for tile, run in groupby(row))
        return [
            self.glyph(tile).style(
                (tile * columns if tile == WALL else pad(tile, columns)) * length
            )
            for tile, length in runs
        ]

    def about(self, tile: str) -> str:
        if tile in SCENERY:
            return f"{SCENERY[tile][1]}. {SCENERY[tile][2]}"
        if not (kind := self._kinds.get(tile)):
            return "Its definition has an error."
        hero = new_hero(CONTENT, HERO_IDS[0])
        voice = Voice(hero, hero, {each: known for each, known in self._kinds.items() if known})
        if isinstance(kind, EnemyKind):
            enemy = Enemy(1, tile, kind, traits_of(CONTENT, kind), (0, 0), kind.health)
            return f"{kind.name}, {kind.xp} XP. {habits(enemy, voice)}"
        notes = [f"{kind.name}.", tile_description(kind._replace(about=""), voice)]
        notes += [f"Needs {goods(kind.needs)}."] if kind.needs else []
        notes += [f'Looks like "{kind.looks_like}".'] if kind.looks_like else []
        return " ".join(filter(None, [*notes, *kind.about.split("\n")]))

    def label(self, tile: str, cells: int) -> list[Span]:
        kind = None if tile in SCENERY else self._kinds.get(tile)
        name = SCENERY[tile][1] if tile in SCENERY else kind.name if kind else "?"
        figures = ""
        if isinstance(kind, EnemyKind):
            figures = f" {kind.health:4} {kind.attack:3} {kind.defense:3}"
        return clipped(
            [self.glyph(tile), f" {pad(name, max(1, cells - len(figures) - 2))}{figures}"], cells
        )

    def draw(self, canvas: Canvas, pen: Pen) -> None:
        brush = pen.brush
        canvas.put(0, 0, MUTED("Tiles"))
        canvas.put_right(0, MUTED("HP Att Def"))
        rows = canvas.height - 1
        first = max(0, min(self.tiles.index(brush) - rows // 2, len(self.tiles) - rows))
        for y, tile in enumerate(self.tiles[first : first + rows], start=1):
            label = self.label(tile, canvas.width)
            canvas.put(0, y, SELECTED(unstyled(label)) if tile == brush else label)
            canvas.part(0, y, height=1).on_click(partial(pen.take, tile))
