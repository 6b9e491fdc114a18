"""The keys that level files take."""

from typing import Annotated, Any, NamedTuple

from cabinet.errors import Refused
from cabinet.files.fields import (
    Flag,
    Key,
    Nested,
    OneOf,
    OverLimit,
    Paragraphs,
    Reported,
    Whole,
    Words,
    read_fields,
)
from cabinet.files.problems import quoted
from cabinet.files.source import Mention, Source
from cabinet.files.yaml_tree import Entries, Node, is_empty
from dnd.levelfiles.characters import Character
from dnd.levelfiles.notations import Reader, fault, item_spelling, read_each
from dnd.levelfiles.owners import Owner
from dnd.levelfiles.parts import Part, one_of
from dnd.palettes import PALETTES, WASHES
from dnd.rules.built_in import CONTENT
from dnd.rules.content import Boon, Item, Role
from dnd.rules.parts import Deed, Goods, Movement, Pace, Tile, Timer, Trigger, Way, When, Windup
from dnd.rules.tiles import Passage

FORMAT = 1
MAX_DEFINED = 200
COLORS = ("red", "yellow", "green", "cyan", "blue", "magenta", "white", "grey")


class Start(NamedTuple):
    """Who may play a campaign, and what they start with."""

    choose: tuple[str, ...] = ()
    health: int | None = None
    attack: int | None = None
    defense: int | None = None
    items: Goods = {}  # noqa: RUF012


class Like(Key):
    def parse(self, text: str) -> str:
        if not text.strip():
            raise Refused("is empty; give the tile of another enemy, such as s")
        return text.strip()


class ItemsKey(Part):
    def read(self, source: Source, name: str, node: Node) -> dict[str, Item]:
        _check_number(name, node)
        items = Part("", self.kind).read(source, name, node)
        return {item_spelling(name): item for name, item in items.items()}


class BoonsKey(Flag):
    """True for ours; or the campaign's own, among which one with no value is ours."""

    def read(self, source: Source, name: str, node: Node) -> bool | dict[str, Boon]:
        if not isinstance(node, Entries):
            return bool(super().read(source, name, node))
        _check_number(name, node)
        entries = node.by_key(source, str.strip)
        jobs: list[tuple[Reader, str, Node]] = [
            (self._ours, "a boon with no definition", key)
            if is_empty(value)
            else (self._own, text, value)
            for text, (key, value) in entries.items()
        ]
        boons: dict[str, Boon] = dict(zip(entries, read_each(source, jobs), strict=True))
        for text, boon in boons.items():
            if unknown := [each for each in boon.requires if each not in boons or each == text]:
                message = f"requires names {quoted(unknown[0])}, which is no other boon here"
                raise fault(source, entries[text][1].place, f"{message}; list it, or delete that")
        return boons

    def _ours(self, source: Source, name: str, node: Node) -> Boon:
        by_name = {boon.name: boon for boon in CONTENT.boons.values()}
        return by_name[one_of(Words("").read(source, name, node), by_name)]

    def _own(self, source: Source, name: str, node: Node) -> Boon:
        fields = read_fields(source, node, BOON.keys(), "a boon")
        if not fields.sound:
            raise Reported
        if not fields.values.get("about"):
            raise fault(
                source, node.place, "this boon has no about; say what it does, for the menu"
            )
        values = {"class_name" if k == "class" else k: v for k, v in fields.values.items()}
        return Boon(Words("").parse(name))._replace(**values)


class LevelWhen(Nested):
    """It gives the triggers, and the timers."""

    def read(self, source: Source, name: str, node: Node) -> Any:
        fields = read_fields(source, node, LEVEL_TRIGGERS, "a level's when")
        source.mentions += (Mention("level", key, place) for key, place in fields.places.items())
        timers = fields.values.pop("every", ())
        return {Trigger(key): deeds for key, deeds in fields.values.items() if deeds}, timers


def _check_number(name: str, node: Node) -> None:
    if isinstance(node, Entries) and len(node.own) + len(node.merged) > MAX_DEFINED:
        raise OverLimit(f"are more than the limit of {MAX_DEFINED}")


