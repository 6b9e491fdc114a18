"""The keys of a run."""

from cabinet.ui.keys import HELP, Binding

PLAY_KEYS = (
    Binding("up", ("up", "w", "k", "8"), "step or attack up", ("arrows", "move"), ("up", "north")),
    Binding("down", ("down", "s", "j", "2"), "step or attack down", None, ("down", "south")),
    Binding("left", ("left", "a", "h", "4"), "step or attack left", None, ("left", "west")),
    Binding("right", ("right", "d", "l", "6"), "step or attack right", None, ("right", "east")),
    Binding("ability", ("e",), "use your ability", ("e", "ability"), ("ability",)),
    Binding("wait", (".", " ", "5"), "wait a turn", (".", "wait"), ("wait", "space")),
    Binding("log", ("m",), "read the log", ("m", "log"), ("log",)),
    HELP,
    Binding("back", ("q", "esc"), "leave the run", ("q", "menu"), ("quit", "back")),
)
