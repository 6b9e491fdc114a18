"""A way to every screen: the arguments, the keys, and words that show it at any size."""

TOUR = {
    "arcade": ((), "", "Terminal Arcade"),
    "settings": ((), "s", "Animation"),
    "scores": ((), "h", "No game has been finished"),
    "help": ((), "?", "leave the arcade"),
    "campaigns": (("dnd",), "", "Choose a campaign"),
    "path form": (("dnd",), "omy-lev", "my-lev"),
    "saved games": (("dnd", "--hero", "mage"), "qg", "Mage, Turn 0"),
    "heroes": (("dnd", "classic"), "", "Avenger's Shield"),
    "run": (("dnd", "--hero", "mage"), ".", "Turn 1"),
    "look": (("dnd", "gauntlet", "--hero", "mage"), "x", "You hit"),
    "log": (("dnd", "--hero", "mage"), "m", "Log"),
    "battle menu": (("bigmon",), "", "0  Exit"),
    "bigmon form": (("bigmon",), "12Mörkö", "Mörkö"),
    "slots": (("bigmon",), "113", "Delete which slot"),
    "arena": (("bigmon", "--seed", 1), "1111601", "Round"),
    "bodari menu": (("bodari",), "", "season"),
    "gym": (("bodari", "--seed", 1), "syönt", "syönt"),
    "question": (("bodari", "--seed", 1), "kisat\r", "120 slices left"),
    "contest": (("bodari", "--seed", 1), "kisat\ry", "Ronnie"),
}
