"""The traits. `python -m tests.measure.balance traits` checks their `gain` and `flat`."""

from bigmon.league.trait import If, Trait, Trick, When, Whom

BOUT, WIN, FALL, FOE = When.BOUT, When.WIN, When.FALL, Whom.FOE

# fmt: off
READING_THE_FOE = (
    Trait("Underdog", "Against a foe with more life: {attack} attack, {defense} defense.",
          BOUT, If.FOE_HAS_MORE_LIFE, attack=3, defense=2, gain=48, flat=8),
    Trait("Bully", "A foe with less life than it has gets {attack} attack.",
          BOUT, If.FOE_HAS_LESS_LIFE, whom=FOE, attack=-4, gain=30),
    Trait("Piercer", "A foe with {figure} defense or more before boosts gets {defense} defense.",
          BOUT, If.FOE_DEFENSE_AT_LEAST, 8, FOE, defense=-8, gain=24, flat=3),
    Trait("Matador", "Against a foe with {figure} attack or more before boosts: {defense} defense.",
          BOUT, If.FOE_ATTACK_AT_LEAST, 14, defense=6, gain=30, flat=4),
    Trait("Copycat", "Copies the foe's attack before boosts, if higher. Then {attack} attack.",
          BOUT, attack=1, trick=Trick.COPY, gain=34),
    Trait("Rebel", "The ring of kinds runs backwards. {attack} attack, {defense} defense.",
          BOUT, attack=1, defense=1, trick=Trick.REVERSE_RING, gain=38),
    Trait("Hunter", "A foe of the kind that it beats gets {attack} attack, {defense} defense.",
          BOUT, If.FOE_IS_PREY, whom=FOE, attack=-4, defense=-4, gain=34, flat=9),
    Trait("Feud", "Against its own kind: {attack} attack, {defense} defense.",
          BOUT, If.FOE_IS_KIN, attack=4, defense=4, gain=46, flat=5),
    Trait("Avenger", "Against a foe that has won a bout: {attack} attack, {defense} defense.",
          BOUT, If.FOE_HAS_WON, attack=5, defense=3, gain=38, flat=8),
    Trait("Ambush", "The first unhurt foe that it meets loses {life}% of its life.",
          When.ENTRY, If.FOE_IS_UNHURT, whom=FOE, life=-35, is_once=True, gain=12, flat=9),
    Trait("Hush", "The foe's traits do nothing, and it gets {attack} attack.",
          When.ENTRY, whom=FOE, attack=-1, trick=Trick.SILENCE, gain=50),
    Trait("Leech", "After a win, regains {drain}% of the foe's max life.",
          WIN, drain=50, gain=42),
    Trait("Curse", "When it falls, its killer gets {attack} attack, {defense} defense.",
          FALL, whom=FOE, attack=-3, defense=-3, gain=15, flat=26),
    Trait("Bomb", "When it falls, its killer loses {life}% of its max life.",
          FALL, whom=FOE, life=-35, gain=12, flat=17),
)
READING_ITS_TEAM = (
    Trait("Opener", "In the first bout of a match: {attack} attack, {defense} defense.",
          BOUT, If.FIRST_BOUT, attack=4, defense=4, gain=16, flat=7),
    Trait("Mourner", "{attack} attack and {defense} defense for each fall on its side so far.",
          BOUT, If.FOR_EACH_FALL, attack=1, defense=1, gain=50),
    Trait("Pack", "{attack} attack and {defense} defense for each of its kind behind it.",
          BOUT, If.FOR_EACH_KIN, attack=1, defense=1, gain=28),
    Trait("Diehard", "Starting a bout at half life or less: {attack} attack, {bonus} bonus.",
          BOUT, If.HALF_LIFE, attack=3, bonus=0.2, gain=42),
    Trait("Squire", "The one just ahead of it fights with {defense} defense.",
          When.BOUT_AHEAD, defense=3, gain=22, flat=34),
    Trait("Medic", "The one just ahead of it regains {life}% life after each win.",
          When.WIN_AHEAD, life=30, gain=15, flat=24),
    Trait("Echo", "The traits of the one just ahead of it act {times} more.",
          When.BOUT_AHEAD, trick=Trick.ECHO, gain=10, flat=20),
    Trait("Mentor", "When it falls, the next in line gets {attack} attack.",
          FALL, whom=Whom.NEXT, attack=3, gain=10, flat=17),
    Trait("Phoenix", "Once a match, it rises with {life}% life, at the back of the line.",
          FALL, life=20, is_once=True, gain=68),
    Trait("Streak", "After each win: {attack} attack and {defense} defense for the match.",
          WIN, attack=3, defense=3, gain=50),
)
#: These pay between matches, and so no rival has them.
INVESTMENTS = (
    Trait("Glutton", "After each win, it gains {growth} max life for good.",
          WIN, growth=5, gain=35),
    Trait("Scar", "Each time that it falls, it gains {defense} defense for good.",
          FALL, defense=1, is_for_good=True, gain=35),
    Trait("Showoff", "Each bout that it wins earns {coins} coins.",
          WIN, coins=5, gain=10, flat=9),
)
# fmt: on

TRAITS = {each.name.lower(): each for each in (*READING_THE_FOE, *READING_ITS_TEAM, *INVESTMENTS)}
