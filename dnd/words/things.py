"""How an enemy, a tile or an item works, worded from its definition."""

from collections.abc import Mapping

from cabinet.text import count, listing
from dnd.rules import Game
from dnd.rules.creatures import Enemy, Hero, cooldown_of, stand_in
from dnd.rules.figures import cooldown_after_boons, vision_of
from dnd.rules.hero_turn import deeds_of_item, item_named
from dnd.rules.parts import Deed, Measure, Movement, Pace, Shape, Trigger, When, Windup
from dnd.rules.shapes import range_squared
from dnd.rules.tiles import POTION_ITEM, Passage, TileKind
from dnd.words.parts import (
    Voice,
    deed_words,
    distance,
    effects_words,
    goods,
    one_article,
    sentence,
    use_description,
    where,
)

#: How each is introduced, and whom its deeds fall on.
_TRIGGERS = {
    Trigger.ENTERED: ("When you step on it", "you"),
    Trigger.LEFT: ("When you step off it", "you"),
    Trigger.BUMPED: ("When you step into it", "you"),
    Trigger.HIT: ("When a shot or a blast hits it", "whoever is on it"),
    Trigger.COVERED: ("When every one has something pushed onto it", "you"),
    Trigger.UNCOVERED: ("When one is uncovered again", "you"),
    Trigger.TRODDEN: ("", "whoever comes onto it"),
    Trigger.RAMMED: ("", "whoever is pushed or charges into it"),
    Trigger.FILLED: ("When something is pushed into it", "you"),
    Trigger.KINDLED: ("When fire reaches it", "whoever is on it"),
    Trigger.SLAMS: ("When its push or its charge is stopped short", "itself"),
    Trigger.WAKES: ("When it wakes", "itself"),
    Trigger.DIES: ("When it dies", "you"),
    Trigger.STRIKES: ("When it deals a blow", "itself"),
    Trigger.STRUCK: ("When you strike it", "itself"),
    Trigger.KILLS: ("When it kills", "itself"),
}
_PACES = {
    Pace.DOGGED: "If you step away from beside it, it follows and still strikes.",
    Pace.SLOW: "Steps only every other turn.",
    Pace.FAST: "After a step, it acts again.",
}
_SHIELD = "Nothing hurts it from the front, and it takes a turn to face another way."
_BLOCKS = {Passage.WALKING: "the way", Passage.SIGHT: "sight", Passage.SHOTS: "shots"}


def habits(enemy: Enemy, voice: Voice) -> str:
    """How it attacks and moves, with that voice's hero about."""
    voice, hero, kind = voice._replace(owner=enemy), voice.hero, enemy.kind
    attacks = (_attack(attack, enemy, voice) for attack in enemy.traits.attacks)
    triggers = _triggers(kind.when, voice._replace(keeps_secrets=bool(kind.about)))
    habit = (
        _movement(enemy, hero),
        _PACES.get(kind.pace, ""),
        _SHIELD if kind.shield else "",
        _blinking(enemy),
    )
    return _joined(kind.about, *attacks, *habit, *triggers)


def voice_of(game: Game) -> Voice:
    flags = {name for name, item in game.content.items.items() if item.hidden}
    return Voice(game.hero, game.hero, game.level.all_kinds, flags=flags)


def tile_description(kind: TileKind, voice: Voice) -> str:
    """But for what its item does, and what it needs."""
    voice = voice._replace(owner=stand_in(kind.name, "", (0, 0)), keeps_secrets=bool(kind.about))
    blocks = [word for passage, word in _BLOCKS.items() if passage in kind.blocks]
    triggers = _triggers(kind.when, voice)
    for timer in kind.every:
        when = "Each turn" if timer.turns == 1 else f"After {timer.after or timer.turns} turns"
        triggers += _sentence_for(when, timer.do, voice, "whoever is on it")
    is_silent = Trigger.BUMPED in kind.when and not any("step into" in each for each in triggers)
    return _joined(
        kind.about,
        "Stepping on it ends the level." if kind.is_exit else "",
        "Step into it to push it." if kind.pushable else "",
        f"It can be entered only by a step {kind.one_way}." if kind.one_way else "",
        "Step into it, and see." if is_silent and not kind.about else "",
        f"Blocks {listing(blocks)}." if blocks and Trigger.BUMPED not in kind.when else "",
        *triggers,
    )


def item_description(game: Game, name: str) -> str:
    item, voice = item_named(game, name), voice_of(game)
    use = use_description(deeds_of_item(game, name), voice._replace(keeps_secrets=bool(item.about)))
    turns = cooldown_after_boons(item.cooldown or 0, game.hero)
    wait = f"Ready again after {count(max(1, turns), 'turn')}." if item.cooldown else ""
    return _joined(item.about, use, "Never used up." if item.cooldown == 0 else wait)