BOON = Part("", Boon, names={"class": CONTENT.classes, "ability": CONTENT.abilities})
LEVEL_TRIGGERS: dict[str, Key] = {
    "starts": Part("As the level is entered.", tuple[Deed, ...], Owner.LEVEL, "when"),
    "all_defeated": Part("When the last enemy has died.", tuple[Deed, ...], Owner.LEVEL, "when"),
    "every": Part("After every so many turns.", tuple[Timer, ...], Owner.LEVEL, "when"),
}
_SHARED_KEYS: dict[str, Key] = {
    "author": Words("Who made it, for the menu."),
    "ending": Paragraphs("A page that is shown when it is cleared."),
    "tiles": Nested("Tiles of your own, each under its character."),
    "enemies": Nested("Enemies of your own, each under its tile."),
    "items": ItemsKey("Items that are used or described, each under its name.", dict[str, Item]),
    "hero": Part(
        "Who may play, and what they start with.", Start, names={"choose": CONTENT.heroes}
    ),
    "recharge": OneOf(
        "With earned, a level starts rested, and the ability recharges only by attacking.",
        ("classic", "earned"),
    ),
    "palette": OneOf("The colours of its walls and floor.", tuple(PALETTES)),
    "fog": Flag("The hero sees only what is in line of sight, 12 cells, and remembers the ground."),
    "charted": Flag("Under fog, the hero knows the map from the start, and who stood where."),
    "blows": OneOf(
        "With sure, nothing is rolled: a blow deals attack less defense.", ("rolled", "sure")
    ),
    "rest": Whole("With earned recharge, the percentage of health that entering heals.", most=100),
    "slots": Whole("The hero picks up no more than this many items of one use.", least=1),
    "undo": Flag("A key takes back moves, as far as the level's start."),
    "retry": Flag("Death offers the level again, as it was entered."),
    "format": Whole("The version of the file format.", least=1),
}
LEVEL_KEYS: dict[str, Key] = {
    "name": Words("The level's name. Without one, the file's is used."),
    "intro": Paragraphs("What is told as the level starts."),
    "map": Nested('The rows of the map, indented under "map: |".'),
    "when": LevelWhen("What happens as it starts, when all are defeated, or every so many turns."),
    **_SHARED_KEYS,
}
CAMPAIGN_KEYS: dict[str, Key] = {
    "name": Words("The campaign's name. Without one, the folder's is used."),
    "intro": Paragraphs("What the campaign is about, for the menu."),
    "edition": Whole("Raise it to start a new table of scores.", least=1),
    "boons": BoonsKey("Between levels, the hero chooses one of three boons: ours, or yours."),
    **_SHARED_KEYS,
}
_LOOKS: dict[str, Key] = {
    "color": OneOf("Its colour on the map.", COLORS),
    "symbol": Character("It is drawn as this, and not as its own character."),
    "about": Paragraphs("What looking at it says."),
}
TILE_KEYS: dict[str, Key] = {
    "name": Words("What it is called."),
    "like": Nested("A built-in part, or another tile, that it starts from."),
    "blocks": Part("Any of walking, sight and shots.", frozenset[Passage]),
    "looks_like": Part("The tile shown in its place until it is entered, bumped or hit.", Tile),
    "one_way": Part("It can be entered only by a step that way.", Way),
    "item": Part("This item lies here.", Annotated[str, "item"]),
    "needs": Part("The first step into it spends these items.", Goods),
    "pushable": Flag("A step into it moves it one cell on."),
    "over": Part("The ground under an item or a pushable.", Tile),
    "when": Part("Triggers, each with its effects.", When, Owner.TILE, "when"),
    "every": Part("What each one does every so many turns.", tuple[Timer, ...], Owner.TILE, "when"),
    **_LOOKS,
    "background": OneOf("The colour behind it, in place of its own.", (*WASHES, "none")),
}
ENEMY_KEYS: dict[str, Key] = {
    "name": Words("What it is called."),
    "like": Like("The tile of another enemy, whose figures it starts from."),
    "kind": OneOf("A monster walks, a boss also shoots, and a trap stays put.", tuple(Role)),
    "health": Whole("How much damage defeats it.", least=1),
    "attack": Whole("It rolls from 0 to this when it attacks."),
    "defense": Whole("It rolls from 0 to this when it is attacked."),
    "xp": Whole("What defeating it gives the hero."),
    "vision": Whole("It chases a hero who is closer than this."),
    "reach": Whole("It marks a line of this many cells, then hits all on it with no roll."),
    "hunts": Flag("It stands still until it sees the hero or is hurt, then finds the way."),
    "charges": Whole("Turns with the hero in sight before a boss fires."),
    "visible": Whole("Turns for which a trap shows."),
    "hidden": Whole("Turns for which a trap then looks like floor."),
    **_LOOKS,
    "moves": Part("How it moves when it makes no attack.", Movement),
    "pace": Part(
        "Slow steps every other turn. Fast acts again after a step, and dogged does to follow.",
        Pace,
    ),
    "shield": Flag("It is not hurt from the front, and takes a turn to face another way."),
    "awake": Flag("It comes onto the map awake."),
    "attacks": Part(
        "It marks the first of these that could hit the hero, and makes it a turn later.",
        tuple[Deed, ...],
        Owner.ENEMY,
        "attacks",
        windup=Windup.MARKS,
    ),
    "over": Part("The ground that it starts on.", Tile),
    "when": Part("Triggers, each with its effects.", When, Owner.ENEMY, "when"),
}

_EVERYONES = ("health", "attack", "defense", "xp")
#: The figures that each kind of enemy must have.
NEEDED = {
    Role.MONSTER: (*_EVERYONES, "vision"),
    Role.BOSS: (*_EVERYONES, "vision", "charges"),
    Role.TRAP: (*_EVERYONES, "visible", "hidden"),
}
#: The keys that mean something for some kinds alone.
ONLY_FOR = {
    "vision": (Role.MONSTER, Role.BOSS),
    "reach": (Role.MONSTER, Role.BOSS),
    "hunts": (Role.MONSTER, Role.BOSS),
    "moves": (Role.MONSTER, Role.BOSS),
    "pace": (Role.MONSTER, Role.BOSS),
    "charges": (Role.BOSS,),
    "visible": (Role.TRAP,),
    "hidden": (Role.TRAP,),
}
