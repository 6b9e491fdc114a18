"""Typed fields: a table says which keys a YAML mapping takes, and one function reads by it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cabinet.errors import Refused
from cabinet.files.problems import Place, quoted
from cabinet.files.source import MAX_BYTES, Source
from cabinet.files.yaml_tree import Entries, Node, Scalar, is_empty
from cabinet.record import Record
from cabinet.text import listing, nearest, tidy

MAX_FIGURE = 1_000_000
IN_QUOTES = "put the whole text in quotes"
_TRUE, _FALSE = ("true", "yes", "on"), ("false", "no", "off")
_SPELLINGS = {"defence": "defense", "colour": "color"}


class OverLimit(Refused):
    """A refusal that is reported alone."""


class Reported(Exception):
    """A value has mistakes, which are among the source's problems already."""


@dataclass(frozen=True)
class Key:
    """A key whose value is a single piece of text."""

    meaning: str

    def parse(self, text: str) -> Any:
        return text

    def schema(self) -> dict[str, Any]:
        """The values that it takes, in JSON Schema. A name such as No or 1984 is text here."""
        return {"type": ["string", "number", "boolean", "null"]}

    def read(self, source: Source, name: str, node: Node) -> Any:
        if not isinstance(node, Scalar):
            raise Refused("must be a single value; put it in quotes if it has brackets or a colon")
        return self.parse(node.text)


class Nested(Key):
    """A key whose value its caller reads."""

    def schema(self) -> dict[str, Any]:
        return {}

    def read(self, source: Source, name: str, node: Node) -> Node:
        return node


class Words(Key):
    #: A name is drawn again at each move.
    most = 1_000

    def parse(self, text: str) -> str:
        return tidy(text[: self.most])

    def read(self, source: Source, name: str, node: Node) -> Any:
        if isinstance(node, Scalar) and node.bare:
            rest = source.rest_of_line(node.end)
            if cut := re.match(r"(\s+)#\S", rest):
                place = Place(node.end.line, node.end.column + len(cut[1]))
                message = f'"#" starts a comment, so the {name} is cut to {quoted(node.text)}'
                source.warn(place, f"{message}; put it in quotes")
        if isinstance(node, Scalar) and len(node.text) > self.most:
            message = f"the {name} is cut at the limit of {self.most:,} characters; shorten it"
            source.warn(node.place, message)
        return super().read(source, name, node)


class Paragraphs(Words):
    """It gives them with a blank line between."""

    most = MAX_BYTES

    def parse(self, text: str) -> str:
        return _joined(re.split(r"\n\s*\n", text))

    def read(self, source: Source, name: str, node: Node) -> Any:
        if not isinstance(node, Scalar):
            raise Refused("must be text alone; if its brackets or colons are text, use quotes")
        text = super().read(source, name, node)
        is_literal = re.match(r"(&\S+\s+)?\|", source.rest_of_line(node.place))
        if node.end.line > node.place.line and not is_literal:
            return _joined(node.text.split("\n"))  # YAML has folded each blank line into one break.
        return text


def _joined(paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, map(tidy, paragraphs)))


@dataclass(frozen=True)
class Whole(Key):
    least: int = 0
    most: int = MAX_FIGURE

    def schema(self) -> dict[str, Any]:
        in_quotes = r"^\s*\+?0*[1-9][0-9]*\s*$" if self.least else r"^\s*\+?[0-9]+\s*$"
        bounds = {"minimum": self.least, "maximum": self.most, "pattern": in_quotes}
        return {"type": ["integer", "string"], **bounds}

    def parse(self, text: str) -> int:
        number = re.fullmatch(r"([+-]?)([0-9]+)", text.strip())
        if not text.strip():
            raise Refused("is empty; give a whole number")
        if re.fullmatch(r"[0-9]{1,3}([,. _'\xa0][0-9]{3}){1,2}", text.strip()):
            raise Refused(f"must be in digits alone; write {re.sub(r'[^0-9]', '', text)}")
        if not number:
            raise Refused(f"must be a whole number, in digits alone, not {quoted(text)}")
        digits = number[2].lstrip("0")[:9] or "0"  # Python will not convert thousands of digits.
        value = int(number[1] + digits)
        if value > MAX_FIGURE:
            raise OverLimit(f"is over the limit of {MAX_FIGURE:,}")
        if value > self.most:
            raise Refused(f"cannot be {value}; make it {self.most} or less")
        if value < self.least:
            cause = "cannot be negative" if value < 0 else f"cannot be {value}"
            raise Refused(f"{cause}; make it {self.least} or more")
        return value


