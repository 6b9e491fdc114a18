"""How things stand: the hero, the level, and how to play it."""

from cabinet.style import BOLD, Text
from cabinet.text import count
from dnd.bots.imagination import is_fatal_to_stay
from dnd.rules import Game
from dnd.rules.creatures import BURNING, ROOTED, Hero
from dnd.rules.known import as_known
from dnd.rules.tiles import POTION_ITEM
from dnd.words.parts import COOLDOWN, ability_description
from dnd.words.things import carried, item_description, item_label

HOW_TO_PLAY: list[Text] = [
    "You are the @. Defeat every enemy, traps included, to clear a level.",
    "Nothing moves until you do: one key is one turn.",
    "",
    "Step into an enemy to attack. You roll 0 to your attack, it rolls 0 to its defense, "
    "and it loses the difference. The log shows both rolls.",
    "Your ability needs no roll. A new hero level heals you in full.",
]
ABOUT_DESCENT: list[Text] = [
    "Ten floors under fog, different every run, and one life.",
    "",
    "Find the stairs of each, and choose a boon on the way down. You need not fight everything, "
    "but only fighting makes you strong enough for what waits at the bottom.",
]
LOW_HEALTH = "LOW HEALTH!"


def level_help(game: Game) -> list[Text]:
    """The help, with the rules that this level has asked for."""
    hero, level = game.hero, game.level
    about = ability_description(hero, earned=level.earned_recharge)
    lines: list[Text] = [[BOLD(f"{hero.ability.name}: "), about, " Its targets are underlined."]]
    has_exit = game.floor.as_seen({}, ()).exits  # Under fog too, but not one in disguise.
    if has_exit:
        lines.append([BOLD("The exit (>) "), "ends this level. Fighting is a choice, for the XP."])
    if level.is_lively:
        use = "to talk to them, pull them, push them, unlock them or buy them. Look says which."
        lines.append([BOLD("Step into things "), use])
    if level.fog:
        lines.append(
            [BOLD("Fog: "), "you, your ability and your enemies all need a line of sight."]
        )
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
    return [*goal, *HOW_TO_PLAY[1:], "", *lines]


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


def danger(game: Game) -> str:
    """What the player must not miss, if anything."""
    if game.over:
        return ""
    hero = game.hero
    if (damage := game.marked().get(hero.cell)) is not None:
        if game.level.is_lively and is_fatal_to_stay(as_known(game)):
            return "MOVE, or die!"
        return f"MOVE, or take {damage}!" if damage else "MOVE, or be caught!"
    if lasting := [state for state in (ROOTED, BURNING) if state in hero.timers]:
        return " ".join(f"{state.upper()} {hero.timers[state]}" for state in lasting)
    return LOW_HEALTH if hero.is_low else ""


def status(game: Game) -> list[Text]:
    hero, levels = game.hero, len(game.campaign.levels)
    amount = resource_amount(hero, earned=game.level.earned_recharge)
    potions = f" {count(hero.potions, 'potion')}." if hero.potions else ""
    items = ", ".join(item_label(game, name) for name in carried(game) if name != POTION_ITEM)
    seed = f"Seed {game.seed}." if game.campaign.generated else ""
    return [
        f"Turn {game.turn}. {game.level.name}, {game.level_index + 1} of {levels}. "
        f"{enemies_left(game)}. You are at {place(hero.cell)}.",
        f"{hero.name}, level {hero.level}. HP {hero.health}/{hero.max_health}, "
        f"XP {hero.xp}/{hero.xp_needed}, attack {hero.attack}, defense {hero.defense}. "
        f"{hero.ability.name}: {hero.hero_class.resource} {amount}.{potions}",
        *filter(None, [items and f"You carry: {items}.", seed, danger(game)]),
    ]


def place(cell: tuple[int, int]) -> str:
    """Column and row, counted from 1."""
    return f"{cell[0] + 1},{cell[1] + 1}"


def summary(game: Game) -> str:
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    return f"{game.hero.name}, Turn {game.turn}, {game.campaign.name} {position}"
