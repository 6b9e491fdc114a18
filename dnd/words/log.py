"""What the log says of each event. Its figures are the health that was really lost or gained."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from cabinet.style import BAD, COOL, DIRE, GOLD, GOOD, MUTED, PLAIN, TITLE, WARN, Span
from cabinet.text import count, listing
from dnd.rules import EnemyKind, Game, Role
from dnd.rules import events as ev
from dnd.rules.creatures import BURNING, NOBODY, Hero
from dnd.rules.forecast import healing
from dnd.rules.parts import BURN, Shape
from dnd.words import story
from dnd.words.parts import COOLDOWN, ability_reach, one_article, resource

_AREAS = {Shape.LINE: "a line", Shape.ARC: "an arc"}
_MOTIONS = {
    ev.Motion.PUSH: "knocked back",
    ev.Motion.PULL: "pulled in",
    ev.Motion.SLIDE: "carried along",
    ev.Motion.SWAP: "swapped",
    ev.Motion.TELEPORT: "whisked away",
}


def narrate(events: Sequence[ev.Event], game: Game) -> list[Span]:
    """A sentence for each thing that happened in a tick, but for the steps.

    An ability's hits on one enemy are told as one, as are a line's victims and new levels.
    """
    events = [event for event in events if not isinstance(event, ev.Moved)]
    hits: dict[int, list[ev.AbilityHit]] = defaultdict(list)
    struck: dict[int, list[ev.Struck]] = defaultdict(list)
    for event in events:
        if isinstance(event, ev.AbilityHit):
            hits[event.who].append(event)
        elif isinstance(event, ev.Struck) and event.in_sight and event.by != NOBODY:
            struck[event.by].append(event)
    fallen = {event.who for event in events if isinstance(event, ev.EnemyDefeated)}
    sentences: list[Span | None] = []
    for event in events:
        match event:
            # Those that kill are told last, so that the fall does not seem to be another's.
            case ev.AbilityHit(who=who) if event is hits[who][-1 if who in fallen else 0]:
                sentences.append(_ability_hits(hits[who]))
            case ev.Stunned(who) if who in fallen:
                pass
            case ev.Struck(in_sight=True) if event.by == NOBODY:
                loses = f"The {event.victim.name} loses" if event.victim else "You lose"
                style = COOL if event.victim else BAD
                sentences.append(style(f"{loses} {event.lost} to the {event.name}."))
            case ev.Struck(in_sight=True) if event is struck[event.by][0]:
                sentences.append(_struck(struck[event.by]))
            case ev.LineStruck(enemy) if event.who not in struck and event.is_harmful:
                miss = "strikes the empty line" if event.shape is Shape.LINE else "hits nobody"
                sentences.append(MUTED(f"The {enemy.name} {miss}."))
            case ev.Said():
                sentences += story.speech(event)
            case ev.LevelCleared(level):
                sentences += (_of_the_run(event, game), *story.paragraphs(level.ending))
            case ev.Won() if game.campaign.ending:
                sentences += (story.GAP, *story.paragraphs(game.campaign.ending))
            case ev.LevelledUp(level) if level == game.hero.level:
                healed = sum(each.healed for each in events if isinstance(each, ev.LevelledUp))
                sentences.append(
                    GOLD(f"You reach level {level}: stronger, and healed by {healed}!")
                )
            case ev.Woke(enemy) if event.who in fallen:
                pass
            case ev.LevelEntered():
                sentences += _arrival(event)
            case _:
                told = (
                    _of_fighting(event, game)
                    or _of_the_hero(event, game)
                    or _of_the_run(event, game)
                )
                sentences.append(told or story.of_the_world(event, events, game))
    worded = (
        each if isinstance(each, story.Prose) else each.style(one_article(each.text))
        for each in sentences
        if each
    )
    runs = ((sentence, len(list(same))) for sentence, same in groupby(worded))
    return [each.style(f"{each.text} (x{times})") if times > 1 else each for each, times in runs]


def welcome_back(game: Game) -> list[Span]:
    return [TITLE(f"You are back in {game.level.name}.")]


def _arrival(event: ev.LevelEntered) -> list[Span]:
    sentences = [GOOD(f"You rest, and heal by {event.healed}.")] if event.healed else []
    sentences.append(TITLE(f"You enter {event.level.name}."))
    sentences += story.paragraphs(event.level.intro)
    if event.sealed:
        sentences.append(WARN(_sealed_off(event.sealed)))
    return sentences


def _sealed_off(enemies: int) -> str:
    who = count(enemies, "enemy is", "enemies are")
    return f"{who} sealed off, out of your reach, and need not be defeated."


def _ability_hits(hits: list[ev.AbilityHit]) -> Span:
    runs = [(lost, len(list(same))) for lost, same in groupby(hit.lost for hit in hits)]
    parts = " + ".join(f"{times} x {lost}" if times > 1 else str(lost) for lost, times in runs)
    total, last = sum(hit.lost for hit in hits), hits[-1]
    figures = f"{total} ({parts})" if len(hits) > 1 else _loss(last, last.damage, "it")
    return COOL(f"{last.name} hits the {last.enemy.name} for {figures}.")


def _struck(hits: list[ev.Struck]) -> Span:
    source, is_hero_hit = hits[0].source, any(hit.victim is None for hit in hits)
    heros_first = sorted(hits, key=lambda hit: hit.victim is not None)
    victims = [
        f"{name} (x{times}) for {lost}" if times > 1 else f"{name} for {lost}"
        for (name, lost), times in Counter((_the(h.victim), h.lost) for h in heros_first).items()
    ]
    who = f"The {source.name}" if source else hits[0].name
    if source and all(hit.who == hit.by for hit in hits):
        return COOL(f"{who} crashes, and loses {sum(hit.lost for hit in hits)}.")
    return (DIRE if is_hero_hit else COOL)(f"{who} strikes {listing(victims)}.")


def _the(kind: EnemyKind | None) -> str:
    return f"the {kind.name}" if kind else "you"


def _is(kind: EnemyKind | None) -> str:
    return f"The {kind.name} is" if kind else "You are"


def _loss(hit: ev.Hit, damage: int, pronoun: str) -> str:
    return f"{hit.lost}, all {pronoun} had" if hit.lost < damage else str(hit.lost)


def _rolls(blow: ev.HeroAttacked | ev.EnemyAttacked, game: Game) -> str:
    if game.level.sure_blows:
        return ""
    rolls = f"{blow.attack_roll} vs {blow.defense_roll}"
    is_changed = blow.damage != max(0, blow.attack_roll - blow.defense_roll)
    return f" ({rolls}, and boons)" if is_changed else f" ({rolls})"


def _of_fighting(event: ev.Event, game: Game) -> Span | None:
    match event:
        case ev.HeroAttacked(enemy, damage=0):
            return MUTED(f"The {enemy.name} blocks you{_rolls(event, game)}.")
        case ev.HeroAttacked(enemy, damage=damage):
            loss = _loss(event, damage, "it")
            return PLAIN(f"You hit the {enemy.name} for {loss}{_rolls(event, game)}.")
        case ev.EnemyAttacked(enemy, damage=damage, hidden=hidden):
            who = f"a hidden {enemy.name}" if hidden else f"the {enemy.name}"
            if not damage:
                return MUTED(f"You block {who}{_rolls(event, game)}.")
            loss = _loss(event, damage, "you")
            return BAD(f"{who[0].upper()}{who[1:]} hits you for {loss}{_rolls(event, game)}.")
        case ev.BoonHit(enemy, damage=damage):
            return COOL(f"{event.name} hits the {enemy.name} for {_loss(event, damage, 'it')}.")
        case ev.Woke(enemy):
            return WARN(f"The {enemy.name} has noticed you.")
        case ev.Acted(_, enemy, verb, True) if verb:
            return WARN(f"The {enemy.name} {verb}.")
        case ev.Deflected(kind=kind, in_sight=True):
            whose = f"The {kind.name}'s" if kind else "Your"
            return COOL(f"{whose} {'ward' if event.by_ward else 'shield'} takes the hit.")
        case ev.LineMarked(enemy) if event.shape in (Shape.SELF, Shape.FRIENDS):
            return GOLD(f"The {enemy.name} is up to something.")
        case ev.LineMarked(enemy):
            harm = f", for {event.damage} next turn" if event.damage else " for next turn"
            return GOLD(f"The {enemy.name} marks {_AREAS.get(event.shape, 'the ground')}{harm}!")
        case ev.BossCharged(enemy):
            return GOLD(f"The {enemy.name} is about to fire!")
        case ev.BossFired(enemy, defense, damage):
            loss = _loss(event, damage, "you")
            return DIRE(f"The {enemy.name} fires for {loss} (you block {defense})!")
        case ev.Pushed(kind=None, how=ev.Motion.SLIDE):
            return None  # On ice it would be all that the log had room for.
        case ev.Pushed(kind=kind, in_sight=True, how=ev.Motion.DASH):
            return COOL(f"The {kind.name} charges." if kind else "You dash.")
        case ev.Pushed(kind=kind, in_sight=True, how=ev.Motion.LEAP):
            return COOL(f"The {kind.name} leaps." if kind else "You leap.")
        case ev.Pushed(kind=kind, in_sight=True) if event.start != event.end:
            aim = ", and must aim again" if event.spoiled_aim else ""
            return COOL(f"{_is(kind)} {_MOTIONS[event.how]}{aim}.")
        case ev.Pushed(kind=kind, in_sight=True):
            return COOL(f"{_is(kind)} jolted, and must aim again.")
        case ev.Stunned(kind=kind, in_sight=True):
            return COOL(f"{_is(kind)} stunned.")
        case ev.Afflicted(kind=kind, state=state, turns=turns, in_sight=True):
            harm = f", at {BURN} a turn" if state == BURNING else ""
            return (COOL if kind else WARN)(
                f"{_is(kind)} {state} for {count(turns, 'turn')}{harm}."
            )
        case ev.Healed(kind=kind, in_sight=True):
            return GOOD(
                f"{event.name[:1].upper()}{event.name[1:]} heals {_the(kind)} by {event.healed}."
            )
        case ev.EnemyDefeated(enemy, _, xp):
            fate = "is destroyed" if enemy.role is Role.TRAP else "falls"
            return GOOD(
                f"The {enemy.name} {fate}: +{xp} XP." if xp else f"The {enemy.name} {fate}."
            )
        case ev.HeroDied(killer) if not killer.tile:
            return DIRE(f"You are killed by the {killer.name}.")
        case ev.HeroDied(killer):
            return DIRE(f"The {killer.name} kills you.")
    return None


def _of_the_hero(event: ev.Event, game: Game) -> Span | None:
    hero, ability = game.hero, game.hero.ability.name
    match event:
        case ev.NotReady(missing):
            return WARN(_not_ready(hero, missing, game.level.earned_recharge))
        case ev.NoTarget():
            return WARN(f"No enemy is in range of {ability}: it must be {ability_reach(hero)}.")
        case ev.CannotDrink(has_potion=True):
            return WARN("You are unhurt, so you keep the potion.")
        case ev.CannotDrink():
            return WARN("You have no potion.")
        case ev.PotionFound(carried):
            return GOOD(f"You pick up a potion, and now carry {carried}.")
        case ev.Drank(healed):
            return GOOD(
                f"You drink a potion, and heal by {healed}." if healed else "You drink a potion."
            )
        case ev.AbilityUsed(healed) if healing(hero.ability.use, hero):
            return GOOD(f"{ability} heals you by {healed}." if healed else f"You use {ability}.")
        case ev.Regained(_, name) if hero.hero_class.resource == COOLDOWN:
            return GOOD(f"{name} recharges {ability}.")
        case ev.Regained(amount, name):
            return GOOD(f"{name} gives back {resource(hero, amount)}.")
        case ev.TurnLost():
            return WARN("You are stunned, and lose your turn.")
    return None


def _not_ready(hero: Hero, missing: int, is_earned: bool) -> str:
    ability, name = hero.ability.name, hero.hero_class.resource
    if name == COOLDOWN:
        wait = count(missing, "more attack" if is_earned else "more turn")
        return f"{ability} is not ready: {wait} of cooldown."
    return f"Not enough {name} for {ability}: it costs {hero.cost}, and you have {hero.resource}."


def _of_the_run(event: ev.Event, game: Game) -> Span | None:
    match event:
        case ev.SealedOff(enemies, is_spent=True):
            spent = f"{game.hero.ability.name} cannot recharge with nobody to attack."
            return WARN(f"{spent} {_sealed_off(len(enemies))}")
        case ev.SealedOff(enemies):
            return WARN(_sealed_off(len(enemies)))
        case ev.LevelCleared(level, passed=True):
            return GOLD(f"There are no enemies to fight in {level.name}, so you pass through.")
        case ev.LevelCleared(level) if level.has_goal:
            return GOLD(f"You leave {level.name} behind.")
        case ev.LevelCleared(level):
            return GOLD(f"You have cleared {level.name}!")
        case ev.BoonTaken(key):
            boon = game.content.boons[key]
            healed = f" You heal by {event.healed}." if event.healed else ""
            return GOLD(f"You take {boon.name}. {boon.about}{healed}")
        case ev.GaveUp():
            return DIRE("You give up.")
    return None
