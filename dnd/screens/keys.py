"""The keys of a run, and the player's changes to them."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.errors import Refused
from cabinet.settings import Settings
from cabinet.ui.keys import HELP, Binding, key_name
from dnd.rules import Game
from dnd.rules.commands import MOVES
from dnd.words.things import usable

MOVE_KEYS = (
    Binding("up", ("up", "w", "k", "8"), "step or attack up", ("arrows", "move"), ("up", "north")),
    Binding("down", ("down", "s", "j", "2"), "step or attack down", None, ("down", "south")),
    Binding("left", ("left", "a", "h", "4"), "step or attack left", None, ("left", "west")),
    Binding("right", ("right", "d", "l", "6"), "step or attack right", None, ("right", "east")),
)
PLAY_KEYS = (
    *MOVE_KEYS,
    Binding("ability", ("e",), "use your ability", ("e", "ability"), ("ability",)),
    Binding("fight", ("tab",), "fight the nearest enemy", ("tab", "fight"), ("fight",)),
    Binding("explore", ("o",), "explore", ("o", "explore"), ("explore",)),
    Binding("look", ("x",), "look at things, with the odds", ("x", "look"), ("look",)),
    Binding("wait", (".", " ", "5"), "wait a turn", (".", "wait"), ("wait", "space")),
    Binding("drink", ("p",), "drink a potion", None, ("drink", "potion")),
    Binding("travel", ("t",), "travel to a place", ("t", "travel"), ("travel",)),
    Binding("log", ("m",), "read the log", ("m", "log"), ("log",)),
    Binding("give up", ("g",), "give up, and end the run", None, ("give-up", "give up")),
    Binding("undo", ("u",), "take back a move, if allowed", ("u", "undo"), ("undo",)),
    Binding(
        "retry", ("r",), "restart the level, if allowed", ("r", "restart"), ("retry", "restart")
    ),
    Binding("second", ("f",), "aim your second ability", None, ("second",)),
    Binding("item 1", ("c",), "aim your first item"),
    Binding("item 2", ("v",), "aim your second item"),
    Binding("item 3", ("b",), "aim your third item"),
    Binding("items", ("i",), "all that you carry", None, ("items", "inventory")),
    Binding("rest", ("z",), "rest until all is ready", None, ("rest",)),
    Binding("run", ("n",), "run: then a direction", None, ("run",)),
    HELP,
    Binding("back", ("q", "esc"), "leave the run, which is saved", ("q", "menu"), ("quit", "back")),
)
ITEM_ACTIONS = ("second", "item 1", "item 2", "item 3")
_FIRST_HINTS = (*MOVES, "ability", "fight", "explore", "look", "undo", "retry")
#: These keep their jobs whatever else is chosen.
_FIXED = ("help", "back")
REBINDABLE = tuple(binding for binding in PLAY_KEYS if binding.action not in _FIXED)
#: The first key of each of these may be given another job.
_SPARE = ("back", "give up", "undo", "retry", *ITEM_ACTIONS, "items", "rest", "run")
_SETTING = "dnd keys"


def play_keys(settings: Settings) -> tuple[Binding, ...]:
    """With the keys that the player has chosen."""
    if not (chosen := _chosen(settings)):
        return PLAY_KEYS
    return tuple(
        _with_key(each, chosen[each.action])
        if each.action in chosen
        else _without(each, set(chosen.values()))
        for each in PLAY_KEYS
    )


def with_hints_for(game: Game, keys: Sequence[Binding]) -> list[Binding]:
    """The bottom line has room only for those that matter now."""
    level = game.level
    is_puzzle = (level.undo or level.retry) and not any(map(game.is_known, game.enemies))
    idle = (("ability", "fight") if is_puzzle else ("retry",)) + (() if level.undo else ("undo",))
    return _without_hints(idle, *keys)


@lru_cache(maxsize=8)
def _without_hints(idle: tuple[str, ...], *keys: Binding) -> list[Binding]:
    hinted = (each._replace(hint=None) if each.action in idle else each for each in keys)
    return sorted(hinted, key=lambda each: each.action not in _FIRST_HINTS)


def item_slots(game: Game) -> dict[str, str]:
    """The item that each action would use."""
    slots = dict(zip(("second",), usable(game, is_kept=True), strict=False))
    return slots | dict(zip(ITEM_ACTIONS[1:], usable(game, is_kept=False), strict=False))


def _without(binding: Binding, taken: set[str]) -> Binding:
    """The player's keys beat ours: AZERTY's `zqsd` takes `q`, and then Esc leaves."""
    if taken.isdisjoint(binding.keys):
        return binding
    keys = tuple(key for key in binding.keys if key not in taken)
    hint = (key_name(keys[0]), binding.hint[1]) if binding.hint and keys else None
    return binding._replace(keys=keys, hint=hint)


def rebind(settings: Settings, action: str, key: str) -> None:
    """The new key replaces the action's old ones, but that the arrows always move."""
    key = key.lower()
    for other in play_keys(settings):
        is_free = other.action == action or (other.action in _SPARE and _is_ours(other, key))
        if key in other.keys and not is_free:
            raise Refused(f'{key_name(key)} is taken, by "{other.meaning}". Choose another key.')
    if key == "enter":
        raise Refused("enter is kept for choosing. Choose another key.")
    settings.change(_SETTING, _chosen(settings) | {action: key})


def _is_ours(binding: Binding, key: str) -> bool:
    return any(each.action == binding.action and each.keys[0] == key for each in PLAY_KEYS)


def reset_keys(settings: Settings) -> None:
    settings.change(_SETTING, {})


def _chosen(settings: Settings) -> dict[str, str]:
    stored = settings.stored(_SETTING)
    pairs = stored.items() if isinstance(stored, dict) else ()
    return {action: key for action, key in pairs if isinstance(key, str) and action not in _FIXED}


def _with_key(binding: Binding, key: str) -> Binding:
    if binding in MOVE_KEYS:
        return binding._replace(keys=tuple(dict.fromkeys((binding.keys[0], key))))
    return binding._replace(keys=(key,), hint=binding.hint and (key_name(key), binding.hint[1]))
