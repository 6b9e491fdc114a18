"""A text file in whatever way it was saved, and the problems found in it."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, NoReturn

from cabinet.errors import Refused
from cabinet.files.problems import START, Place, Problem

MAX_BYTES = 1 << 20
MAX_PROBLEMS = 100

_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_ZIP = b"PK\x03\x04"
WORD_PROCESSORS = (b"{\\rtf", _ZIP, b"\xd0\xcf\x11\xe0", b"%PDF-")
_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b", b"\xfd7zXZ")
_CODE_FENCE = re.compile(r"\s*```[\w-]*\s*")
LINE_END = re.compile(r"\r\n|\r|\n")


class Unreadable(Exception):
    """Reading cannot go on. The reason is among the source's problems."""


class Mention(NamedTuple):
    """A name that a file uses, which can be checked only when all has been read."""

    #: The key that it is under.
    key: str
    name: str
    place: Place


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except FileNotFoundError:
        raise Refused("there is no such file or folder; check the path") from None
    except (OSError, ValueError) as error:
        raise Refused(f"cannot be read: {getattr(error, 'strerror', error)}") from None


class Source:
    def __init__(
        self, path: Path, *, is_ours: bool = False, fetch: Callable[[Path, int], bytes] = read_file
    ) -> None:
        """`is_ours` is for a file of the program's own, which can be trusted."""
        self.path, self.is_ours, self._fetch = path, is_ours, fetch
        self.text, self.bom, self.encoding = "", b"", "utf-8"
        self.lines: list[str] = []
        self.failed = False
        self.mentions: list[Mention] = []
        self._problems: dict[Problem, None] = {}  # A set that keeps its order.

    @property
    def problems(self) -> list[Problem]:
        """From the top of the file down; past the first hundred, errors first, only a count."""
        kept = sorted(self._problems, key=lambda problem: not problem.is_error)
        kept, rest = sorted(kept[:MAX_PROBLEMS], key=lambda p: p.place), kept[MAX_PROBLEMS:]
        if rest:
            message = f"{len(rest):,} more problems are not shown; mend these first"
            kept.append(Problem(str(self.path), rest[0].place, rest[0].is_error, message))
        return kept

    @property
    def data(self) -> bytes:
        """As it was saved."""
        return self.bom + self.text.encode(self.encoding)

    def rest_of_line(self, place: Place) -> str:
        return self.lines[place.line - 1][place.column - 1 :]

    def place_of(self, keys: tuple[str, ...], name: str, after: Place = START) -> Place | None:
        """Where `name` is first mentioned under one of `keys`."""
        found = (m.place for m in self.mentions if m.key in keys and m.name == name)
        return min((place for place in found if place >= after), default=None)

    def warn(self, place: Place, message: str) -> None:
        self._add(place, message, is_error=False)

    def error(self, place: Place, message: str) -> None:
        self.failed = True
        self._add(place, message, is_error=True)

    def give_up(self, place: Place, message: str) -> NoReturn:
        self.error(place, message)
        raise Unreadable

    def refuse(self, place: Place, message: str) -> NoReturn:
        """Gives up with this problem alone, as for a limit: the others are beside the point."""
        self._problems.clear()
        self.give_up(place, message)

    def _add(self, place: Place, message: str, *, is_error: bool) -> None:
        text = self.lines[place.line - 1] if place.line <= len(self.lines) else ""
        self._problems[Problem(str(self.path), place, is_error, message, text)] = None

    def read(self) -> None:
        try:
            data = self._fetch(self.path, MAX_BYTES + 1)
        except Refused as refusal:
            self.give_up(START, str(refusal))
        self.decode(data)

    def decode(self, data: bytes) -> None:
        if data.startswith(_OTHER_ARCHIVES):
            self.refuse(START, "this is an archive, but not a zip; unpack it, or ask for a zip")
        if data.startswith(_ZIP) and not re.search(rb"Content_Types|mimetype|_rels|word/", data):
            self.refuse(START, "this is a zip; give it a name that ends in .zip")
        if data.startswith(WORD_PROCESSORS):
            self.refuse(START, "this is a word processor's file; save it as plain text")
        if len(data) > MAX_BYTES:
            self.refuse(START, "the file is larger than the limit of 1 MiB")
        bom, encoding = self.bom, self.encoding = detect_encoding(data)
        try:
            text = data[len(bom) :].decode(encoding)
        except UnicodeDecodeError as error:
            text = self._guess(data[len(bom) :], encoding if bom else "", error.start)
        if "\0" in text:
            self.refuse(START, "this is a binary file, not text; save it as plain text")
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text, self.lines = text, LINE_END.split(text)

    def _guess(self, data: bytes, declared: str, first_bad: int) -> str:
        before = LINE_END.split(data[:first_bad].decode(declared or "cp1252", "replace"))
        place = Place(len(before), len(before[-1]) + 1)
        if declared:
            self.refuse(place, f"the file stops being {declared.upper()} here; save it as UTF-8")
        text = data.decode("cp1252", "replace")
        if "\ufffd" in text:
            self.refuse(START, "this is a binary file, or text in an unknown encoding; use UTF-8")
        self.encoding = "cp1252"
        self.set_text(text)
        self.warn(place, "this is not UTF-8, so it was read as Windows-1252; save it as UTF-8")
        return text

    def content(self) -> list[str]:
        """The lines, without white space at their ends or the fences of a pasted code block."""
        lines = [line.rstrip(" \t\xa0") for line in self.lines]
        for index, line in enumerate(lines):
            if "\xa0" in line:  # Web pages and chats indent with no-break spaces.
                rest = line.lstrip(" \xa0")
                lines[index] = rest.rjust(len(line))
            if _CODE_FENCE.fullmatch(line):
                place = Place(index + 1, line.index("`") + 1)
                self.error(place, "a code fence was pasted along with the text; delete this line")
                lines[index] = ""
        if not any(lines):
            self.give_up(START, "the file is empty; write something in it, or delete it")
        return lines


def detect_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte order mark, if any, and the encoding to try."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return bom, encoding
    if re.match(rb"(?:[\t-~]\0){3}", data):
        return b"", "utf-16-le"
    if re.match(rb"(?:\0[\t-~]){3}", data):
        return b"", "utf-16-be"
    return b"", "utf-8"


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
