"""The keys of a run."""

from cabinet.ui.keys import HELP, Binding

MOVE_KEYS = (
    Binding("up", ("up", "w", "k", "8"), "step or attack up", ("arrows", "move"), ("up", "north")),
    Binding("down", ("down", "s", "j", "2"), "step or attack down", None, ("down", "south")),
    Binding("left", ("left", "a", "h", "4"), "step or attack left", None, ("left", "west")),
    Binding("right", ("right", "d", "l", "6"), "step or attack right", None, ("right", "east")),
)
PLAY_KEYS = (
    *MOVE_KEYS,
    Binding("ability", ("e",), "use your ability", ("e", "ability"), ("ability",)),
    Binding("wait", (".", " ", "5"), "wait a turn", (".", "wait"), ("wait", "space")),
    Binding("drink", ("p",), "drink a potion", None, ("drink", "potion")),
    Binding("look", ("x",), "look at enemies, with the odds", ("x", "look"), ("look",)),
    Binding("fight", ("tab",), "fight the nearest enemy", ("tab", "fight"), ("fight",)),
    Binding("explore", ("o",), "explore", ("o", "explore"), ("explore",)),
    Binding("travel", ("t",), "travel to a place", ("t", "travel"), ("travel",)),
    Binding("log", ("m",), "read the log", ("m", "log"), ("log",)),
    HELP,
    Binding("back", ("q", "esc"), "leave the run, which is saved", ("q", "menu"), ("quit", "back")),
)
