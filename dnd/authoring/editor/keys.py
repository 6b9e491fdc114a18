"""The editor's keys."""

from cabinet.ui.keys import HELP, Binding

HOW_TO_EDIT = (
    "Choose a tile with Tab, or with t and its character, and paint it with Space. Typing # . @ ! "
    "or > paints that at once. After t, a new character becomes an enemy, a key or a lever.",
    "For a line, a rectangle or an area, press its key at one end, and move to the other. An area "
    "can be copied, moved or mirrored. A pasted map becomes a stamp.",
    "On a lever, a key or a door, the cursor lights up what that goes with.",
    "With the mouse, drag to paint, or to draw the shape that you have chosen. A right click takes "
    "the tile under it.",
    "Problems are marked on the map as you draw. A killed editor offers your work back.",
)
MOVES = (
    Binding("up", ("up",), "move up"),
    Binding("down", ("down",), "move down"),
    Binding("left", ("left",), "move left"),
    Binding("right", ("right",), "move right"),
    Binding("leap", ("home", "end", "pgup", "pgdn"), "move ten cells"),
)
EDITOR_KEYS = (
    *MOVES,
    Binding("paint", (" ", "enter"), "paint the chosen tile", ("space", "paint")),
    Binding("next-tile", ("tab", "]"), "the next tile", ("tab", "tile")),
    Binding("previous-tile", ("shift-tab", "["), "the tile before"),
    Binding("type", ("t",), "choose a tile by typing it, or define a new one", ("t", "type one")),
    Binding("pick", ("i",), "take the tile under the cursor"),
    Binding("erase", ("backspace", "delete"), "paint floor"),
    Binding("draw", ("d",), "put the pen down, or lift it: paint wherever you move"),
    Binding("line", ("l",), "a line"),
    Binding("rectangle", ("r",), "a rectangle"),
    Binding("block", ("o",), "a solid rectangle"),
    Binding("fill", ("f",), "fill an area"),
    Binding("area", ("a",), "select an area, to copy, move or mirror"),
    Binding("again", ("w", "ctrl-v"), "take up the latest stamp again, in any level"),
    Binding("undo", ("u",), "undo"),
    Binding("redo", ("y", "ctrl-y", "ctrl-r"), "redo"),
    Binding("size", ("z",), "change the size"),
    Binding("insert", ("+",), "add a row or a column, after the cursor's"),
    Binding("remove", ("-",), "take out the cursor's row or column"),
    Binding("name", ("n",), "the name, the intro and the rules"),
    Binding("enemies", ("e",), "this level's own enemies"),
    Binding("text", ("c",), "save, and open your text editor at this tile's definition"),
    Binding("reload", ("g",), "get the file from the disk again"),
    Binding("problem", ("m",), "go to the next problem"),
    Binding("save", ("s", "ctrl-s"), "save", ("s", "save")),
    Binding("play", ("p",), "play it, and come back", ("p", "play")),
    Binding("play-here", ("j",), "jump in: play from the cursor", ("j", "from here")),
    Binding("hero", ("h",), "play it with another hero"),
    Binding("bots", ("b",), "have the bots play it"),
    Binding("solve", ("v",), "solve it, and show the way"),
    HELP,
    Binding("back", ("q", "esc"), "leave", ("q", "leave")),
)
SHAPE_KEYS = (
    *MOVES,
    Binding(
        "finish", (" ", "enter", "l", "r", "o"), "paint the shape", ("space", "paint the shape")
    ),
    HELP,
    Binding("cancel", ("esc", "q"), "forget the shape", ("esc", "cancel")),
)
_MIRRORS = (
    Binding("mirror", ("h",), "mirror it, left for right", ("h", "mirror")),
    Binding("flip", ("v",), "flip it, top for bottom", ("v", "flip")),
)
AREA_KEYS = (
    *MOVES,
    Binding("copy", ("c",), "copy it: it becomes a stamp", ("c", "copy")),
    Binding("move", ("x", "m"), "cut it out, and move it", ("x", "move")),
    *_MIRRORS,
    Binding("clear", ("delete", "backspace"), "clear it", ("delete", "clear")),
    HELP,
    Binding("cancel", ("esc", "q", "a"), "stop selecting", ("esc", "done")),
)
STAMP_KEYS = (
    *MOVES,
    Binding("stamp", (" ", "enter"), "put it down; the map grows to fit", ("space", "put down")),
    *_MIRRORS,
    Binding("turn", ("r",), "turn it clockwise", ("r", "turn")),
    Binding("whole", ("a",), "make it all of the map", ("a", "whole map")),
    HELP,
    Binding("cancel", ("esc", "q"), "put it away", ("esc", "done")),
)
TYPING_KEYS = (
    Binding("", (), "", ("a-z", "or any other: the tile to paint, old or new")),
    Binding("cancel", ("esc",), "cancel", ("esc", "cancel")),
)
#: Always in view, as the bottom line has no room for them.
TOOLS = (
    ("l", "line"),
    ("r", "rect"),
    ("f", "fill"),
    ("a", "area"),
    ("u", "undo"),
    ("n", "name"),
    ("c", "text"),
    ("v", "solve"),
    ("b", "bots"),
    ("e", "enemies"),
    ("z", "size"),
    ("+", "add row"),
    ("d", "draw"),
    ("w", "stamp"),
    ("g", "reload"),
)
