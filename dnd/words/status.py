"""How things stand: the hero, the level, and how to play it."""

from cabinet.style import BOLD, Text
from cabinet.text import count
from dnd.imagination import Outlook
from dnd.rules import Action, Game
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.content import Item
from dnd.rules.creatures import BURNING, ROOTED, WARDED, Hero
from dnd.rules.figures import sure_damage
from dnd.rules.hero_turn import price_of, refusal
from dnd.rules.known import clocks
from dnd.rules.parts import Trigger
from dnd.rules.terrain import STEPS, Cell, moved
from dnd.rules.tiles import POTION_ITEM
from dnd.words.intentions import intentions, offset
from dnd.words.parts import COOLDOWN, ability_description
from dnd.words.things import carried, item_description, item_label, usable

HOW_TO_PLAY: list[Text] = [
    "You are the @. Defeat every enemy, traps included, to clear a level.",
    "Nothing moves until you do: one key is one turn.",
    "",
    "Step into an enemy to attack. You roll 0 to your attack, it rolls 0 to its defense, "
    "and it loses the difference. The log shows both rolls.",
    "Your ability needs no roll. A new hero level heals you in full.",
]
DESCENT_MINUTES = 25
ABOUT_DESCENT: list[Text] = [
    "Ten small floors, three bosses and one life. No blow is rolled, and every threat is shown.",
    "",
    "The stairs take a toll in souls, the clock leaves no time to fight everyone, and most of "
    "your wounds go down with you. Choose your fights, and build your hero from boons.",
]
_SURE_BLOWS: list[Text] = [
    "Step into an enemy to attack: it loses your attack less its defense, with no roll. "
    "A blow that kills takes you onto its cell."
]
LOW_HEALTH = "LOW HEALTH!"


def level_help(game: Game) -> list[Text]:
    """The help, with the rules that this level has asked for."""
    hero, level = game.hero, game.level
    about = ability_description(hero, earned=level.earned_recharge)
    lines: list[Text] = [[BOLD(f"{hero.ability.name}: "), about, " Its targets are underlined."]]
    kept = (name for name in usable(game, is_kept=True))
    lines += ([BOLD(f"{name}: "), item_description(game, name)] for name in kept)
    kit = game.campaign.kits.get(hero.id)
    for deed in kit.when.get(Trigger.SLAMS, ()) if kit else ():
        slam = "is pushing or pulling an enemy into a wall, or into another, which is slammed too. "
        harm = f"Each loses {sure_damage(deed, None, hero, None, hero)}."
        lines.append([BOLD("A slam "), slam, harm])
    if price := toll(game):
        lines.append([BOLD(f"{price}. "), "That is what you have, and what the exit takes."])
    for countdown in countdowns(game):
        lines.append([BOLD(f"{countdown}: "), "the turns until then. Only moves take time."])
    if level.is_tactical:
        listed = "shows where each is from you, and what it will do if you stay where you are."
        lines.append([BOLD("The list of enemies "), listed])
    if level.rest < 100:
        lines.append([BOLD("Wounds last: "), f"each new level heals {level.rest}% of your health."])
    has_exit = game.floor.as_seen({}, ()).exits  # Under fog too, but not one in disguise.
    if has_exit and not toll(game):
        lines.append([BOLD("The exit (>) "), "ends this level. Fighting is a choice, for the XP."])
    if level.is_lively:
        use = "to talk to them, pull them, push them, unlock them or buy them. Look says which."
        lines.append([BOLD("Step into things "), use])
    if level.fog:
        sight = "you, your ability and your enemies all need a line of sight. "
        lines.append([BOLD("Fog: "), sight, "A grey enemy is where you last knew it to be."])
    boons = (game.content.boons[key] for key in hero.boons)
    lines += ([BOLD(f"{boon.name}: "), boon.about] for boon in boons)
    if level.fog or any(kind.reach or kind.attacks for kind in level.kinds.values()):
        marks = "is struck next turn, with no roll. Step off it; enemies on it are hit too."
        lines.append([BOLD("A marked line (*) "), marks])
    if game.known_floor().cells_where(lambda kind: kind.item == POTION_ITEM) or hero.potions:
        use = item_description(game, POTION_ITEM)
        lines.append([BOLD("A potion (!): "), use, " It can be kept for later."])
    if level.earned_recharge:
        lines.append(
            [BOLD("Earned recharge: "), "only stepping into an enemy recharges your ability."]
        )
    if level.undo:
        lines.append([BOLD("Undo "), "takes back any number of moves. The dice go back too."])
    goal = HOW_TO_PLAY[:1]
    if level.has_goal:
        goal = [f"You are the @. {'Reach the exit' if has_exit else 'Find the way on'}."]
    fighting = _SURE_BLOWS if level.sure_blows else HOW_TO_PLAY[3:]
    return [*goal, *HOW_TO_PLAY[1:3], *fighting, "", *lines]


def inventory(game: Game) -> list[Text]:
    about = ((item_label(game, name), item_description(game, name)) for name in carried(game))
    lines: list[Text] = [[BOLD(label), words and f": {words}"] for label, words in about]
    return lines or ["You carry nothing."]


