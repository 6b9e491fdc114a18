"""What the look command says."""

from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, MUTED, WARN, Text, unstyled
from cabinet.text import count
from dnd.rules import Game
from dnd.rules.creatures import Enemy
from dnd.rules.forecast import (
    Forecast,
    ability_hit,
    ability_targets,
    backlash,
    enemy_against,
    hero_against,
)
from dnd.rules.hero_turn import deeds_of_item
from dnd.rules.terrain import Cell, distance_squared
from dnd.words.parts import ability_description, habits, use_description
from dnd.words.status import place

_LISTED = 20


def nearest_in_sight(game: Game, how_many: int) -> list[Enemy]:
    """The nearest first."""
    seen, here = filter(game.is_visible, game.enemies), game.hero.cell
    return sorted(seen, key=lambda enemy: distance_squared(enemy.cell, here))[:how_many]


def at_cell(game: Game, cell: Cell) -> tuple[list[Text], str]:
    """Short lines of facts, and a longer one about how the thing works."""
    enemy, floor, about = game.enemy_at.get(cell), game.known_floor(), ""
    ground = floor.kind_at(cell)
    facts: list[Text]
    if cell == game.hero.cell:
        facts, about = [GREAT("You"), COOL(_in_range(game))], _ability(game)
    elif not game.has_seen(cell):
        facts = [BOLD("Unexplored")]
    elif enemy and game.is_visible(enemy):
        facts, about = _facts(game, enemy), habits(enemy, game.hero)
    elif not floor.terrain.is_open(cell):
        facts = [BOLD("No way through")]
    elif ground.is_exit:
        facts, about = [BOLD("The exit")], "Stepping on it ends the level."
    elif ground.item:
        facts = [BOLD(f"A {ground.item.lower()}")]
        about = use_description(deeds_of_item(game, ground.item), game.hero)
    else:
        facts = [BOLD(ground.name)]
    if damage := game.marked().get(cell):
        facts.insert(1, BAD(f"Marked, for {damage}!"))
    return facts, about


def everything(game: Game) -> list[Text]:
    """For plain mode: the ability, and the nearest enemies and potions."""
    floor, lines = game.known_floor(), [f"{_ability(game)} {_in_range(game)}"]
    for enemy in nearest_in_sight(game, _LISTED):
        name, *facts = map(unstyled, [*_facts(game, enemy), habits(enemy, game.hero)])
        lines.append(f"{enemy.kind.tile} {name} at {place(enemy.cell)}: {' '.join(facts)}")
    lines += (f"> The exit at {place(cell)}." for cell in floor.exits[:_LISTED])
    return [*lines, *(f"! A potion at {place(cell)}." for cell in floor.item_cells[:_LISTED])]


def state_of(enemy: Enemy) -> str:
    """What it is up to, in a word or two."""
    if enemy.stunned:
        return "stunned"
    if enemy.aim:
        return "strikes"
    if enemy.charge:
        return f"fires in {enemy.kind.charges - enemy.charge + 1}"
    return "asleep" if enemy.is_asleep and enemy.kind.vision else ""


def _facts(game: Game, enemy: Enemy) -> list[Text]:
    hero, kind, state = game.hero, enemy.kind, state_of(enemy)
    ours, theirs = hero_against(hero, enemy), enemy_against(enemy, hero)
    facts: list[Text] = [
        [BOLD(kind.name), WARN(f" ({state})" if state else "")],
        f"HP {enemy.health}/{kind.health}, XP {kind.xp}.",
        f"Attack {kind.attack}, defense {kind.defense}.",
        GOOD(f"You hit {_odds(ours)}."),
        BAD(f"It hits {_odds(theirs)} you."),
    ]
    if ours.mean > ours.later_mean:
        facts.append(GOOD("It is off its guard."))
    if cost := backlash(enemy, hero):
        facts.append(GOOD(f"Each blow costs it {cost}."))
    if enemy in ability_targets(game):
        damage = ability_hit(hero, enemy)
        facts.append(COOL(f"In range of {hero.ability.name}{f', for {damage}' if damage else ''}."))
    if enemy.sealed:
        facts.append(MUTED("Sealed off: you need not defeat it."))
    return facts


def _odds(forecast: Forecast) -> str:
    blows = forecast.blows
    kill = "can never kill" if blows is None else f"about {count(blows, 'blow')} to kill"
    if forecast.is_rolled:
        return f"{round(100 * forecast.chance, 1):g}%: {kill}"
    return f"{forecast.mean:.0f}, no roll: {kill}"


def _ability(game: Game) -> str:
    about = ability_description(game.hero, earned=game.level.earned_recharge)
    return f"{game.hero.ability.name}: {about}"


def _in_range(game: Game) -> str:
    targets = [enemy.name for enemy in ability_targets(game) if game.is_visible(enemy)]
    return f"In range: {', '.join(targets[:8]) or 'nobody'}."
