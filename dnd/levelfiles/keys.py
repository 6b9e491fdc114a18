"""The keys that level files take."""

from cabinet.errors import Refused
from cabinet.files.fields import Flag, Key, Nested, OneOf, Whole, Words
from dnd.rules.content import Role

FORMAT = 1
COLORS = ("red", "yellow", "green", "cyan", "blue", "magenta", "white")


class Tile(Key):
    def parse(self, text: str) -> str:
        if not text.strip():
            raise Refused("is empty; give the tile of another enemy, such as s")
        return text.strip()


_SHARED_KEYS: dict[str, Key] = {
    "enemies": Nested("Enemies of your own, each under its tile."),
    "recharge": OneOf(
        "With earned, a level starts rested, and the ability recharges only by attacking.",
        ("classic", "earned"),
    ),
    "fog": Flag("The hero sees only what is in line of sight, 12 cells, and remembers the ground."),
    "format": Whole("The version of the file format.", least=1),
}
LEVEL_KEYS: dict[str, Key] = {
    "name": Words("The level's name. Without one, the file's is used."),
    "intro": Words("A line that is shown as the level starts."),
    "map": Nested('The rows of the map, indented under "map: |".'),
    **_SHARED_KEYS,
}
CAMPAIGN_KEYS: dict[str, Key] = {
    "name": Words("The campaign's name. Without one, the folder's is used."),
    "intro": Words("A line about the campaign, for the menu."),
    "boons": Flag("Between levels, the hero chooses one of three boons."),
    **_SHARED_KEYS,
}
ENEMY_KEYS: dict[str, Key] = {
    "name": Words("What it is called."),
    "like": Tile("The tile of another enemy, whose figures it starts from."),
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
    "color": OneOf("Its colour on the map.", COLORS),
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
    "charges": (Role.BOSS,),
    "visible": (Role.TRAP,),
    "hidden": (Role.TRAP,),
}
