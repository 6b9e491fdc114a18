"""What lives at each depth. The enemies themselves are in `dnd/content/descent`."""

from typing import NamedTuple

#: Raise it with any change to what a seed generates, here or in the rooms or the content.
EDITION = 2


class Haunt(NamedTuple):
    """A kind of floor, and those who live there."""

    name: str
    palette: str
    #: What stands in for the A and the B of a room. Each room picks one of each.
    areas: str
    spots: str
    #: Each is placed together. Those that are listed last stand at the back.
    small_groups: tuple[str, ...]
    large_groups: tuple[str, ...]
    #: Those who also turn up on deeper floors.
    guests: str
    #: What closes a narrow way between two rooms, and how much of their outer edge is rock.
    door: str = "+"
    rock: float = 0


HAUNTS = (
    Haunt(
        "The Warren",
        "cave",
        '":',
        "00^",
        ("rrO", "rrg", "rB", "Og", "rrB"),
        ("rrOg", "rBBg", "rOOg", "rrBgg", "rrOB"),
        "OBg",
        door='"',
        rock=0.5,
    ),
    Haunt(
        "The Garrison",
        "fort",
        "~~:",
        "0^",
        ("Sa", "hha", "hSY", "haa", "haY"),
        ("SSaa", "hhSa", "hSaY", "hhaY", "hSaa"),
        "hSa",
    ),
    Haunt(
        "The Crypt",
        "crypt",
        "::~",
        "^^0",
        ("Wn", "rrV", "tW", "tV", "rtn"),
        ("tWVn", "tWWn", "ttWV", "rWVV", "rtVn"),
        "WVt",
    ),
    Haunt(
        "The Mire",
        "marsh",
        '~"',
        "^0",
        ("fT", "oTs", "fos", "ffs", "oT"),
        ("foTs", "fTTs", "ffoT", "ooTs", "fTss"),
        "Tfs",
        door='"',
        rock=0.35,
    ),
    Haunt(
        "The Burnt Garden",
        "ash",
        '"',
        "00^",
        ("xi", "rip", "rxp", "rrw", "rii"),
        ("xiip", "xxiw", "rxpw", "xipw", "rxii"),
        "ipx",
        door='"',
    ),
    Haunt(
        "The Deep Mine",
        "mine",
        ":",
        "0^",
        ("Gj", "rrd", "rrj", "rGd", "dj"),
        ("rGdj", "rGjj", "rddj", "rrGd", "GGdj"),
        "Gdj",
        rock=0.5,
    ),
)


class Depth(NamedTuple):
    #: Which of the run's haunts, as they were dealt.
    haunt: int
    is_large: bool
    #: How many from the haunts above join each group. The prize has one guard more.
    guests: int
    #: How many of the haunt's kinds have a twist.
    twists: int
    #: The souls that the stairs take.
    toll: int


#: The others are the lairs.
DEPTHS = {
    1: Depth(0, False, 0, 0, 4),
    2: Depth(1, False, 0, 0, 6),
    4: Depth(2, True, 0, 0, 8),
    5: Depth(0, True, 1, 2, 10),
    7: Depth(3, True, 2, 3, 16),
    8: Depth(1, True, 3, 4, 18),
    9: Depth(2, True, 3, 4, 20),
}
FLOORS = 10
#: The turns until the first Shade on each floor, and between those that follow.
TIMES, SHADE_EVERY = (60, 60, 50, 65, 70, 60, 70, 70, 70, 70), 12
#: From this turn on, each costs health. Shades alone could be lived off, or kept behind a Golem.
LAST_CALL, DRAIN = 140, 3
#: The percentage of its health that the hero gets back on the stairs.
REST = 25
SLOTS = 3
#: How many of the kinds of item one run has.
ITEMS_IN_A_RUN = 7
PRIZES = "??$$!"
#: The price of each, to which a third of the toll is added.
STALLS = {"{": 3, "}": 4, "/": 2}


class Lair(NamedTuple):
    name: str
    palette: str
    #: A * is the prize, and a - is a guest.
    map: str


LAIRS = {
    3: (
        Lair(
            "The Sty",
            "cave",
            """
            ###################
            #####.........#####
            ####..#.....#...*##
            #<.#.....0......###
            #@.+........A....##
            #..#.....#......###
            ####..#.....#.-.###
            #####....0....#####
            ###################
            """,
        ),
        Lair(
            "The Powder Room",
            "ash",
            '''
            ###################
            ####""...0....""*##
            ####"..#.....#..."#
            #<.#.......0......#
            #@.+..0......Q..-.#
            #..#......."".....#
            ####"..#..""".#...#
            ####""....0....""##
            ###################
            ''',
        ),
    ),
    6: (
        Lair(
            "The Parade Ground",
            "fort",
            """
            #####################
            #####....~a.~...*####
            ####.....~~.~......##
            #<.#..#.......#..-.##
            #@.+.....^...M......#
            #..#..#.......#..-.##
            ####.....~.~~......##
            #####..0.~.a~...0####
            #####################
            """,
        ),
        Lair(
            "The Nursery",
            "marsh",
            '''
            #####################
            #####;""....;..""*###
            ####.""..#.....""..##
            #<.#.......;.....-..#
            #@.+..;..0...D..#...#
            #..#.......;.....-..#
            ####..""..#...""..s##
            #####.""".....""";###
            #####################
            ''',
        ),
    ),
    10: (
        Lair(
            "The Hollow Throne",
            "hall",
            """
            #######################
            ######.....^......*####
            ####...#.....#...#...##
            #<.#......0......-....#
            #@.+...~~.......H..-..#
            #..#......0......-....#
            ####...#.....#...#...##
            ######.....^.......####
            #######################
            """,
        ),
        Lair(
            "The Wyrm's Garden",
            "ash",
            '''
            #######################
            ######"""..."""...*####
            ####.."".#..."".#...""#
            #<.#......0......-..""#
            #@.+..~~...""...K..-..#
            #..#..~...."""...-..""#
            ####..."".#..0..#..."##
            ######""""....""""#####
            #######################
            ''',
        ),
    ),
}


class Tier(NamedTuple):
    name: str
    about: str
    #: Whoever has a soul leaves bones, which rise unless they are trodden on.
    dead_rise: bool = False
    rest: int = REST


#: A win opens the next.
TIERS = (
    Tier("", ""),
    Tier("Restless Dead", "The fallen leave bones, which rise unless you tread on them.", True),
    Tier("No Rest", "The dead still rise, and the stairs heal nothing.", True, rest=0),
)
