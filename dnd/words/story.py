"""What the log says of speech, items and the changing map."""

from collections.abc import Sequence

from cabinet.style import BOLD, COOL, DIRE, GOLD, GOOD, MUTED, PLAIN, WARN, Span, Style
from cabinet.text import count
from dnd.rules import Game
from dnd.rules import events as ev
from dnd.rules.creatures import cooldown_of
from dnd.rules.deeds import MOST_EFFECTS
from dnd.rules.hero_turn import item_named
from dnd.words.parts import gains, goods
from dnd.words.things import price

#: Between two paragraphs.
GAP = PLAIN("")
#: Any of these tells that a bump did something.
_OUTCOMES = (
    ev.Said,
    ev.Transformed,
    ev.FloorChanged,
    ev.Appeared,
    ev.Carried,
    ev.Gained,
    ev.Healed,
    ev.Struck,
    ev.Pushed,
    ev.LevelCleared,
)


class Prose(Span):
    """An author's own words, which are never reworded."""


def paragraphs(text: str, style: Style = PLAIN) -> list[Span]:
    return [span for each in text.split("\n\n") if each for span in (GAP, Prose(each, style))][1:]


def speech(said: ev.Said) -> list[Span]:
    """What opens with a quotation mark is its owner's speech, and the rest is narration."""
    is_spoken = said.speaker and said.text[0] in '"“«„'
    return paragraphs(f"{said.speaker}: {said.text}" if is_spoken else said.text, BOLD)


def of_the_world(event: ev.Event, events: Sequence[ev.Event], game: Game) -> Span | None:
    """An author who has something said needs no words of ours for what changed."""
    match event:
        case ev.Alteration(is_told=False):
            return None
        case ev.Carried(item) if item_named(game, item).hidden:
            return None
        case ev.Bumped(name) if not any(isinstance(each, _OUTCOMES) for each in events):
            return MUTED(f"You try the {name}. Nothing happens.")
        case ev.Transformed() if not any(isinstance(each, ev.Said) for each in events):
            return _transformation(event)
        case ev.Appeared(enemy, in_sight=True):
            return WARN(f"The {enemy.name} appears!")
        case ev.NoRoom(item):
            return WARN(f"You have no room for the {item}: use something first.")
        case ev.Revealed(name):
            return GOLD(f"It is not what it seemed: {name}.")
        case ev.Carried(item, more, carried) if more > 0:
            total = f", and now carry {carried}" if carried > more else ""
            return GOOD(f"You get {goods({item: more})}{total}.")
        case ev.Carried(item, more) if event.spent_on:
            return COOL(f"You spend {goods({item: -more})} on the {event.spent_on}.")
        case ev.Carried(item, more):
            return COOL(f"You part with {goods({item: -more})}.")
        case ev.Gained(figures):
            return GOLD(f"You now have {gains(figures)}.")
        case ev.Used(item, healed):
            return COOL(f"You use {item}, and heal by {healed}." if healed else f"You use {item}.")
        case ev.WentBack(to_start):
            return MUTED("You begin the level again." if to_start else "You take back a move.")
        case ev.Overrun(name, trigger):
            cause = f"Triggers kept setting each other off, the {name}'s {trigger} among them"
            return DIRE(f"{cause}, and were stopped after {MOST_EFFECTS:,} effects.")
    return _refusal(event, game)


def _transformation(event: ev.Transformed) -> Span:
    if not event.in_sight:
        return COOL("Something shifts, out of sight.")
    if event.new == "Floor":
        return COOL(f"No more {event.old}.")
    return COOL(f"{event.old} turns to {event.new}.")


def _refusal(event: ev.Event, game: Game) -> Span | None:
    match event:
        case ev.Barred(cell, needs):
            kinds = game.floor.kinds_at(cell)
            if needs:
                return WARN(f"The {kinds[0].name} needs {price(game, needs)}.")
            if kinds[0].pushable:
                return MUTED(f"The {kinds[0].name} will not move that way.")
            way = kinds[0].one_way or kinds[-1].one_way
            return MUTED(f"The {kinds[0].name} can be entered only by a step {way}.")
        case ev.Held():
            return WARN("You are rooted, and cannot step. You can still attack, or wait.")
        case ev.Blocked():
            return MUTED("The way is blocked.")
        case ev.CannotUse(item):
            return WARN(_cannot_use(game, item))
        case ev.CannotGoBack(is_allowed=True):
            return MUTED("You are at the start of the level.")
        case ev.CannotGoBack():
            what = "undo, but it can be begun again" if game.level.retry else "going back"
            return WARN(f"This level has no {what}.")
    return None


def _cannot_use(game: Game, item: str) -> str:
    if not game.hero.items.get(item):
        return f"You have no {item}."
    if turns := game.hero.timers.get(cooldown_of(item)):
        return f"{item} is not ready: {count(turns, 'more turn')}."
    if not item_named(game, item).use:
        return f"The {item} needs no using: step into whatever asks for it."
    return f"{item} would do nothing now, so you keep it."