@dataclass(frozen=True)
class OneOf(Key):
    options: tuple[str, ...] = ()

    def schema(self) -> dict[str, Any]:
        return any_of_words(self.options)

    def parse(self, text: str) -> str:
        word = text.strip().lower()
        if word in self.options:
            return word
        choices = listing(self.options, "or")
        if not word:
            raise Refused(f'is empty ("#" starts a comment); use {choices}')
        guess = nearest(word, self.options)
        fix = f'did you mean "{guess}"?' if guess else f"use {choices}"
        raise Refused(f"cannot be {quoted(text)}; {fix}")


class Flag(Key):
    def schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": "boolean"}, _as_text(*_TRUE, *_FALSE)]}

    def parse(self, text: str) -> bool:
        word = text.strip().lower()
        if word not in (*_TRUE, *_FALSE):
            raise Refused(f"must be true or false, not {quoted(text)}")
        return word in _TRUE


class Fields(Record):
    """What a mapping held."""

    values: dict[str, Any] = field(default_factory=dict)
    #: Where each key is, even one with a bad value or a slip in its spelling.
    places: dict[str, Place] = field(default_factory=dict)
    #: Nothing in it was refused.
    sound: bool = True


def spelling(key: str) -> str:
    word = key.strip().lower()
    return _SPELLINGS.get(word, word)


def read_fields(source: Source, node: Node, table: Mapping[str, Key], what: str) -> Fields:
    """Reads a mapping by `table`, reporting every problem. `what` names it in messages."""
    fields = Fields()
    if is_empty(node):
        return fields
    if not isinstance(node, Entries):
        keys = listing(list(table)[:3])
        source.error(node.place, f'{what} is written as "key: value" pairs, with keys like {keys}')
        return Fields(sound=False)
    for name, (key, value) in node.by_key(source, spelling).items():
        if name not in table and _is_after_a_comma(source, node, key):
            fields.sound = False
            source.error(key.place, f"{quoted(key.text)} is cut off by a comma; {IN_QUOTES}")
            continue
        if name not in table:
            fields.sound = False
            guess = nearest(name, table)
            fields.places.setdefault(guess or name, key.place)
            source.error(key.place, _unknown_key(key.text, guess, table, what))
            continue
        fields.places[name] = key.place
        try:
            fields.values[name] = table[name].read(source, name, value)
        except OverLimit as refusal:
            source.refuse(value.place, f"{name} {refusal}")
        except Reported:
            fields.sound = False
        except Refused as refusal:
            fields.sound = False
            source.error(value.place, f"{name} {refusal}")
    return fields


def _is_after_a_comma(source: Source, mapping: Entries, key: Scalar) -> bool:
    """In braces, what follows a comma is a key, even with no colon."""
    if not mapping.in_flow or ":" in key.text or source.rest_of_line(key.end).lstrip()[:1] == ":":
        return False
    before = [value for other, value in mapping.own if other.place < key.place][-1:]
    return any(
        isinstance(each, Scalar) and each.bare and not each.text.isdigit() for each in before
    )


def _unknown_key(key: str, guess: str | None, table: Mapping[str, Key], what: str) -> str:
    if ":" in key:
        fix = "put a space after the colon"
    elif guess:
        fix = f'did you mean "{guess}"?'
    else:
        fix = f"{what} takes {listing(table)}"
    return f"unknown key {quoted(key)}; {fix}"


def in_any_case(*words: str) -> str:
    """A pattern for JSON Schema, which has no flag for that."""
    spelt = (re.sub("[a-z]", lambda c: f"[{c[0].upper()}{c[0]}]", word) for word in words)
    return f"^({'|'.join(spelt)})$"


def any_of_words(words: Iterable[str]) -> dict[str, Any]:
    """An editor offers the usual spellings."""
    usual = list(map(str, words))
    return {"anyOf": [{"enum": usual}, _as_text(*usual)]}


def _as_text(*words: str) -> dict[str, Any]:
    return {"type": "string", "pattern": in_any_case(*words)}


def spellings_of(key: str) -> list[str]:
    return [key, *(other for other, usual in _SPELLINGS.items() if usual == key)]


def schema_of(table: Mapping[str, Key]) -> dict[str, Any]:
    """JSON Schema for a mapping that is read by `table`."""
    keys = {name: {"description": key.meaning, **key.schema()} for name, key in table.items()}
    keys |= {other: keys[usual] for other, usual in _SPELLINGS.items() if usual in keys}
    return {"type": "object", "properties": keys, "additionalProperties": False}


def check_format(source: Source, root: Node, newest: int) -> None:
    """Refuses a newer format before anything else, as its keys would all look like mistakes."""
    for key, value in root.own if isinstance(root, Entries) else ():
        if spelling(key.text) == "format" and isinstance(value, Scalar):
            version = value.text.strip()
            if re.fullmatch(r"[0-9]{1,9}", version) and int(version) > newest:
                message = f"format {version} is newer than this arcade's, which is {newest}"
                source.refuse(value.place, f"{message}; update the arcade")
