"""The dungeon's words, for the screen and for plain mode."""

from collections import Counter
from collections.abc import Sequence

from cabinet.style import BAD, BOLD, COOL, DIRE, GOLD, GOOD, MUTED, PLAIN, TITLE, WARN, Span, Text
from cabinet.text import count
from dnd.rules import events as ev
from dnd.rules.heroes import COOLDOWN, Hero
from dnd.rules.level import Role
from dnd.rules.state import Game, Outcome

HOW_TO_PLAY: list[Text] = [
    "You are the @. Defeat every enemy, traps included, to clear a level.",
    "Nothing moves until you do: one key is one turn.",
    "",
    "Step into an enemy to attack. You roll 0 to your attack, it rolls 0 to its defense, "
    'and it loses the difference: the log shows both rolls, as in "15 vs 3".',
    "Your ability needs no roll, and goes through walls. A new hero level heals you in full.",
    "Traps blink out of sight, but still strike anyone beside them. Bosses shoot from afar.",
]


def narrate(events: Sequence[ev.Event], hero: Hero) -> list[Span]:
    """A sentence for each thing that happened in a tick. Strikes on one enemy are told as one."""
    strikes = Counter(event.cell for event in events if isinstance(event, ev.AbilityHit))
    sentences = []
    for event in events:
        if isinstance(event, ev.AbilityHit):
            if times := strikes.pop(event.cell, 0):
                sentences.append(_strikes(event, times, hero))
        elif isinstance(event, ev.LevelEntered):
            sentences += arrival(event)
        elif sentence := _sentence(event, hero):
            sentences.append(sentence)
    return sentences


def arrival(event: ev.LevelEntered) -> list[Span]:
    sentences = [TITLE(f"You enter {event.level.name}.")]
    if event.level.intro:
        sentences.append(PLAIN(event.level.intro))
    if event.sealed:
        who = count(event.sealed, "enemy is", "enemies are")
        sentences.append(WARN(f"{who} sealed off, out of your reach, and need not be defeated."))
    return sentences


def _strikes(event: ev.AbilityHit, times: int, hero: Hero) -> Span:
    each = f" ({times} x {event.damage})" if times > 1 else ""
    ability = hero.hero_class.ability
    return COOL(f"{ability} hits the {event.enemy.name} for {event.damage * times}{each}.")


def _sentence(event: ev.Event, hero: Hero) -> Span | None:
    ability = hero.hero_class.ability
    match event:
        case ev.Blocked():
            return MUTED("The way is blocked.")
        case ev.NotReady(missing) if hero.hero_class.resource == COOLDOWN:
            return WARN(f"{ability} is not ready: {count(missing, 'more turn')} of cooldown.")
        case ev.NotReady():
            has = f"it costs {hero.cost}, and you have {hero.resource}"
            return WARN(f"Not enough {hero.hero_class.resource} for {ability}: {has}.")
        case ev.NoTarget():
            return WARN(f"No enemy is in range of {ability} (range {hero.range}).")
        case ev.HeroAttacked(enemy, _, attack, defense, 0):
            return MUTED(f"The {enemy.name} blocks you ({attack} vs {defense}).")
        case ev.HeroAttacked(enemy, _, attack, defense, damage):
            return PLAIN(f"You hit the {enemy.name} for {damage} ({attack} vs {defense}).")
        case ev.AbilityUsed(healed) if hero.hero_class.healing(hero):
            return GOOD(f"{ability} heals you by {healed}." if healed else f"You use {ability}.")
        case ev.EnemyDefeated(enemy, _, xp):
            fate = "is destroyed" if enemy.role is Role.TRAP else "falls"
            return GOOD(f"The {enemy.name} {fate}" + (f": +{xp} XP." if xp else "."))
        case ev.LevelledUp(level) if level == hero.level:
            return GOLD(f"You reach level {level}: stronger, and healed!")
        case ev.EnemyAttacked(enemy, attack, defense, damage, hidden):
            who = f"{'a hidden' if hidden else 'the'} {enemy.name}"
            if not damage:
                return MUTED(f"You block {who} ({attack} vs {defense}).")
            return BAD(f"{who[0].upper()}{who[1:]} hits you for {damage} ({attack} vs {defense}).")
        case ev.BossCharged(enemy):
            return GOLD(f"The {enemy.name} is about to fire!")
        case ev.BossFired(enemy, defense, damage):
            return DIRE(f"The {enemy.name} fires for {damage} ({enemy.attack} vs {defense})!")
        case ev.LevelCleared(level, passed=True):
            return GOLD(f"There are no enemies to fight in {level.name}, so you pass through.")
        case ev.LevelCleared(level):
            return GOLD(f"You have cleared {level.name}!")
        case ev.HeroDied(killer):
            return DIRE(f"The {killer.name} kills you.")
    return None


def ability_description(hero: Hero, *, earned: bool) -> str:
    kind = hero.hero_class
    effect = kind.description.format(
        hero=hero, damage=kind.damage(hero), healing=kind.healing(hero)
    )
    return f"{effect} {kind.returns.format(hero=hero, turn='attack' if earned else 'turn')}"


def resource_amount(hero: Hero) -> str:
    if hero.hero_class.resource == COOLDOWN:
        missing = hero.cost - hero.resource
        return count(missing, "turn") if missing else "ready"
    return str(hero.resource) if hero.pool is None else f"{hero.resource}/{hero.pool}"


def enemies_left(game: Game) -> str:
    return f"{count(game.enemies_left, 'enemy', 'enemies')} left"


def status(game: Game) -> list[Text]:
    hero, levels = game.hero, len(game.campaign.levels)
    return [
        f"Turn {game.turn}. {game.level.name}, {game.level_index + 1} of {levels}. "
        f"{enemies_left(game)}.",
        f"{hero.name}, level {hero.level}. HP {hero.health}/{hero.max_health}, "
        f"XP {hero.xp}/{hero.xp_needed}, attack {hero.attack}, defense {hero.defense}. "
        f"{hero.hero_class.ability}: {hero.hero_class.resource} {resource_amount(hero)}.",
    ]


def summary(game: Game) -> str:
    position = f"{game.level_index + 1}/{len(game.campaign.levels)}"
    return f"{game.hero.name}, Turn {game.turn}, {game.campaign.name} {position}"


def welcome_back(game: Game) -> list[Span]:
    return [TITLE(f"You are back in {game.level.name}.")]


def ending_title(game: Game) -> str:
    return "Victory!" if game.outcome is Outcome.WON else "You died"


def ending(game: Game) -> list[Text]:
    hero, tally = game.hero, game.tally
    if game.outcome is Outcome.WON:
        fate = f"You have won {game.campaign.name}."
    else:
        fate = f"Game over: killed by the {tally.killer} in {game.level.name}."
    return [
        BOLD(fate),
        f"{hero.name}, level {hero.level}: {game.levels_cleared} of "
        f"{count(len(game.campaign.levels), 'level')} in {count(game.turn, 'turn')}.",
        f"{count(tally.kills, 'kill')}, {tally.damage_dealt:,} damage dealt, "
        f"{tally.damage_taken:,} taken.",
        MUTED(f"Seed {game.seed}"),
    ]
