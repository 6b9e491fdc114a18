"""Random levels of random parts, as YAML, for property tests and for fuzzing."""

import json

from hypothesis import strategies as st

from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.terrain import STEPS
from tests.support.adventure import as_text

GROUND, THINGS, ENEMIES, ITEMS = "abcd", "kj%", "rRo", ["Key", "Bomb", "Trick"]
ANYTHING = GROUND + THINGS + ENEMIES + ".#~0&"


def _effect(random, owner):
    pick, amount = random.choice, random.choice([1, 2, 3, 30])
    options = [
        {"say": ["One", "Two"]},
        {"change": {tile: pick(ANYTHING) for tile in random.sample(ANYTHING[:-4], 2)}},
        {pick(["give", "take"]): pick(ITEMS)},
        {"gain": {pick(["health", "attack", "pool", "xp", "cost"]): pick([-200, -1, 60])}},
        {"teleport": pick(GROUND + ".")},
        {"summon": {pick(ANYTHING): 2}},
        {pick(["damage", "heal", "push", "pull", "root", "ignite", "ward", "hasten"]): amount},
        {pick(["damage", "push"]): amount},
        {"do": pick(["stun", "blow", "rouse"])},
        {"become": pick(ANYTHING)} if owner in ("tile", "enemy") else {"say": "Hm"},
        {"do": "swap"} if owner in ("enemy", "item") else {"say": "Ha"},
    ]
    return {"finish": "end"} if owner != "item" and random.random() < 0.01 else pick(options)


def _deed(random, owner, depth=0):
    deed = _effect(random, owner) | _effect(random, owner)
    if random.random() < (0.8 if owner == "item" or depth < 0 else 0.25):
        shape = random.choice(["line", "arc", "burst", "lob", "around"])
        deed |= {"shape": shape, "range": random.choice([2, 4])}
        if shape == "burst" and random.random() < 0.5:
            del deed["range"]
        if shape in ("line", "lob") and owner in ("enemy", "item") and random.random() < 0.4:
            deed["leap" if shape == "line" and random.random() < 0.5 else "dash"] = True
        if shape != "around" and random.random() < 0.3:
            deed["kindle"] = True
    if random.random() < 0.3:
        deed |= random.choice(
            [
                {"once": True},
                {"if": {"has": "Key"}},
                {"if": {"none_left": "r"}},
                {"if": {"standing_on": "a"}},
            ]
        )
        deed |= {"else": _deed(random, owner, depth + 1)} if 0 <= depth < 2 else {}
    return deed


def _when(random, owner, triggers):
    return {each: _deed(random, owner) for each in triggers.split() if random.random() < 0.35}


def _tile(random, **keys):
    options = {
        "needs": "Key",
        "one_way": random.choice(["up", "left"]),
        "looks_like": random.choice(".#!a&"),
        "blocks": random.sample(["walking", "sight", "shots"], random.choice([1, 2])),
    }
    keys |= {key: value for key, value in options.items() if random.random() < 0.2}
    triggers = "entered left bumped hit covered uncovered trodden rammed filled kindled"
    if random.random() < 0.15:
        keys["every"] = {"turns": 2, "after": random.randrange(4), "do": _deed(random, "tile")}
    return keys | {"when": _when(random, "tile", triggers)}


def level_text(random):
    tiles = {tile: _tile(random) for tile in GROUND}
    tiles["a"] = {"when": tiles["a"]["when"]}  # Things start on it.
    tiles |= {"k": _tile(random, item="Key"), "j": _tile(random, item="Bomb", over="a")}
    tiles["%"] = _tile(random, pushable=True, over="a")
    enemies = {
        tile: {
            "like": random.choice("ssMQ"),
            "health": random.choice([5, 60]),
            "attack": 9,
            "over": random.choice(".a"),
            "moves": random.choice(["still", "chases", "hunts", "keeps away"]),
            "attacks": [
                _deed(random, "enemy", -1) | {"cooldown": n} for n in range(random.randrange(3))
            ],
            "when": _when(random, "enemy", "wakes dies strikes struck kills slams"),
            "pace": random.choice(["slow", "usual", "fast"]),
            "shield": random.random() < 0.2,
        }
        for tile in ENEMIES
    }
    when = _when(random, "level", "starts all_defeated")
    when |= {"every": {"turns": 3, "do": _deed(random, "level")}} if random.random() < 0.3 else {}
    rest = {
        "undo": True,
        "fog": random.random() < 0.3,
        "charted": random.random() < 0.5,
        "blows": random.choice(["sure", "rolled"]),
        "slots": 3,
        "hero": {"items": {"Bomb": 3, "Trick": 1, "Key": 1}},
        "items": {
            "Bomb": {"use": _deed(random, "item")},
            "Trick": {"use": _deed(random, "item"), "cooldown": 2},
        },
        "tiles": tiles,
        "enemies": enemies,
        "when": when,
    }
    cells = random.choices(ANYTHING + "." * 14 + "!:+" + random.choice(".>"), k=30)
    cells[random.randrange(30)] = "@"
    rows = " ".join("".join(cells[at : at + 6]) for at in range(0, 30, 6))
    return as_text(rows, "".join(f"{key}: {json.dumps(value)}\n" for key, value in rest.items()))


def commands(random, number):
    uses = [Command(Verb.USE, random.choice(STEPS), item) for item in ITEMS[1:]]
    steps = [Command(Verb.STEP, step) for step in STEPS]
    return random.choices([*COMMANDS.values(), *uses, *steps, *steps], k=number)


randoms = st.randoms(use_true_random=True)
