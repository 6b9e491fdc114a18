"""Each Bigmon's picture. Its name gives its looks, and its figures its size, arms and armour."""

from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from bigmon.rules import Bigmon
from cabinet.dice import Dice
from cabinet.style import DIRE, GOLD, MAGIC, MUTED, Span, Style

WIDTH, HEIGHT = 15, 4


class Looks(NamedTuple):
    #: The left end, the filling and the right end.
    crowns: tuple[tuple[str, str, str], ...]
    #: From the lowest attack up.
    arms: tuple[tuple[str, str], ...]
    feet: tuple[str, ...]


USUAL = Looks(
    (
        ("/\\", "_", "/\\"), (".-", '"', "-."), ("\\|", "-", "|/"), ("()", "_", "()"),
        (",^", "^", "^,"), ("'.", "_", ".'"), ("Y_", "_", "_Y"), ("<\\", "~", "/>"),
    ),
    (("", ""), ("/", "\\"), ("o-", "-o"), ("<=", "=>")),
    ("db", "/\\", "''", "JL", "^^"),
)  # fmt: skip
_CHEEKS = ("()", "{}", "[]", "<>", "||")
_EYES = "oO^'0*e-"
_MOUTHS = "._wvu,"
_COLORS = ("green", "cyan", "amber", "azure")


class Pose(Enum):
    STILL = auto()
    ATTACKING = auto()
    HURT = auto()
    DAZED = auto()
    CHEERING = auto()
    FALLEN = auto()


class Portrait:
    def __init__(self, bigmon: Bigmon, looks: Looks = USUAL) -> None:
        dice = Dice(crc32(bigmon.name.encode()))
        self.style = Style(dice.pick(_COLORS))
        self._crown, self._cheeks = dice.pick(looks.crowns), dice.pick(_CHEEKS)
        self._eye, self._mouth, self._feet = (
            dice.pick(_EYES),
            dice.pick(_MOUTHS),
            dice.pick(looks.feet),
        )
        self._girth = 3 if bigmon.max_life < 35 else 5 if bigmon.max_life < 70 else 7
        self._armour = " .:=#"[bigmon.defense // 4]
        self._arms = looks.arms[bigmon.attack // 5]

    def face(self, pose: Pose = Pose.STILL, girth: int = 3) -> str:
        features = {
            Pose.ATTACKING: f"{self._eye}W{self._eye}",
            Pose.HURT: ">o<",
            Pose.DAZED: "@~@",
            Pose.CHEERING: "^v^",
            Pose.FALLEN: "x_x",
        }.get(pose, self._eye + self._mouth + self._eye)
        return self._cheeks[0] + features.center(girth) + self._cheeks[1]

    def lines(self, pose: Pose = Pose.STILL, *, is_super: bool = False) -> list[Span]:
        girth = self._girth
        left, fill, right = self._crown
        body, feet = f"|{self._armour * girth}|", (" " * (girth - 2)).join(self._feet)
        if pose is Pose.FALLEN:
            rows = ["", "", "", f"_{self.face(pose)}{self._armour * girth}|="]
            return [MUTED(row.center(WIDTH)) for row in rows]
        arms = ("\\", "/") if pose is Pose.CHEERING else self._arms
        rows = [left + fill * (girth - 2) + right, self.face(pose, girth), body.join(arms), feet]
        if is_super:
            rows[0] = f"\\ {'W' * (girth + 2)} /"
            rows[1], rows[3] = f"- {rows[1]} -", f"/  {feet}  \\"
        style = {Pose.HURT: DIRE, Pose.DAZED: GOLD}.get(pose, MAGIC if is_super else self.style)
        return [style(row.center(WIDTH)) for row in rows]
