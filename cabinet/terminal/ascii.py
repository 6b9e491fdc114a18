"""Stand-ins, cell for cell, for what an ASCII terminal cannot show."""

from cabinet.text import char_width, without_accents

_LOOKS_LIKE = {
    "-": "─░▃", "|": "│", "+": "┌┐└┘├┤┬┴", "#": "█▇", '"': "▀“”„«»", "_": "▁▂▄", "=": "■▅▆",
    "`": "·", ".": "∙", "~": "…", "<": "←", "^": "↑", ">": "→", "v": "↓", "x": "×", "'": "‘’",
}  # fmt: skip
_DRAWING = {char: plain for plain, chars in _LOOKS_LIKE.items() for char in chars}


def to_ascii(text: str, encoding: str = "ascii") -> str:
    """`text` with ASCII for drawing characters, and for letters that `encoding` lacks."""
    return text if text.isascii() else "".join(_stand_in(char, encoding) for char in text)


def _stand_in(char: str, encoding: str) -> str:
    if char in _DRAWING:
        return _DRAWING[char]
    if char.encode(encoding, "ignore"):
        return char
    bare, cells = without_accents(char), char_width(char)
    return bare if bare.isascii() and len(bare) == cells else "?" * cells
