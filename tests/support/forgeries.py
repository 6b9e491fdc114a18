"""Replays with a part changed, as a stranger might: `python -m tests.support.forgeries NUMBER`."""

import gzip
import json
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from cabinet.errors import Refused
from cabinet.storage.store import Store
from cabinet.ui import fullscreen
from cabinet.ui.app import App
from cabinet.ui.canvas import Frame
from dnd.replay.file import unpacked
from dnd.replay.transcript import transcript
from dnd.screens.replay import Viewer
from tests.support.one_of_everything import FIXTURES

REPLAYS = FIXTURES / "replays"
_NUMBERS = [0, 0, 1, -1, -1, 2, 77, 999_999, -999_999, 10**12, 10**400]
_TEXTS = ["", "", "#", "@", "s", " ", "漢", "\x1b[2J", "{x}", "Potion", "wait", "step", "use up:x"]
_OTHERS = [None, True, 1.5, [], {}, [[]], "x", 3]
_KEYS = ["right", "right", "]", "left", "x", "tab", "m", "esc", "esc", "l", "1", "m", "esc", "end"]


def data_of(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def packed(data):
    return gzip.compress(json.dumps(data).encode(), 1)


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _places(data[key])


def forge(data, chance):
    for _ in range(chance.choice([1, 1, 3])):
        part = chance.choice([data["campaign"]["levels"], data["marks"], data["marks"][0], data])
        holder, key = chance.choice(list(_places(part)))
        if holder is data or key == "levels" or holder is data["marks"]:
            continue
        value, roll = holder[key], chance.random()
        if roll < 0.12:
            del holder[key]
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int | str) and roll < 0.95:
            holder[key] = chance.choice(_NUMBERS if isinstance(value, int) else _TEXTS)
        else:
            holder[key] = type(value)() if roll < 0.6 else chance.choice(_OTHERS)


def watch_forgery(store, path, seed):
    """Returns whether it opened. Anything but a refusal is raised."""
    forge(data := data_of(path), random.Random(seed))
    try:
        replay = unpacked(packed(data))
    except Refused:
        return False
    with suppress(Refused):
        list(transcript(replay))
    app = App(store, plain=False)
    app.size = (100, 30) if seed % 2 else (80, 24)
    app.push(viewer := Viewer(replay))
    for key in (*_KEYS, "x", "esc"):
        screen, frame = app.top(), Frame(*app.size)
        fullscreen.draw(app, frame.canvas(), [])
        assert not any("\x1b" in cell for row in frame.cells for cell in row)
        with suppress(Refused):
            if not (key == "esc" and screen is viewer):
                screen.on_key(key)
    return True


if __name__ == "__main__":
    outcomes, paths = Counter(), sorted(REPLAYS.iterdir())
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as own_store:
        for number in range(int(sys.argv[1])):
            try:
                path = paths[number // 10 % len(paths)] if number % 10 == 0 else paths[-1]
                outcomes["opened" if watch_forgery(own_store, path, number) else "refused"] += 1
            except Exception:
                outcomes["crashed"] += 1
                print(number, *traceback.format_exc().splitlines()[-7:], sep="\n", flush=True)
    print(dict(outcomes))
