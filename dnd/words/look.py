"""What the look command says."""

from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, MUTED, WARN, Text, unstyled
from cabinet.text import count
from dnd.imagination import Outlook
from dnd.rules import Game
from dnd.rules.creatures import BURNING, NOBODY, ROOTED, Enemy, traits_of
from dnd.rules.forecast import (
    Forecast,
    ability_hit,
    ability_targets,
    backlash,
    enemy_against,
    hero_against,
)
from dnd.rules.hero_turn import price_of
from dnd.rules.story import has
from dnd.rules.terrain import Cell, distance_squared
from dnd.rules.tiles import EXIT, POTION, VOID, WALL, TileKind
from dnd.words.parts import ability_description
from dnd.words.picture import enemy_glyph, tile_glyph
from dnd.words.status import place
from dnd.words.things import habits, item_description, price, tile_description, voice_of

_LISTED = 20
_DULL = ("Floor", "Wall", "Void")


def nearest_in_sight(game: Game, how_many: int) -> list[Enemy]:
    """The nearest first."""
    seen, here = filter(game.is_visible, game.enemies), game.hero.cell
    return sorted(seen, key=lambda enemy: distance_squared(enemy.cell, here))[:how_many]


def notable_cells(game: Game) -> list[Cell]:
    """All but floor and wall: what does something first. Of wide ground, one cell."""
    floor, cells = game.known_floor(), []

    def apart(cell: Cell) -> int:
        return distance_squared(cell, game.hero.cell)

    for tile, kind in floor.tiles.items():
        if kind.is_thing or kind.is_exit or kind.about or kind.name not in _DULL:
            found = sorted(floor.cells_with(tile), key=apart)
            cells += found if kind.is_thing or kind.is_exit or len(found) < 7 else found[:1]
    return sorted(
        dict.fromkeys(cells), key=lambda cell: (_is_inert(floor.kind_at(cell)), apart(cell))
    )


def _is_inert(kind: TileKind) -> bool:
    return not (kind.is_thing or kind.is_exit or kind.about or kind.when or kind.needs)


def at_cell(outlook: Outlook, cell: Cell) -> tuple[list[Text], str]:
    """Short lines of facts, and a longer one about how the thing works."""
    facts, about = _what_is_at(outlook.game, cell)
    if cell in (marked := outlook.threats):
        facts.insert(1, BAD(f"Marked, for {marked[cell]}!" if marked[cell] else "Marked!"))
    return facts, about


def _what_is_at(game: Game, cell: Cell) -> tuple[list[Text], str]:
    enemy = game.enemy_at.get(cell)
    facts: list[Text]
    if cell == game.hero.cell:
        facts, about = [GREAT("You"), COOL(_in_range(game))], _ability(game)
    elif not game.has_seen(cell):
        facts, about = [BOLD("Unexplored")], ""
    elif enemy and game.is_visible(enemy):
        facts, about = _facts(game, enemy), habits(enemy, voice_of(game))
    elif recalled := _recalled(game, cell):
        facts, about = _facts(game, recalled), habits(recalled, voice_of(game))
        facts[0] = [BOLD(recalled.name), MUTED(" (last seen here)")]
    else:
        facts, about = _of_the_ground(game, cell)
    is_stood_on = cell == game.hero.cell or (enemy and game.is_visible(enemy))
    if is_stood_on and (name := game.known_floor().kind_at(cell).name) not in _DULL:
        facts.append(MUTED(f"On: {name}."))
    return facts, about


def _recalled(game: Game, cell: Cell) -> Enemy | None:
    """One of the kind that is remembered there, unhurt and awake."""
    trap = game.enemy_at.get(cell)
    is_spotted = trap and trap.spotted
    if not (tile := trap.tile if trap and is_spotted else game.out_of_sight().get(cell)):
        return None
    kind = game.level.kinds[tile]
    return Enemy(
        NOBODY - 1, tile, kind, traits_of(game.content, kind), cell, kind.health, awake=True
    )


