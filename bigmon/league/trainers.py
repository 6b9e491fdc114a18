"""The rival trainers: what they say, and the teams that they like."""

from typing import NamedTuple


class Trainer(NamedTuple):
    name: str
    #: What they say before the match, when beaten, and when they have won.
    sayings: tuple[str, str, str]
    #: For each place from the front: the species that it may be, by their traits.
    places: tuple[str, ...]
    #: Their Bigmons arrive at half life.
    wounded: bool = False


FIRST = Trainer(
    "Pip the Beginner",
    (
        "I have read the whole rule book. Well, the ring of kinds.",
        "Oh. There was a second page.",
        "I won? Can somebody write that down?",
    ),
    ("opener feud bully", "underdog mourner pack"),
)
LAST = Trainer(
    "Vesper the Champion",
    (
        "I have watched all your matches. I brought what you dislike.",
        "The chair is yours. It is less comfortable than it looks.",
        "Come again. I so rarely get visitors.",
    ),
    (
        "opener ambush matador",
        "squire echo hunter",
        "avenger piercer hush",
        "mourner phoenix copycat",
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
        ("opener ambush", "piercer mentor", "avenger bomb ambush", "streak hunter matador"),
    ),
    Trainer(
        "Marl the Mason",
        (
            "Take your time. We are not going anywhere.",
            "It was the mortar. It is always the mortar.",
            "Still standing. Same as last year.",
        ),
        ("matador bully", "squire medic", "copycat feud pack", "mourner leech streak"),
    ),
    Trainer(
        "Nana Dumpling",
        (
            "Yours look thin, dear. Have they eaten?",
            "Well. Take some soup for the road.",
            "That is what comes of skipping breakfast.",
        ),
        ("bully leech", "medic echo", "bully copycat", "leech phoenix"),
    ),
    Trainer(
        "Doctor Brink",
        (
            "They are not dying. They are concentrating.",
            "A negative result is still a result.",
            "As predicted. Please sign this form.",
        ),
        ("diehard underdog", "curse hunter", "phoenix diehard", "diehard mourner"),
        wounded=True,
    ),
    Trainer(
        "The Litter Sisters",
        (
            "We could not choose, so we brought all of them.",
            "This is her fault. No, it is hers.",
            "Count them again. There is always one more.",
        ),
        ("pack opener", "underdog pack", "mentor curse", "underdog avenger", "mourner avenger"),
    ),
    Trainer(
        "Solo Sal",
        (
            "One star, and one to carry the towel.",
            "I should have brought a second towel.",
            "No autographs.",
        ),
        ("streak leech copycat", "medic squire echo"),
    ),
    Trainer(
        "Cinder Meg",
        (
            "Bring all the water you like. One of mine enjoys it.",
            "Damp. Everything is damp.",
            "You smell of toast.",
        ),
        ("pack", "rebel", "pack bomb", "streak hunter"),
    ),
    Trainer(
        "Captain Bilge",
        (
            "We come in waves. The same waves, mostly.",
            "Abandon ship. Captains first.",
            "And the tide goes out.",
        ),
        ("feud matador", "echo mentor", "rebel hunter", "underdog ambush"),
    ),
    Trainer(
        "Old Thistle",
        (
            "Pull up one of mine, and see what it does to your hands.",
            "They will be back in spring.",
            "Gloves. I always say, wear gloves.",
        ),
        ("curse", "bully feud", "rebel curse", "phoenix leech"),
    ),
    Trainer(
        "Fuse McGraw",
        (
            "Go on, send your biggest. Stand it right here.",
            "What? You will have to speak up.",
            "Mind the crater on your way out.",
        ),
        ("bomb", "echo curse", "mentor bomb", "avenger mourner"),
    ),
    Trainer(
        "The Librarian",
        (
            "No tricks in here, please. People are reading.",
            "That was louder than it needed to be.",
            "Overdue, and now returned.",
        ),
        ("hush", "squire matador", "copycat ambush", "hush piercer"),
    ),
    Trainer(
        "Contrary Mary",
        (
            "Fire beats Leaf, you say? How sweet.",
            "I call that a win.",
            "You did everything right. That was your mistake.",
        ),
        ("rebel", "hunter bully", "feud curse", "rebel piercer"),
    ),
    Trainer(
        "The Widow Grey",
        (
            "The first ones are only here to be missed.",
            "Thank you for coming. There are sandwiches.",
            "I am sorry for your loss.",
        ),
        ("mentor curse", "bomb phoenix", "mentor avenger", "mourner"),
    ),
    Trainer(
        "Tam the Poacher",
        (
            "Do not mind the leaves on the ground. Walk straight on.",
            "That was my own trap.",
            "Into the sack with you.",
        ),
        ("ambush hunter", "hunter copycat", "ambush piercer", "matador hunter"),
    ),
    Trainer(
        "The Choirmaster",
        (
            "From the top. And the second row repeats it.",
            "Somebody was flat. Now everybody is.",
            "Encore? No? Suit yourself.",
        ),
        ("opener hunter underdog", "echo", "bomb curse mentor", "avenger mourner echo"),
    ),
    Trainer(
        "Matron Poultice",
        (
            "This will not hurt. It will not hurt us, I mean.",
            "Visiting hours are over.",
            "Rest, and plenty of fluids.",
        ),
        ("matador streak feud", "medic", "leech underdog", "medic phoenix"),
    ),
    Trainer(
        "Odds-on Ollie",
        (
            "Three to one against you. Nothing personal.",
            "I had money on you, as it happens.",
            "The house thanks you.",
        ),
        ("underdog hunter", "phoenix diehard", "ambush rebel", "underdog avenger"),
    ),
    Trainer(
        "Sergeant Burr",
        (
            "Tallest at the front! No talking in the line!",
            "Fall out. Those who have not already.",
            "Call that a line? I have seen straighter soup.",
        ),
        ("bully opener", "squire mentor", "pack feud", "squire avenger"),
    ),
    Trainer(
        "The Understudy",
        (
            "I know all your lines. I do them better.",
            "That was not in my script.",
            "They will hardly notice that you are gone.",
        ),
        ("copycat feud", "mentor bomb", "copycat hush", "streak mourner"),
    ),
    Trainer(
        "Wren the Thief",
        (
            "What a lovely team. Is it insured?",
            "I was never here.",
            "You dropped this. No, I am keeping it.",
        ),
        ("leech ambush", "piercer rebel", "curse hush", "leech hunter"),
    ),
)
