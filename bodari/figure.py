"""The drawing of a bodari. Each half, and the fat, changes by itself."""

from bisect import bisect

from bodari.rules import Body

WIDTH, HEIGHT = 11, 7

#: The points at which a half is drawn a size larger.
_SIZES = (2.8, 4, 5.5, 7.2, 9, 11.5, 14.5)
# For each size: the fists and head, the arms and shoulders, and the chest.
_UPPER = (
    ("o", "/*\\", "*"),
    (". o .", "'-*-'", "*"),
    ("o  O  o", "'=***='", "\\*/"),
    ("o   O   o", "d==***==b", "\\*/"),
    ("O   O   O", "dO=***=Ob", "\\***/"),
    ("O   _O_   O", "dO=*****=Ob", "\\***/"),
    ("@  /(O)\\  @", "d@@*****@@b", "\\*****/"),
    ("@@ /(o)\\ @@", "@@@*****@@@", "\\*******/"),
)
# The thighs, the knees and the calves.
_LOWER = (
    ("/ \\", "| |", "' '"),
    ("/ \\", "|   |", "d   b"),
    ("// \\\\", "|   |", "d   b"),
    ("(*) (*)", "|   |", "d   b"),
    ("(*) (*)", "()   ()", "_|   |_"),
    ("(**) (**)", "(*) (*)", "_|   |_"),
    ("(***^***)", "(**) (**)", "_d)   (b_"),
    ("(****^****)", "(***) (***)", "_(*)   (*)_"),
)
#: The body fat at which the waist, and the look of the muscle, change.
FATS = (8, 12, 17, 22, 27)
_WAISTS = (")H(", "|H|", "|.|", "( . )", "(  .  )", "(   .   )")
MUSCLE = "##%%::"


def figure(body: Body) -> list[str]:
    fat = bisect(FATS, body.fat)
    rows = (*_UPPER[bisect(_SIZES, body.upper)], _WAISTS[fat], *_LOWER[bisect(_SIZES, body.lower)])
    return [row.replace("*", MUSCLE[fat]).center(WIDTH) for row in rows]
