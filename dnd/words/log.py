"""What the log says of each event."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cabinet.style import BAD, COOL, DIRE, GOLD, GOOD, MUTED, PLAIN, TITLE, WARN, Span
from cabinet.text import count, listing
from dnd.rules import events as ev
from dnd.rules.boons import BOONS
from dnd.rules.heroes import COOLDOWN, Hero
from dnd.rules.level import Role
from dnd.rules.state import Game


def narrate(events: Sequence[ev.Event], game: Game) -> list[Span]:
    """A sentence for each thing that happened in a tick. Strikes on one enemy are told as one."""
    hero = game.hero
    strikes = Counter(event.cell for event in events if isinstance(event, ev.AbilityHit))
    sentences = []
    for event in events:
        if isinstance(event, ev.AbilityHit):
            if times := strikes.pop(event.cell, 0):
                sentences.append(_strikes(event, times, hero))
        elif isinstance(event, ev.LevelEntered):
            sentences += arrival(event)
        elif sentence := _sentence(event, game):
            sentences.append(sentence)
    runs = ((sentence, len(list(same))) for sentence, same in groupby(sentences))
    return [each.style(f"{each.text} (x{times})") if times > 1 else each for each, times in runs]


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


def _line_struck(event: ev.LineStruck) -> Span:
    names = Counter(kind.name for kind in event.victims)
    hit = [f"the {name}" + (f" (x{times})" if times > 1 else "") for name, times in names.items()]
    if not (hit := ["you"] * (event.damage > 0) + hit):
        return MUTED(f"The {event.enemy.name} strikes the empty line.")
    style = DIRE if event.damage else COOL
    return style(
        f"The {event.enemy.name} strikes {listing(hit)} for {event.damage or event.enemy.attack}."
    )


def _sentence(event: ev.Event, game: Game) -> Span | None:
    hero, ability = game.hero, game.hero.hero_class.ability
    match event:
        case ev.Blocked():
            return MUTED("The way is blocked.")
        case ev.NotReady(missing) if hero.hero_class.resource == COOLDOWN:
            unit = "more attack" if game.level.earned_recharge else "more turn"
            return WARN(f"{ability} is not ready: {count(missing, unit)} of cooldown.")
        case ev.NotReady():
            has = f"it costs {hero.cost}, and you have {hero.resource}"
            return WARN(f"Not enough {hero.hero_class.resource} for {ability}: {has}.")
        case ev.NoTarget():
            return WARN(f"No enemy is in range of {ability} (range {hero.range}).")
        case ev.CannotDrink(has_potion):
            return WARN(
                "You are unhurt, so you keep the potion." if has_potion else "You have no potion."
            )
        case ev.PotionFound(carried):
            return GOOD(f"You pick up a potion, and now carry {carried}.")
        case ev.Drank(healed):
            return GOOD(f"You drink a potion, and heal by {healed}.")
        case ev.Woke(enemy):
            return WARN(f"The {enemy.name} has noticed you.")
        case ev.LineMarked(enemy):
            return GOLD(f"The {enemy.name} marks a line, for {enemy.attack} next turn!")
        case ev.LineStruck():
            return _line_struck(event)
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
        case ev.LevelCleared(level) if level.exits:
            return GOLD(f"You leave {level.name} behind.")
        case ev.LevelCleared(level):
            return GOLD(f"You have cleared {level.name}!")
        case ev.BoonTaken(boon):
            return GOLD(f"You take {BOONS[boon].name}. {BOONS[boon].description}")
        case ev.BoonHit(enemy, _, damage):
            return COOL(f"The {enemy.name} takes {damage}.")
        case ev.HeroDied(killer):
            return DIRE(f"The {killer.name} kills you.")
    return None


def welcome_back(game: Game) -> list[Span]:
    return [TITLE(f"You are back in {game.level.name}.")]
