"""The colours of each kind of place, by their numbers among xterm's 256.

A row goes from the brightest light to the dimmest, and ends with what is only remembered.
"""

from typing import NamedTuple

from cabinet.style import Style, Tint

LIGHTS = 5
#: In place of a light.
REMEMBERED = LIGHTS


class Rows(NamedTuple):
    """For one kind of terminal, dark or light."""

    wall: tuple[int, ...]
    wall_ink: tuple[int, ...]
    floor_ink: tuple[int, ...]
    floor: tuple[int, ...] = (238, 237, 236, 235, 234, 232)


class Palette(NamedTuple):
    #: What its lit walls are among 8 colours.
    basic: str
    dark: Rows
    light: Rows

    def wall(self, light: int) -> Style:
        dark, pale, basic = self.dark, self.light, "blue" if light == REMEMBERED else self.basic
        ink = Tint(dark.wall_ink[light], pale.wall_ink[light], basic)
        return Style(ink, background=Tint(dark.wall[light], pale.wall[light]))

    def floor(self, light: int) -> Style:
        dark, pale, basic = self.dark, self.light, "blue" if light == REMEMBERED else ""
        ink = Tint(dark.floor_ink[light], pale.floor_ink[light], basic)
        return Style(ink, background=Tint(dark.floor[light], pale.floor[light]))


_PALE_FLOOR = (230, 230, 231, 255, 255, 253)
# fmt: off
PALETTES = {
    "stone": Palette("",
        Rows((243, 241, 240, 238, 237, 234), (251, 248, 245, 243, 241, 60),
             (223, 187, 144, 101, 242, 60)),
        Rows((144, 144, 248, 249, 250, 251), (239, 240, 241, 243, 244, 103),
             (94, 101, 101, 244, 246, 103), _PALE_FLOOR)),
    "cave": Palette("yellow",
        Rows((94, 94, 94, 237, 236, 234), (215, 179, 136, 136, 94, 60),
             (222, 179, 137, 94, 94, 60)),
        Rows((173, 179, 180, 180, 187, 251), (94, 130, 130, 137, 137, 103),
             (130, 130, 137, 137, 180, 103), _PALE_FLOOR)),
    "fort": Palette("yellow",
        Rows((137, 101, 101, 240, 238, 234), (223, 187, 144, 144, 101, 24),
             (230, 187, 144, 101, 101, 24)),
        Rows((180, 186, 187, 187, 187, 251), (94, 100, 101, 101, 144, 67),
             (94, 101, 101, 144, 144, 67), _PALE_FLOOR)),
    "crypt": Palette("magenta",
        Rows((97, 97, 60, 237, 236, 234), (183, 140, 140, 140, 97, 60),
             (225, 182, 140, 97, 96, 60)),
        Rows((139, 140, 182, 183, 189, 251), (53, 54, 96, 97, 140, 103),
             (90, 96, 97, 139, 139, 103), _PALE_FLOOR)),
    "marsh": Palette("green",
        Rows((65, 65, 65, 237, 236, 234), (193, 151, 108, 107, 65, 23),
             (193, 150, 107, 65, 65, 23)),
        Rows((107, 108, 144, 151, 151, 251), (22, 22, 64, 65, 108, 66),
             (64, 64, 65, 108, 108, 66), _PALE_FLOOR)),
    "ash": Palette("",
        Rows((95, 95, 239, 237, 236, 234), (215, 209, 208, 166, 130, 60),
             (215, 209, 173, 131, 95, 60)),
        Rows((244, 246, 248, 249, 250, 251), (215, 215, 166, 166, 173, 103),
             (166, 166, 131, 174, 174, 103), _PALE_FLOOR)),
    "mine": Palette("yellow",
        Rows((241, 239, 238, 237, 236, 234), (220, 178, 136, 136, 94, 24),
             (228, 185, 142, 100, 58, 24)),
        Rows((246, 247, 249, 250, 251, 251), (227, 221, 136, 136, 137, 66),
             (136, 136, 142, 144, 144, 66), _PALE_FLOOR)),
    "shore": Palette("cyan",
        Rows((66, 66, 240, 238, 237, 234), (152, 116, 109, 73, 66, 24),
             (229, 223, 186, 144, 101, 24)),
        Rows((109, 109, 116, 152, 152, 251), (23, 23, 30, 66, 109, 67),
             (136, 137, 137, 144, 144, 67), _PALE_FLOOR)),
    "hall": Palette("magenta",
        Rows((89, 53, 53, 237, 236, 234), (175, 175, 132, 132, 96, 60),
             (223, 180, 137, 95, 95, 60)),
        Rows((132, 139, 139, 182, 182, 251), (225, 89, 89, 132, 132, 104),
             (130, 131, 137, 138, 181, 104), _PALE_FLOOR)),
}
#: For a level under fog that names none.
USUAL = "stone"

#: A tile's own backgrounds: the ink on one, and then itself in bright light and in dim.
WASHES = {
    "blue": (Tint(117, 26), Tint(26, 117), Tint(25, 153)),
    "green": (Tint(113, 28), Tint(22, 157), Tint(22, 194)),
    "orange": (Tint(227, 160), Tint(166, 214), Tint(166, 215)),
    "cyan": (Tint(195, 31), Tint(31, 159), Tint(24, 195)),
    "brown": (Tint(179, 94), Tint(58, 186), Tint(58, 187)),
    "black": (Tint(97, 53), Tint(16, 245), Tint(16, 247)),
}
# fmt: on
#: Behind an enemy, the floor that the ability reaches, and the hero in a large cell.
THREAT, RANGE, HERO_GROUND = Tint(52, 217), Tint(17, 195), Tint(23, 121)
