"""Turns a terminal's bytes into keys, pastes and mouse events. Each key is named here, once."""

import re
from collections.abc import Mapping

from cabinet.ui.inputs import Gesture, Input, Key, Mouse, Paste

PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"

_CHARACTERS = {"\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace"}
_ENDINGS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "E": "5"}
#: What follows Esc. These come before terminfo, which has PuTTY's numpad 2 as the middle key.
SEQUENCES = {
    **{start + end: name for start in "[O" for end, name in _ENDINGS.items()},
    **{"O" + chr(ord(char) + 64): char for char in "*+,-./0123456789"},
    **{"[1~": "home", "[3~": "delete", "[4~": "end", "[5~": "pgup", "[6~": "pgdn"},
    **{"[7~": "home", "[8~": "end", "[Z": "shift-tab", "OM": "enter", "OP": "f1"},
}
#: By the number that a mouse report starts with. Those with Shift, Alt or Ctrl mean nothing.
GESTURES = {
    0: Gesture.CLICK,
    2: Gesture.RIGHT_CLICK,
    3: Gesture.RELEASE,
    32: Gesture.DRAG,
    64: Gesture.WHEEL_UP,
    65: Gesture.WHEEL_DOWN,
}

# A column or a row of the old mouse reports: any byte, or two of UTF-8.
_COORDINATE = rb"(?:[\xc2-\xdf][\x80-\xbf]|[^\x1b])"
# With the Linux console's F1 to F5 and rxvt's shifted keys, which break the usual pattern.
_SEQUENCE = rb"(?:\[\[[A-E]|\[[0-9]+\$|\[[0-?]*[ -/]*[@-~]?|O[0-9;]*[ -~]?)"
# A string in answer to some other program's question, up to its terminator.
_ANSWER = rb"(?:\][0-9]|P[0-9>!+=]|_G)[^\x07\x1b]*"
# These are left for `re` to compile at the first key, as that would hold up the first screen.
_TOKEN = rb"|".join(
    (
        rb"(?P<text>[^\x1b]+)",
        rb"\x1b\[200~(?P<paste>(?s:.*?))(?:\x1b\[201~|\Z)",
        rb"(?P<mouse>\x1b\[(?:<?[0-9]+;-?[0-9]+;-?[0-9]+[Mm]|M%b{0,3}))" % _COORDINATE,
        rb"\x1b\x1b(?!\[(?:200~|<|M))" + _SEQUENCE,  # With Alt.
        rb"\x1b%b(?:\x07|\x1b\\)?" % _ANSWER,
        rb"\x1b(?P<sequence>%b|[^\x1b][\x80-\xbf]*)" % _SEQUENCE,
        rb"(?P<esc>\x1b)",
    )
)
_HALF_A_SEQUENCE = rb"\x1b(?:\[\[|\[M%b{0,2}|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_]|%b)\Z" % (
    _COORDINATE,
    _ANSWER,
)
_HALF_OF_UTF_8 = rb"(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})\Z"


class Decoder:
    def __init__(self, encoding: str, terminfo: Mapping[str, str]) -> None:
        """`terminfo` names further keys, by what follows Esc."""
        self._encoding, self._sequences = encoding, {**terminfo, **SEQUENCES}

    def decode(self, data: bytes, at: float) -> list[Input]:
        """Keys with Alt, unknown sequences and those that are cut short mean nothing."""
        if _is_plain(data):
            return [Key(_name(char), at) for char in data.decode()]
        inputs: list[Input] = []
        for token in re.finditer(_TOKEN, data):
            match token.lastgroup:
                case "text":
                    text = token[0].decode(self._encoding, "ignore")
                    inputs += [Key(_name(char), at) for char in text]
                case "paste":
                    inputs.append(Paste(token["paste"].decode(self._encoding, "replace")))
                case "mouse":
                    inputs += _mouse(token[0], at)
                case "sequence":
                    if name := self._sequences.get(token["sequence"].decode("latin-1")):
                        inputs.append(Key(name, at))
                case "esc":
                    inputs.append(Key("esc", at))
        return inputs

    def is_cut_short(self, data: bytes) -> bool:
        """Whether it ends within a sequence or a character."""
        if _is_plain(data):
            return False
        if self._encoding == "utf-8" and re.search(_HALF_OF_UTF_8, data[-3:]):
            return True
        return re.search(_HALF_A_SEQUENCE, data[-200:]) is not None


def is_in_paste(data: bytes) -> bool:
    return data.rfind(PASTE_START) > data.rfind(PASTE_END)


def typed_text(keys: list[Key]) -> str:
    """What was pasted, if these keys were a paste."""
    blanks = {"enter": "\n", "tab": "\t"}
    return "".join(key.name if len(key.name) == 1 else blanks.get(key.name, "") for key in keys)


def _mouse(report: bytes, at: float) -> list[Mouse]:
    """An SGR report; or one of the older kind, from a terminal that has no other."""
    if sgr := re.fullmatch(rb"\x1b\[<([0-9]{1,3});(-?[0-9]{1,5});(-?[0-9]{1,5})[Mm]", report):
        button, x, y = map(int, sgr.groups())
        if report.endswith(b"m"):
            button = 3 if button == 0 else -1
    elif report.startswith(b"\x1b[M") and len(report) == 6:
        button, x, y = (byte - 32 for byte in report[3:])
    else:
        return []
    return [Mouse(GESTURES[button], x - 1, y - 1, at)] if button in GESTURES else []


def _is_plain(data: bytes) -> bool:
    """As most keys are, which then need no search."""
    return data.isascii() and b"\x1b" not in data


def _name(char: str) -> str:
    return _CHARACTERS.get(char) or (f"ctrl-{chr(ord(char) + 96)}" if char < " " else char)
