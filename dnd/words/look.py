"""What the look command says."""

from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, MUTED, WARN, Text, unstyled
from cabinet.text import count
from dnd.rules import EnemyKind, Game, Role
from dnd.rules.ability import ability_targets
from dnd.rules.behaviour import behaviours_of
from dnd.rules.odds import blows_needed, chance_to_hit, mean_damage
from dnd.rules.state import Enemy
from dnd.rules.terrain import Cell
from dnd.wayfinding import in_sight
from dnd.words.status import ability_description, place

_LISTED = 20


def at_cell(game: Game, cell: Cell) -> tuple[list[Text], str]:
    """Short lines of facts, and a longer one about how the thing works."""
    enemy, about = game.enemy_at.get(cell), ""
    facts: list[Text]
    if cell == game.hero.cell:
        facts, about = [GREAT("You"), COOL(_in_range(game))], _ability(game)
    elif not game.has_seen(cell):
        facts = [BOLD("Unexplored")]
    elif enemy and game.is_visible(enemy):
        facts, about = _facts(game, enemy), habits(enemy.kind)
    elif not game.level.terrain.is_open(cell):
        facts = [BOLD("No way through")]
    elif cell in game.level.exits:
        facts, about = [BOLD("The exit")], "Stepping on it ends the level."
    elif game.has_potion(cell):
        facts, about = [BOLD("A potion")], f"Heals you by {game.hero.max_health // 2}."
    else:
        facts = [BOLD("Floor")]
    if damage := game.marked().get(cell):
        facts.insert(1, BAD(f"Marked, for {damage}!"))
    return facts, about


def everything(game: Game) -> list[Text]:
    """For plain mode: the ability, and the nearest enemies and potions."""
    lines = [f"{_ability(game)} {_in_range(game)}"]
    for enemy in in_sight(game, _LISTED):
        name, *facts = map(unstyled, [*_facts(game, enemy), habits(enemy.kind)])
        lines.append(f"{enemy.kind.tile} {name} at {place(enemy.cell)}: {' '.join(facts)}")
    lines += (f"> The exit at {place(cell)}." for cell in game.exits_found()[:_LISTED])
    return [*lines, *(f"! A potion at {place(cell)}." for cell in game.potions_lying()[:_LISTED])]


def habits(kind: EnemyKind) -> str:
    return " ".join(b.description.format(kind=kind) for b in behaviours_of(kind) if b.description)


def state_of(enemy: Enemy) -> str:
    """What it is up to, in a word or two."""
    kind = enemy.kind
    if enemy.stunned:
        return "stunned"
    if enemy.aim:
        return "strikes"
    if kind.role is Role.BOSS and enemy.charge:
        return f"fires in {kind.charges - enemy.charge + 1}"
    return "asleep" if kind.hunts and kind.vision and not enemy.awake else ""


def _facts(game: Game, enemy: Enemy) -> list[Text]:
    hero, kind, state = game.hero, enemy.kind, state_of(enemy)
    if kind.reach:
        damage = game.line_damage(kind)
        theirs = f"It hits {damage}, no roll: {_blows(hero.health, damage)} you."
    else:
        theirs = f"It hits {_odds(kind.attack, hero.defense, hero.health)} you."
    return [
        [BOLD(kind.name), WARN(f" ({state})" if state else "")],
        f"HP {enemy.health}/{kind.health}, XP {kind.xp}.",
        f"Attack {kind.attack}, defense {kind.defense}.",
        GOOD(f"You hit {_odds(hero.attack, kind.defense, enemy.health)}."),
        BAD(theirs),
        *(
            [COOL(f"In range of {hero.hero_class.ability}.")]
            if enemy in ability_targets(game)
            else []
        ),
        *([MUTED("Sealed off: you need not defeat it.")] if enemy.sealed else []),
    ]


def _odds(attack: int, defense: int, health: int) -> str:
    chance = round(100 * chance_to_hit(attack, defense), 1)
    return f"{chance:g}%: {_blows(health, mean_damage(attack, defense))}"


def _blows(health: int, damage: float) -> str:
    blows = blows_needed(health, damage)
    return "can never kill" if blows is None else f"about {count(blows, 'blow')} to kill"


def _ability(game: Game) -> str:
    about = ability_description(game.hero, earned=game.level.earned_recharge)
    return f"{game.hero.hero_class.ability}: {about}"


def _in_range(game: Game) -> str:
    targets = [enemy.kind.name for enemy in ability_targets(game) if game.is_visible(enemy)]
    return f"In range: {', '.join(targets[:8]) or 'nobody'}."
