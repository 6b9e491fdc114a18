"""The traits. `python -m tests.measure.balance traits` checks their `gain` and `flat`."""

from bigmon.league.trait import If, Trait, Trick, When, Whom

BOUT, WIN, FALL, FOE = When.BOUT, When.WIN, When.FALL, Whom.FOE

# fmt: off
READING_THE_FOE = (
    Trait("Underdog", "Against a foe with more life: +3 attack, +3 defense.",
          BOUT, If.FOE_HAS_MORE_LIFE, attack=3, defense=3, gain=48, flat=10),
    Trait("Bully", "A foe with less life than it has gets -4 attack.",
          BOUT, If.FOE_HAS_LESS_LIFE, whom=FOE, attack=-4, gain=38),
    Trait("Piercer", "A foe with 10 defense or more gets -7 defense.",
          BOUT, If.FOE_DEFENSE_AT_LEAST, 10, FOE, defense=-7, gain=28, flat=5),
    Trait("Matador", "Against a foe with 13 attack or more: +6 defense.",
          BOUT, If.FOE_ATTACK_AT_LEAST, 13, defense=6, gain=36, flat=5),
    Trait("Copycat", "Copies the foe's attack and defense if higher, then +1 attack.",
          BOUT, attack=1, trick=Trick.COPY, gain=48),
    Trait("Rebel", "Against the kind that beats it: takes the edge, and +1 attack.",
          BOUT, If.FOE_IS_PREDATOR, attack=1, trick=Trick.REVERSE_RING, gain=50, flat=8),
    Trait("Hunter", "A foe of the kind that it beats gets -4 attack, -4 defense.",
          BOUT, If.FOE_IS_PREY, whom=FOE, attack=-4, defense=-4, gain=30, flat=11),
    Trait("Feud", "Against its own kind: +4 attack, +4 defense.",
          BOUT, If.FOE_IS_KIN, attack=4, defense=4, gain=40, flat=6),
    Trait("Avenger", "Against a foe that has won a bout: +5 attack, +3 defense.",
          BOUT, If.FOE_HAS_WON, attack=5, defense=3, gain=38, flat=10),
    Trait("Ambush", "An unhurt foe loses 25% of its life, before other traits act.",
          When.ENTRY, If.FOE_IS_UNHURT, whom=FOE, life=-25, gain=18, flat=8),
    Trait("Hush", "The foe's traits do nothing, and it gets -1 attack.",
          When.ENTRY, whom=FOE, attack=-1, trick=Trick.SILENCE, gain=55),
    Trait("Leech", "After a win, regains 40% of the foe's max life.",
          WIN, drain=40, gain=42),
    Trait("Curse", "When it falls, its killer gets -3 attack, -3 defense.",
          FALL, whom=FOE, attack=-3, defense=-3, gain=15, flat=28),
    Trait("Bomb", "When it falls, its killer loses 40% of its max life.",
          FALL, whom=FOE, life=-40, gain=15, flat=22),
)
READING_ITS_TEAM = (
    Trait("Opener", "In the first bout of a match: +4 attack, +4 defense.",
          BOUT, If.FIRST_BOUT, attack=4, defense=4, gain=16, flat=10),
    Trait("Mourner", "+1 attack and +1 defense for each fall on its side so far.",
          BOUT, If.FOR_EACH_FALL, attack=1, defense=1, gain=50),
    Trait("Pack", "+1 attack and +1 defense for each teammate of its kind.",
          BOUT, If.FOR_EACH_KIN, attack=1, defense=1, gain=35),
    Trait("Diehard", "Starting a bout at half life or less: +3 attack, +0.4 bonus.",
          BOUT, If.HALF_LIFE, attack=3, bonus=0.4, gain=50),
    Trait("Squire", "The one just ahead of it fights with +3 defense.",
          When.BOUT_AHEAD, defense=3, gain=15, flat=30),
    Trait("Medic", "The one just ahead of it regains 30% life after each win.",
          When.WIN_AHEAD, life=30, gain=15, flat=34),
    Trait("Echo", "The figures in the traits of the one just ahead of it count double.",
          When.BOUT_AHEAD, trick=Trick.ECHO, gain=10, flat=28),
    Trait("Mentor", "When it falls, the next in line gets +3 attack.",
          FALL, whom=Whom.NEXT, attack=3, gain=12, flat=24),
    Trait("Phoenix", "Once a match, it rises with 20% life, at the back of the line.",
          FALL, If.FIRST_FALL, life=20, gain=45),
    Trait("Streak", "After each win: +3 attack and +3 defense for the match.",
          WIN, attack=3, defense=3, gain=50),
)
#: These pay between matches, and so no rival has them.
INVESTMENTS = (
    Trait("Glutton", "After each win, it gains 6 max life for good.",
          WIN, growth=6, gain=35),
    Trait("Scar", "Each time that it falls, it gains +1 defense for good.",
          FALL, defense=1, is_for_good=True, gain=35),
    Trait("Showoff", "Each bout that it wins earns 5 coins.",
          WIN, coins=5, gain=10, flat=12),
)
# fmt: on

TRAITS = {each.name.lower(): each for each in (*READING_THE_FOE, *READING_ITS_TEAM, *INVESTMENTS)}
