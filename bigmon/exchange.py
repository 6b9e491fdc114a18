"""Bigmons as a YAML file, to edit and to send to a friend."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bigmon.roster import Roster
from bigmon.rules import Bigmon, FightMenu, values
from cabinet.errors import Refused
from cabinet.files.atomic import write_atomically
from cabinet.files.fields import Key, Nested, Whole, Words, check_format, read_fields
from cabinet.files.problems import START
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_parser import parse_yaml
from cabinet.files.yaml_text import as_yaml
from cabinet.files.yaml_tree import Items, Node
from cabinet.style import GOOD, Text, unstyled
from cabinet.text import count, listing

FORMAT = 1


class _Name(Words):
    def parse(self, text: str) -> str:
        try:
            return values.valid_name(text)
        except Refused as refusal:
            raise Refused(str(refusal).removeprefix("The name ").rstrip(".")) from None


class _Bonus(Key):
    def parse(self, text: str) -> float:
        try:
            return values.valid_bonus(text)
        except Refused as refusal:
            raise Refused(str(refusal).removeprefix("Bonus ").rstrip(".")) from None


_FILE_KEYS = {
    "format": Whole("The version of the format.", least=1),
    "bigmons": Nested("The list."),
}
_KEYS = {
    "name": _Name("What it is called."),
    "max_life": Whole("Its life when it is healed.", 1, values.MAX_LIFE),
    "attack": Whole("It rolls from 0 to this.", most=values.MAX_SKILL),
    "defense": Whole("It rolls from half of this to all of it.", most=values.MAX_SKILL),
    "bonus": _Bonus("Its strength in Super form."),
    "life": Whole("What it has left, if it is hurt.", most=values.MAX_LIFE),
    "wins": Whole("Fights won."),
    "losses": Whole("Fights lost."),
}
_NEEDED = ("name", "max_life", "attack", "defense")


def export(bigmons: Sequence[Bigmon], path: Path) -> str:
    """Returns what to tell the player."""
    lines = [
        "# Bigmons. To add them to a roster: ttyarcade bigmon import THIS-FILE",
        f"# max_life is 1 to {values.MAX_LIFE}, attack and defense 0 to {values.MAX_SKILL}, "
        f"and bonus 1 to {values.MAX_BONUS}.",
        f"format: {FORMAT}",
        "bigmons:",
    ]
    for bigmon in bigmons:
        unsaid = {"life": bigmon.max_life, "wins": 0, "losses": 0}
        said = [(key, value) for key, value in bigmon.to_data().items() if value != unsaid.get(key)]
        lines += (
            f"  {' ' if n else '-'} {key}: {as_yaml(value)}" for n, (key, value) in enumerate(said)
        )
    write_atomically(path, "".join(f"{line}\n" for line in lines).encode())
    return f"{count(len(bigmons), 'Bigmon')} written to {path.absolute()}"


def import_into(roster: Roster, path: Path) -> list[Text]:
    """All of the file's Bigmons, or none. Returns what to tell the player."""
    source, bigmons = Source(path), []
    with suppress(Unreadable):
        bigmons = _read(source)
    problems = [line for problem in source.problems for line in problem.lines()]
    if source.failed:
        raise Refused("\n".join(map(unstyled, problems)))

    def add(menu: FightMenu) -> list[int]:
        if len(bigmons) > (free := menu.slots.count(None)):
            has = f"The file has {count(len(bigmons), 'Bigmon')}"
            raise Refused(f"{has}, but the roster is too full: it has {count(free, 'free slot')}.")
        return [menu.create(each) for each in bigmons]

    roster.change(add)
    return [*problems, GOOD(f"Imported {listing(each.name for each in bigmons)}.")]


def _read(source: Source) -> list[Bigmon]:
    source.read()
    root = parse_yaml(source, source.content())
    check_format(source, root, FORMAT)
    fields = read_fields(source, root, _FILE_KEYS, "a file of Bigmons")
    listed = fields.values.get("bigmons")
    if not (isinstance(listed, Items) and listed.items):
        if fields.sound:
            message = (
                'there are no Bigmons; list them under "bigmons:", each starting with "- name:"'
            )
            source.error(fields.places.get("bigmons", START), message)
        return []
    return [bigmon for node in listed.items if (bigmon := _read_one(source, node))]


def _read_one(source: Source, node: Node) -> Bigmon | None:
    fields = read_fields(source, node, _KEYS, "a Bigmon")
    given = fields.values
    if (missing := [key for key in _NEEDED if key not in fields.places]) and (
        fields.sound or fields.places
    ):
        source.error(
            node.place, f"this Bigmon has no {listing(missing, 'or')}; add what is missing"
        )
    if missing or not fields.sound:
        return None
    if given.get("life", 0) > given["max_life"]:
        source.error(fields.places["life"], "life is more than max_life; lower it, or delete it")
        return None
    return Bigmon.from_data(Bigmon().to_data() | {"life": given["max_life"]} | given)