def everything(game: Game) -> list[Text]:
    """For plain mode: the ability, and the nearest enemies and things."""
    floor = game.known_floor()
    lines: list[Text] = [f"{_ability(game)} {_in_range(game)}"]
    for enemy in nearest_in_sight(game, _LISTED):
        about = habits(enemy, voice_of(game))
        title, *facts = map(unstyled, [*_facts(game, enemy), about])
        lines.append(
            f"{enemy_glyph(enemy.kind).text} {title} at {place(enemy.cell)}: {' '.join(facts)}"
        )
    for cell in [*game.out_of_sight()][:_LISTED]:
        (name, *_), about = _what_is_at(game, cell)
        lines.append(f"{unstyled(name)} at {place(cell)}: {about}")
    for cell in notable_cells(game)[: 2 * _LISTED]:
        (name, *more), about = _of_the_ground(game, cell)
        glyph = tile_glyph(floor.tile_at(cell), floor.kind_at(cell)).text
        words = " ".join(map(unstyled, [*more, about]))
        lines.append(f"{glyph} {unstyled(name)} at {place(cell)}. {words}")
    return lines


def _of_the_ground(game: Game, cell: Cell) -> tuple[list[Text], str]:
    floor = game.known_floor()
    tile, (top, *under) = floor.tile_at(cell), floor.kinds_at(cell)
    if tile in (WALL, VOID):
        return [BOLD("No way through")], ""
    facts: list[Text] = [BOLD({POTION: "A potion", EXIT: "The exit"}.get(tile, top.name))]
    if needs := price_of(floor, cell):
        verb = "Costs" if top.item else "Needs"
        facts.append((GOOD if has(game, needs) else WARN)(f"{verb} {price(game, needs)}."))
    facts += (MUTED(f"On: {kind.name}.") for kind in under if kind.name not in _DULL)
    abouts = [tile_description(each, voice_of(game)) for each in (top, *under)]
    abouts.insert(1, item_description(game, top.item) if top.item else "")
    return facts, " ".join(filter(None, abouts))


def state_of(enemy: Enemy) -> str:
    """What it is up to, in a word or two."""
    if enemy.stunned:
        return "stunned"
    if enemy.aim:
        return "strikes"
    if lasting := [state for state in (BURNING, ROOTED) if state in enemy.timers]:
        return lasting[0]
    if enemy.charge:
        return f"fires in {enemy.kind.charges - enemy.charge + 1}"
    return "asleep" if enemy.is_asleep and enemy.kind.vision else ""


def _facts(game: Game, enemy: Enemy) -> list[Text]:
    hero, kind, state = game.hero, enemy.kind, state_of(enemy)
    is_sure = game.level.sure_blows
    ours, theirs = (
        hero_against(hero, enemy, is_sure=is_sure),
        enemy_against(enemy, hero, is_sure=is_sure),
    )
    facts: list[Text] = [
        [BOLD(kind.name), WARN(f" ({state})" if state else "")],
        f"HP {enemy.health}/{kind.health}{f', XP {kind.xp}' if game.campaign.has_xp else ''}.",
        f"Attack {kind.attack}, defense {kind.defense}.",
        GOOD(f"You hit {_odds(ours)}."),
    ]
    if theirs.mean or not kind.attacks:
        facts.append(BAD(f"It hits {_odds(theirs)} you."))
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
    about = "about " if forecast.is_rolled else ""
    kill = "can never kill" if blows is None else f"{about}{count(blows, 'blow')} to kill"
    if forecast.is_rolled:
        return f"{round(100 * forecast.chance, 1):g}%: {kill}"
    return f"{forecast.mean:.0f}, no roll: {kill}"


def _ability(game: Game) -> str:
    about = ability_description(game.hero, earned=game.level.earned_recharge)
    return f"{game.hero.ability.name}: {about}"


def _in_range(game: Game) -> str:
    targets = [enemy.name for enemy in ability_targets(game) if game.is_visible(enemy)]
    return f"In range: {', '.join(targets[:8]) or 'nobody'}."
