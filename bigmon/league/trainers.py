"""The rival trainers: what they say, and the teams that they like."""

from typing import NamedTuple

from bigmon.league.member import Kind


class Trainer(NamedTuple):
    name: str
    #: What they say before the match, when beaten, and when they have won.
    sayings: tuple[str, str, str]
    #: For each place from the front: a build, and the traits that it may have.
    places: tuple[str, ...]
    #: Most of their Bigmons are of this kind.
    kind: Kind | None = None
    #: Their Bigmons arrive at half life.
    wounded: bool = False


FIRST = Trainer(
    "Pip the Beginner",
    (
        "I have read the whole rule book. Well, the ring of kinds.",
        "Oh. There was a second page.",
        "I won? Can somebody write that down?",
    ),
    ("allrounder opener feud", "giant underdog mourner"),
)
LAST = Trainer(
    "Vesper the Champion",
    (
        "I have watched all your matches. I brought what you dislike.",
        "The chair is yours. It is less comfortable than it looks.",
        "Come again. I so rarely get visitors.",
    ),
    (
        "elite opener ambush hunter",
        "wall squire medic curse",
        "cannon avenger piercer hush",
        "berserker mourner phoenix",
    ),
)
OTHERS = (
    Trainer(
        "Flint the Gunner",
        (
            "Defense is for people who plan to be hit.",
            "I had not planned to be hit.",
            "Short and loud. Just as I like it.",
        ),
        (
            "cannon opener ambush",
            "cannon piercer mentor",
            "cannon avenger bomb",
            "cannon streak hunter",
        ),
    ),
    Trainer(
        "Marl the Mason",
        (
            "Take your time. We are not going anywhere.",
            "It was the mortar. It is always the mortar.",
            "Still standing. Same as last year.",
        ),
        ("wall matador bully", "wall squire medic", "wall copycat feud", "wall mourner leech"),
    ),
    Trainer(
        "Nana Dumpling",
        (
            "Yours look thin, dear. Have they eaten?",
            "Well. Take some soup for the road.",
            "That is what comes of skipping breakfast.",
        ),
        ("giant bully leech", "giant medic squire", "giant bully copycat", "giant leech phoenix"),
    ),
    Trainer(
        "Doctor Brink",
        (
            "They are not dying. They are concentrating.",
            "A negative result is still a result.",
            "As predicted. Please sign this form.",
        ),
        ("berserker diehard underdog",) * 2 + ("berserker phoenix diehard",) * 2,
        wounded=True,
    ),
    Trainer(
        "The Litter Sisters",
        (
            "We could not choose, so we brought all of them.",
            "This is her fault. No, it is hers.",
            "Count them again. There is always one more.",
        ),
        (
            "cannon mentor opener",
            "allrounder underdog pack",
            "cannon pack curse",
            "elite underdog avenger",
            "allrounder mourner pack",
        ),
    ),
    Trainer(
        "Solo Sal",
        (
            "One star, and one to carry the towel.",
            "I should have brought a second towel.",
            "No autographs.",
        ),
        ("elite streak leech bully", "giant medic squire"),
    ),
    Trainer(
        "Cinder Meg",
        (
            "Bring all the water you like. One of mine enjoys it.",
            "Damp. Everything is damp.",
            "You smell of toast.",
        ),
        ("cannon pack opener", "allrounder rebel", "berserker pack feud", "elite pack hunter"),
        Kind.FIRE,
    ),
    Trainer(
        "Captain Bilge",
        (
            "We come in waves. The same waves, mostly.",
            "Abandon ship. Captains first.",
            "And the tide goes out.",
        ),
        ("allrounder relay leech", "giant relay pack", "cannon rebel hunter", "wall phoenix pack"),
        Kind.WATER,
    ),
    Trainer(
        "Old Thistle",
        (
            "Pull up one of mine, and see what it does to your hands.",
            "They will be back in spring.",
            "Gloves. I always say, wear gloves.",
        ),
        ("wall curse", "giant pack feud", "allrounder rebel curse", "berserker phoenix pack"),
        Kind.LEAF,
    ),
    Trainer(
        "Fuse McGraw",
        (
            "Go on, send your biggest. Stand it right here.",
            "What? You will have to speak up.",
            "Mind the crater on your way out.",
        ),
        ("cannon bomb", "giant bomb curse", "cannon mentor bomb", "elite avenger mourner"),
    ),
    Trainer(
        "The Librarian",
        (
            "No tricks in here, please. People are reading.",
            "That was louder than it needed to be.",
            "Overdue, and now returned.",
        ),
        ("allrounder hush", "wall hush matador", "giant copycat", "elite hush piercer"),
    ),
    Trainer(
        "Contrary Mary",
        (
            "Fire beats Leaf, you say? How sweet.",
            "I call that a win.",
            "You did everything right. That was your mistake.",
        ),
        ("allrounder rebel feud", "cannon feud hunter", "wall rebel", "elite rebel feud"),
    ),
    Trainer(
        "The Widow Grey",
        (
            "The first ones are only here to be missed.",
            "Thank you for coming. There are sandwiches.",
            "I am sorry for your loss.",
        ),
        ("giant mentor curse", "cannon avenger mentor", "wall mentor avenger", "elite mourner"),
    ),
    Trainer(
        "Tam the Poacher",
        (
            "Do not mind the leaves on the ground. Walk straight on.",
            "That was my own trap.",
            "Into the sack with you.",
        ),
        (
            "elite ambush hunter",
            "giant hunter copycat",
            "cannon ambush piercer",
            "wall matador hunter",
        ),
    ),
)
