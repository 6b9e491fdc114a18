"""Bigmons, or a champion team, as a YAML file, to edit and to send to a friend."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bigmon.hall import Hall
from bigmon.league.member import MOST_TRAITS, Kind, Member
from bigmon.league.rivals import Champion
from bigmon.league.terms import TIERS
from bigmon.league.traits import TRAITS
from bigmon.roster import Roster
from bigmon.rules import Bigmon, FightMenu, values
from cabinet.errors import Refused
from cabinet.files.atomic import write_atomically
from cabinet.files.fields import Key, Nested, OneOf, Whole, Words, check_format, read_fields
from cabinet.files.problems import START
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_parser import parse_yaml
from cabinet.files.yaml_text import as_yaml
from cabinet.files.yaml_tree import Items, Node, is_empty
from cabinet.storage.store import Store
from cabinet.style import GOOD, Text, unstyled
from cabinet.text import clip, count, listing

#: A roster is still written in format 1, so that an older arcade can read it.
FORMAT = 2
_MOST_IN_A_TEAM = 5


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


class _Traits(Key):
    def read(self, source: Source, name: str, node: Node) -> tuple[str, ...]:
        listed = node.items if isinstance(node, Items) else [] if is_empty(node) else [node]
        traits = tuple(OneOf("", tuple(TRAITS)).read(source, name, each) for each in listed)
        if len(traits) > MOST_TRAITS:
            raise Refused(f"cannot be more than {MOST_TRAITS}; delete the rest")
        return traits


class _Saying(Words):
    most = 100


_FILE_KEYS = {
    "format": Whole("The version of the format.", least=1),
    "bigmons": Nested("The list."),
    "champion": _Name("Whose champion team it is."),
    "says": _Saying("Their greeting, as the final rival."),
    "tier": Whole("The tier that they won.", 1, len(TIERS)),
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
    "kind": OneOf("In the League.", tuple(Kind)),
    "traits": _Traits("In the League."),
}
_NEEDED = ("name", "max_life", "attack", "defense")


class _Contents(NamedTuple):
    keys: dict[str, Any]
    members: list[Member]
    warnings: list[Text]


def export(bigmons: Sequence[Bigmon], path: Path) -> str:
    """Returns what to tell the player."""
    _write(path, "Bigmons. To add them to a roster", {"format": 1}, [*map(Member.of, bigmons)])
    return f"{count(len(bigmons), 'Bigmon')} written to {path.absolute()}"


def export_champion(champion: Champion, path: Path) -> str:
    keys = {"format": FORMAT, "champion": champion.name, "tier": champion.tier}
    keys |= {"says": champion.says} if champion.says else {}
    _write(path, "A champion team. To add it to a hall", keys, champion.team)
    return f"The team is written to {path.absolute()}"


def _write(path: Path, purpose: str, keys: dict[str, object], members: Sequence[Member]) -> None:
    lines = [
        f"# {purpose}: ttyarcade bigmon import THIS-FILE",
        f"# max_life is 1 to {values.MAX_LIFE}, attack and defense 0 to {values.MAX_SKILL}, "
        f"and bonus 1 to {values.MAX_BONUS}.",
        *(f"{key}: {as_yaml(value)}" for key, value in keys.items()),
        "bigmons:",
    ]
    for member in members:
        unsaid = {"life": member.max_life, "wins": 0, "losses": 0, "kind": Kind.PLAIN, "traits": []}
        data = member.bigmon().to_data() | {"kind": member.kind, "traits": [*member.traits]}
        said = [(key, value) for key, value in data.items() if value != unsaid.get(key)]
        lines += (
            f"  {' ' if n else '-'} {key}: {as_yaml(value)}" for n, (key, value) in enumerate(said)
        )
    write_atomically(path, "".join(f"{line}\n" for line in lines).encode())


def import_file(store: Store, path: Path, roster: Roster | None = None) -> list[Text]:
    """All of it, or nothing. With no `roster`, even a file that names no champion is for the hall.

    Returns what to tell the player.
    """
    keys, members, warnings = _read(path, for_the_hall=roster is None)
    if roster is None or "champion" in keys:
        name = keys.get("champion") or clip(f"Team {members[0].name}", values.NAME_CELLS)
        team = tuple(each.healed() for each in members)
        Hall(store).add(Champion(name, team, keys.get("tier", 1), keys.get("says", "")))
        return [*warnings, GOOD(f"Added to the League's hall of champions: {name}.")]

    def add(menu: FightMenu) -> list[int]:
        if len(members) > (free := menu.slots.count(None)):
            has = f"The file has {count(len(members), 'Bigmon')}"
            raise Refused(f"{has}, but the roster is too full: it has {count(free, 'free slot')}.")
        return [menu.create(each.bigmon()) for each in members]

    roster.change(add)
    return [*warnings, GOOD(f"Imported {listing(each.name for each in members)}.")]


def _read(path: Path, *, for_the_hall: bool) -> _Contents:
    source, keys, members = Source(path), {}, []
    with suppress(Unreadable):
        source.read()
        root = parse_yaml(source, source.content())
        check_format(source, root, FORMAT)
        fields = read_fields(source, root, _FILE_KEYS, "a file of Bigmons")
        keys, place = fields.values, fields.places.get("bigmons", START)
        listed = keys["bigmons"].items if isinstance(keys.get("bigmons"), Items) else []
        is_team = for_the_hall or "champion" in fields.places
        members = [each for node in listed if (each := _read_one(source, node, is_team=is_team))]
        if fields.sound and not listed:
            how = 'list them under "bigmons:", each starting with "- name:"'
            source.error(place, f"there are no Bigmons; {how}")
        if is_team and len(listed) > _MOST_IN_A_TEAM:
            source.error(place, f"a team has at most {_MOST_IN_A_TEAM} Bigmons; delete the rest")
    problems: list[Text] = [line for problem in source.problems for line in problem.lines()]
    if source.failed:
        raise Refused("\n".join(map(unstyled, problems)))
    return _Contents(keys, members, problems)


def _read_one(source: Source, node: Node, *, is_team: bool) -> Member | None:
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
    for key in ("kind", "traits"):
        if key in given and not is_team:
            how = 'add "champion: NAME" to make this a team for the League'
            source.warn(fields.places[key], f"a roster keeps no {key}; {how}")
    bigmon = Bigmon.from_data(Bigmon().to_data() | {"life": given["max_life"]} | given)
    return Member.of(bigmon, Kind(given.get("kind", Kind.PLAIN)), given.get("traits", ()))
