"""The traits. `python -m tests.measure.balance traits` checks their `gain` and `flat`."""

from bigmon.league.trait import If, Trait, Trick, When, Whom

BOUT, WIN, FALL, FOE = When.BOUT, When.WIN, When.FALL, Whom.FOE

# fmt: off
READING_THE_FOE = (
    Trait("Underdog", "Against a foe with more life: +3 attack, +3 defense.",
          BOUT, If.FOE_HAS_MORE_LIFE, attack=3, defense=3, gain=33, flat=10),
    Trait("Bully", "A foe with less life than it has gets -4 attack.",
          BOUT, If.FOE_HAS_LESS_LIFE, whom=FOE, attack=-4, gain=35),
    Trait("Piercer", "A foe with 10 defense or more has it halved.",
          BOUT, If.FOE_DEFENSE_AT_LEAST, 10, FOE, trick=Trick.HALVE_DEFENSE, gain=22, flat=10),
    Trait("Matador", "Against a foe with 13 attack or more: +7 defense.",
          BOUT, If.FOE_ATTACK_AT_LEAST, 13, defense=7, gain=36, flat=5),
    Trait("Copycat", "Copies the foe's attack and defense, where they are higher.",
          BOUT, trick=Trick.COPY, gain=40),
    Trait("Rebel", "Against the kind that beats it, it has the edge instead.",
          BOUT, If.FOE_IS_PREDATOR, trick=Trick.REVERSE_RING, gain=30),
    Trait("Hunter", "A foe of the kind that it beats gets -4 attack, -4 defense.",
          BOUT, If.FOE_IS_PREY, whom=FOE, attack=-4, defense=-4, gain=22, flat=22),
    Trait("Feud", "Against its own kind: +4 attack, +4 defense.",
          BOUT, If.FOE_IS_KIN, attack=4, defense=4, gain=38, flat=8),
    Trait("Avenger", "Against a foe that has won a bout: +5 attack, +3 defense.",
          BOUT, If.FOE_HAS_WON, attack=5, defense=3, gain=26, flat=14),
    Trait("Ambush", "An unhurt foe loses 30% of its life before the bout.",
          BOUT, If.FOE_IS_UNHURT, whom=FOE, life=-30, gain=10, flat=10),
    Trait("Hush", "The foe's traits do nothing: not even as it wins or falls.",
          BOUT, trick=Trick.SILENCE, gain=42),
    Trait("Leech", "After a win, regains 50% of the foe's max life.",
          WIN, drain=50, gain=45),
    Trait("Curse", "When it falls, its killer gets -3 attack, -3 defense.",
          FALL, whom=FOE, attack=-3, defense=-3, flat=42),
    Trait("Bomb", "When it falls, its killer loses 45% of its max life.",
          FALL, whom=FOE, life=-45, flat=38),
)
READING_ITS_TEAM = (
    Trait("Opener", "In the first bout of a match: +4 attack, +4 defense.",
          BOUT, If.FIRST_BOUT, attack=4, defense=4, gain=16, flat=12),
    Trait("Mourner", "+1 attack and +1 defense for each fallen teammate.",
          BOUT, If.FOR_EACH_FALLEN, attack=1, defense=1, gain=42),
    Trait("Pack", "+1 attack and +1 defense for each teammate of its kind.",
          BOUT, If.FOR_EACH_KIN, attack=1, defense=1, gain=32),
    Trait("Diehard", "Starting a bout at half life or less: +3 attack, +0.6 bonus.",
          BOUT, If.HALF_LIFE, attack=3, bonus=0.6, gain=60),
    Trait("Squire", "The one just ahead of it fights with +3 defense.",
          When.BOUT_AHEAD, defense=3, flat=50),
    Trait("Medic", "The one just ahead of it regains 35% life after each win.",
          When.WIN_AHEAD, life=35, flat=60),
    Trait("Mentor", "When it falls, the next in line gets +3 attack.",
          FALL, whom=Whom.NEXT, attack=3, flat=38),
    Trait("Phoenix", "Once a match, it rises with 20% life, at the back of the line.",
          FALL, If.FIRST_FALL, life=20, trick=Trick.STEP_BACK, gain=42),
    Trait("Streak", "After each win: +3 attack and +3 defense for the match.",
          WIN, attack=3, defense=3, gain=50),
    Trait("Relay", "After a win, it regains 30% life and goes to the back of the line.",
          WIN, life=30, trick=Trick.STEP_BACK, gain=52),
)
#: These pay between matches, and so no rival has them.
INVESTMENTS = (
    Trait("Glutton", "After each win, its max life grows by 12% for good.",
          WIN, growth=12, gain=40),
    Trait("Showoff", "Each bout that it wins earns 6 coins.",
          WIN, coins=6, gain=15, flat=15),
)
# fmt: on

TRAITS = {each.name.lower(): each for each in (*READING_THE_FOE, *READING_ITS_TEAM, *INVESTMENTS)}
