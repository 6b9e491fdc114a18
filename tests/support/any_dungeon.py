"""Random runs for property tests: small crowded levels, any hero, and any two boons."""

from hypothesis import strategies as st

from dnd.rules import HERO_IDS, Action, Campaign, act, start, take_boon
from dnd.rules.boons import boons_open_to
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import new_hero
from tests.support.dungeon import grant, kind, level

KINDS = [
    kind("s", tile="a", name="Archer", reach=5, attack=25),
    kind("M", tile="O", name="Ogre", health=90, attack=20, reach=2, hunts=True, charges=2),
    kind("s", tile="h", name="Hound", health=20, hunts=True),
]


@st.composite
def levels(draw, fog):
    # From a seeded generator: Hypothesis's own choices favour empty rooms.
    random = draw(st.randoms(use_true_random=True))
    tiles = random.choices("...............### sskCBQ!!aaOhhh" + random.choice("..>"), k=35)
    tiles[random.randrange(35)] = "@"
    return level(
        *("".join(tiles[at : at + 7]) for at in range(0, 35, 7)),
        kinds=KINDS,
        earned_recharge=draw(st.booleans()),
        fog=draw(fog),
    )


@st.composite
def heroes_with_two_boons(draw):
    random = draw(st.randoms(use_true_random=True))
    hero = random.choice(HERO_IDS)
    return hero, random.sample(boons_open_to(new_hero(CONTENT, hero), CONTENT), 2)


@st.composite
def games(draw, fog=None):
    each = levels(st.booleans() if fog is None else st.just(fog))
    campaign = Campaign("Any", (draw(each), draw(each)), boons=True)
    hero, boons = draw(heroes_with_two_boons())
    game = start(campaign, hero, draw(st.integers()))[0]
    return game if game.over else grant(game, *boons)


actions = st.randoms(use_true_random=True).map(
    lambda random: random.choices([*Action, Action.ABILITY], k=60)
)


def play_on(game, action):
    return take_boon(game, game.offer[0]) if game.offer else act(game, action)


def while_playing(game, moves):
    return (action for action in moves if not game.over)