def price(game: Game, needs: Mapping[str, int]) -> str:
    """As in `Coin x3, and you have 1`."""
    if not (needs := {k: n for k, n in needs.items() if not item_named(game, k).hidden}):
        return "something else first"
    (item, number), *others = needs.items()
    held = game.hero.items.get(item, 0)
    return (
        goods(needs)
        if others or max(number, held) == 1
        else f"{item} x{number}, and you have {held}"
    )


def carried(game: Game) -> list[str]:
    items = game.hero.items
    return [name for name in items if items[name] and not item_named(game, name).hidden]


def usable(game: Game, *, is_kept: bool) -> list[str]:
    """The second abilities, or else the items that are used up; but for potions."""
    items = ((name, item_named(game, name)) for name in carried(game) if name != POTION_ITEM)
    return [name for name, item in items if item.use and (item.cooldown is not None) == is_kept]


def item_label(game: Game, name: str) -> str:
    hero = game.hero
    if turns := hero.timers.get(cooldown_of(name)):
        return f"{name} in {turns}"
    return name if hero.items[name] == 1 else f"{name} x{hero.items[name]}"


def _triggers(when: When, voice: Voice) -> list[str]:
    """Those that do the same are told as one."""
    sentences, told = [], list[tuple[Deed, ...]]()
    for trigger, deeds in when.items():
        opening, subject = _TRIGGERS[trigger]
        if deeds not in told:
            sentences += _sentence_for(opening, deeds, voice, subject)
        elif _sentence_for(opening, deeds, voice, subject):
            sentences.append(
                f"So too {opening[0].lower()}{opening[1:]}."
                if opening
                else f"So too for {subject}."
            )
        told.append(deeds)
    return sentences


def _sentence_for(opening: str, deeds: tuple[Deed, ...], voice: Voice, subject: str) -> list[str]:
    """None, if they have nothing to tell."""
    if not (words := [each for deed in deeds if (each := deed_words(deed, voice, subject))]):
        return []
    return [f"{opening}, it {listing(words)}." if opening else sentence(listing(words))]


def _attack(attack: Deed, enemy: Enemy, voice: Voice) -> str:
    if attack.shape is Shape.AROUND and range_squared(attack, enemy, voice.hero) <= 1:
        return ""  # Nobody can be so close.
    is_marked = attack.windup is Windup.MARKS
    voice = voice._replace(measure=Measure.MARKED_DAMAGE_TAKEN if is_marked else None)
    rest = f" (cooldown {attack.cooldown})" if attack.cooldown else ""
    if attack.shape in (Shape.SELF, Shape.FRIENDS):
        return sentence((deed_words(attack, voice, "itself") or "speaks") + rest)
    effects, there = effects_words(attack, voice, "you", "you") or "speaks", where(attack, voice)
    if is_marked and attack in enemy.kind.attacks:
        effects = effects_words(attack, voice, "anyone there", "them") or "speaks"
        area = f"all {there}" if attack.shape is Shape.AROUND else there.removeprefix("in ")
        return f"Marks {area}, then {effects}{rest}."
    if is_marked:
        return f"Marks the cells {there}. Next turn it {effects} there, and hits enemies too."
    if attack.windup is Windup.CHARGES:
        there = (
            f"in its sight, within {voice.amount(attack.range)} cells"
            if attack.shape is Shape.LOB
            else there
        )
        return f"After {count(enemy.kind.charges, 'turn')} with you {there}, {effects}{rest}."
    return sentence(f"{effects} when you are {there}{rest}")


def _movement(enemy: Enemy, hero: Hero) -> str:
    vision = vision_of(enemy, hero)
    near = distance(vision * vision, enemy) if vision > 1 else ""
    match enemy.traits.moves:
        case Movement.HUNTS if near:
            return f"Hunts you once you are {near}, or it is hurt."
        case Movement.HUNTS:
            return "Stays put until it is hurt, and then hunts you."
        case Movement.CHASES:
            return f"Chases you when you are {near}, and otherwise wanders." if near else "Wanders."
        case Movement.KEEPS_AWAY:
            return "Backs away from you, every other turn."
    return "" if enemy.is_trap else "Never moves."


def _blinking(enemy: Enemy) -> str:
    kind = enemy.kind
    if not (enemy.is_trap and kind.hidden):
        return ""
    if not kind.visible:
        return "Never shows."
    return f"Shows for {count(kind.visible, 'turn')}, and hides for {kind.hidden}."


def _joined(about: str, *sentences: str) -> str:
    """`about` is the author's, and is not reworded."""
    return " ".join(filter(None, [about, *map(one_article, sentences)])).replace("\n\n", " ")