def resource_amount(hero: Hero, *, earned: bool) -> str:
    if hero.hero_class.resource == COOLDOWN:
        missing = hero.cost - hero.resource
        return count(missing, "attack" if earned else "turn") if missing else "ready"
    return str(hero.resource) if hero.pool is None else f"{hero.resource}/{hero.pool}"


def enemies_left(game: Game) -> str:
    if game.level.fog:
        return f"{sum(map(game.is_visible, game.enemies))} in sight"
    return f"{count(game.enemies_left, 'enemy', 'enemies')} left"


def danger(outlook: Outlook) -> str:
    """What the player must not miss, if anything."""
    game, hero = outlook.game, outlook.game.hero
    if game.over:
        return ""
    if hero.cell in (marked := outlook.threats) and hero.timers.get(WARDED, 0) < 2:
        damage, steps = marked[hero.cell], _steps(game)
        is_told = game.level.is_lively or game.level.sure_blows
        is_fatal = is_told and outlook.could_kill(COMMANDS[Action.WAIT])
        if all(cell in marked and cell not in game.floor.exits for cell in steps):
            why = "ROOTED" if ROOTED in hero.timers else "NO SAFE STEP"
            cost = "death" if is_fatal else damage or "caught"
            return f"{why}: {cost}!{_cheaper(outlook, steps)}"
        if is_fatal:
            return "MOVE, or die!"
        return f"MOVE, or take {damage}!" if damage else "MOVE, or be caught!"
    if lasting := [state for state in (ROOTED, BURNING, WARDED) if state in hero.timers]:
        return " ".join(f"{state.upper()} {hero.timers[state]}" for state in lasting)
    return LOW_HEALTH if hero.is_low else ""


def _cheaper(outlook: Outlook, steps: list[Cell]) -> str:
    """The two steps that cost least, blows included, if that is less than staying or dying."""
    if not outlook.game.level.sure_blows:
        return ""
    hero = outlook.game.hero
    costs = {cell: sum(hit.lost for hit in outlook.hits_at(cell)) for cell in outlook.places}
    limit = min(hero.health, costs.get(hero.cell, 0))
    ways = sorted((cell for cell in steps if costs.get(cell, limit) < limit), key=costs.__getitem__)
    return "".join(f" {offset(hero.cell, cell)[1:]}{costs[cell]}" for cell in ways[:2])


def _steps(game: Game) -> list[Cell]:
    """The cells that the hero can step to."""
    floor, here = game.floor, game.hero.cell
    cells = (moved(here, step) for step in STEPS if not refusal(game, Command(Verb.STEP, step)))
    free = (cell for cell in cells if cell not in game.enemy_at)
    return [cell for cell in free if cell in floor.exits or floor.terrain.is_open(cell)]


def toll(game: Game) -> str:
    """What the exit still needs, as in `Stairs: Soul 3/7`."""
    floor = game.known_floor()
    for cell in floor.exits[:1]:
        for item, number in price_of(floor, cell).items():
            if not game.content.items.get(item, Item()).hidden:
                return f"{floor.kind_at(cell).name}: {item} {game.hero.items.get(item, 0)}/{number}"
    return ""


def countdowns(game: Game) -> list[str]:
    return [f"{name} in {turns}" for name, turns in clocks(game)]


def status(game: Game) -> list[Text]:
    hero, levels, outlook = game.hero, len(game.campaign.levels), Outlook(game)
    amount = resource_amount(hero, earned=game.level.earned_recharge)
    potions = f" {count(hero.potions, 'potion')}." if hero.potions else ""
    items = ", ".join(item_label(game, name) for name in carried(game) if name != POTION_ITEM)
    growth = (f", level {hero.level}", f"XP {hero.xp}/{hero.xp_needed}, ")
    rank, xp = growth if game.campaign.has_xp else ("", "")
    pressures = " ".join(f"{each}." for each in (toll(game), *countdowns(game)) if each)
    seed = f"Seed {game.seed}." if game.campaign.generated else ""
    return [
        f"Turn {game.turn}. {game.level.name}, {game.level_index + 1} of {levels}. "
        f"{enemies_left(game)}. You are at {place(hero.cell)}.",
        f"{hero.name}{rank}. HP {hero.health}/{hero.max_health}, "
        f"{xp}attack {hero.attack}, defense {hero.defense}. "
        f"{hero.ability.name}: {hero.hero_class.resource} {amount}.{potions}",
        *filter(None, [items and f"You carry: {items}.", pressures, seed]),
        *_enemies_next_turn(outlook),
        *filter(None, [danger(outlook)]),
    ]


def _enemies_next_turn(outlook: Outlook) -> list[str]:
    game = outlook.game
    plans = intentions(outlook) if game.level.sure_blows else {}
    return [
        f"{enemy.name} at {place(enemy.cell)}, HP {enemy.health}: {plans[enemy.who].text}"
        for enemy in game.enemies
        if enemy.who in plans and game.is_visible(enemy)
    ]


def place(cell: tuple[int, int]) -> str:
    """Column and row, counted from 1."""
    return f"{cell[0] + 1},{cell[1] + 1}"


def summary(game: Game) -> str:
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    return f"{game.hero.name}, Turn {game.turn}, {game.campaign.name} {position}"
