"""How the League's Bigmons are drawn in tables."""

from collections.abc import Mapping

from bigmon.league.member import Kind, Member
from bigmon.league.trait import Trait
from bigmon.portrait import USUAL, Looks, Portrait
from bigmon.screens.league.words import KIND_STYLES, TRAIT, kind_name, trait_names
from cabinet.style import MAGIC, MUTED, PLAIN, WARN, Span, Text
from cabinet.text import pad
from cabinet.ui.gauges import SLIM, health_bar

#: A row's key, to its left.
MARGIN = 5
#: For the team, where numbers mean something else.
LETTERS = "abcde"
_NAME, _TRAITS, _LAST, _BAR = 8, 18, 6, 8
#: The least width, margin included, that has room for kinds in full, and for a bar too.
_USUAL, _WITH_BAR = 67, 75
#: They grow no wider.
WIDE = 80

_LOOKS = {
    Kind.FIRE: Looks(
        ((")(", "^", ")("), ("/\\", "(", "/\\"), ("(\\", "^", "/)")),
        (("~", "~"), ("~-", "-~"), ("*=", "=*"), ("<=", "=>")),
        ("/\\", "^^", "JL"),
    ),
    Kind.LEAF: Looks(
        (("\\|", "v", "|/"), ("Y_", "Y", "_Y"), ("(@", "@", "@)"), ("'.", "|", ".'")),
        (("/", "\\"), ("y-", "-y"), ("&-", "-&"), ("%=", "=%")),
        ("mm", "/\\", "db"),
    ),
    Kind.WATER: Looks(
        ((".~", "~", "~."), ("o.", "_", ".o"), ("_/", "|", "\\_")),
        (("<", ">"), ("<", ">"), ("><", "><"), ("}=", "={")),
        ("~~", "<>", "))"),
    ),
}


class Rows:
    """For one width, or with 0 for plain mode."""

    def __init__(self, traits: Mapping[str, Trait], cells: int) -> None:
        self._traits, self._cells = traits, cells
        self._is_usual, self._has_bar = cells >= _USUAL, cells >= _WITH_BAR
        self._name = _NAME + (min(5, cells - _WITH_BAR) if self._has_bar else 0)

    def heading(self, label: str, last: str = "") -> Text:
        if not self._cells:
            return label if label.endswith("?") else f"{label}:"
        figures = "Life Att Def Bonus  " if self._is_usual else "Life At Df Bon "
        end = MARGIN + self._before_life() + len("999/999") + len(figures) - len("Life")
        return MUTED(
            label + figures.rjust(end - len(label)) + "Traits".ljust(_TRAITS) + self._last(last)
        )

    def member(self, member: Member, last: Span | None = None, note: str = "") -> list[Span]:
        traits = trait_names(member, self._traits) + note
        life = f"{member.life}/{member.max_life}"
        attack, defense, bonus = member.attack, member.defense, member.bonus
        last = last or PLAIN("")
        if not self._cells:
            facts = f"life {life}, attack {attack}, defense {defense}, bonus {bonus:g}"
            facts = ", ".join(filter(None, (facts, traits, last.text)))
            return [PLAIN(f"{member.name}, {member.kind.title()}: {facts}")]
        figures = f"{attack:3}{defense:3}{bonus:4.1f} "
        if self._is_usual:
            figures = f"{attack:4}{defense:4}{bonus:6.1f}  "
        gauge = health_bar(member.life, member.max_life, _BAR - 1, SLIM)
        style = MAGIC if member.life <= member.fifth else WARN if member.is_hurt else PLAIN
        return [
            *self._start(member.name, member.kind),
            *([*gauge, PLAIN(" ")] if self._has_bar else []),
            style(f"{life:>7}"),
            PLAIN(figures),
            TRAIT(pad(traits, _TRAITS)),
            last.style(self._last(last.text)),
        ]

    def hidden(self, kind: Kind) -> list[Span]:
        return self._start("?", kind) if self._cells else [PLAIN("hidden, "), kind_name(kind)]

    def other(self, name: str, about: str, last: Span) -> list[Span]:
        if not self._cells:
            return [PLAIN(f"{name}: {about}, "), last]
        cells = self._before_life() + 7 + (16 if self._is_usual else 11) + _TRAITS
        return [PLAIN(pad(f"{name:13}{about}", cells)), last.style(self._last(last.text))]

    def _start(self, name: str, kind: Kind) -> list[Span]:
        shown = f"{kind.title():6}" if self._is_usual else kind.title()[0] + " "
        return [KIND_STYLES[kind](f"{pad(name, self._name)} {shown}")]

    def _before_life(self) -> int:
        return self._name + (7 if self._is_usual else 3) + _BAR * self._has_bar

    def _last(self, text: str) -> str:
        return text.rjust(_LAST) if self._is_usual else text[:4].rjust(4)


def portrait(member: Member) -> Portrait:
    picture = Portrait(member.bigmon(), _LOOKS.get(member.kind, USUAL))
    picture.style = KIND_STYLES[member.kind]
    return picture
