"""The editor's keys."""

from cabinet.ui.keys import HELP, Binding

HOW_TO_EDIT = (
    "Choose a tile with Tab, and paint it with Space. Typing # . @ ! or > paints that at once.",
    "For a line or a rectangle, press its key at one end, move, and press it again.",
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
    Binding("pick", ("i",), "take the tile under the cursor"),
    Binding("erase", ("backspace", "delete"), "paint floor"),
    Binding("draw", ("d",), "put the pen down, or lift it: paint wherever you move"),
    Binding("line", ("l",), "a line"),
    Binding("rectangle", ("r",), "a rectangle"),
    Binding("block", ("o",), "a solid rectangle"),
    Binding("fill", ("f",), "fill an area"),
    Binding("undo", ("u",), "undo"),
    Binding("redo", ("y", "ctrl-y", "ctrl-r"), "redo"),
    Binding("size", ("z",), "change the size"),
    Binding("name", ("n",), "the name, the intro and the rules"),
    Binding("enemies", ("e",), "this level's own enemies"),
    Binding("problem", ("m",), "go to the next problem"),
    Binding("save", ("s", "ctrl-s"), "save", ("s", "save")),
    Binding("play", ("p",), "play it, and come back", ("p", "play")),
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
#: Always in view, as the bottom line has no room for them.
TOOLS = (
    ("l", "line"),
    ("r", "rect"),
    ("f", "fill"),
    ("n", "name"),
    ("e", "enemies"),
    ("u", "undo"),
    ("v", "solve"),
    ("b", "bots"),
    ("z", "size"),
    ("d", "draw"),
)
