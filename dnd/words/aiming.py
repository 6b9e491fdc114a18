"""What using an item would do, before it is done."""

from collections import Counter
from typing import NamedTuple

from cabinet.style import COOL, DIRE, MUTED, Span
from cabinet.text import count, listing
from dnd.imagination import rehearse
from dnd.rules import Game
from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.creatures import HERO, Creature
from dnd.rules.hero_turn import item_named
from dnd.rules.known import as_known
from dnd.rules.targets import aimed
from dnd.rules.terrain import Cell


class Preview(NamedTuple):
    #: Those of its shape, and those of anyone else whom it would reach in the end.
    cells: list[Cell]
    #: Where it would leave those whom it moves.
    landings: list[Cell]
    words: Span
    #: How many enemies it would affect, less the hero.
    worth: int


def preview(game: Game, item: str, way: Cell | None) -> Preview:
    known = as_known(game)
    events = rehearse(known, Command(Verb.USE, way, item))
    creatures: dict[int, Creature] = {HERO: known.hero, **{e.who: e for e in known.enemies}}
    lost: Counter[int] = Counter()
    fates: dict[int, list[str]] = {}
    ends: dict[int, Cell] = {}
    for event in events:
        match event:
            case ev.Hit():
                lost[event.who] += event.lost
                fates.setdefault(event.who, [])
            case ev.Pushed(who):
                ends[who] = event.end
                fates.setdefault(who, []).append("moved" if event.start != event.end else "jolted")
            case ev.Stunned(who) | ev.Afflicted(who):
                fates.setdefault(who, []).append(getattr(event, "state", "stunned"))
    told = []
    for who, states in fates.items():
        wounds = [f"-{lost[who]}"] if lost[who] else []
        fate = ["killed"] if lost[who] >= creatures[who].health else wounds + states
        name = "YOU" if who == HERO and lost[who] else "you" if who == HERO else creatures[who].name
        told.append(f"{name} ({', '.join(dict.fromkeys(fate))})")
    deeds = item_named(game, item).use
    cells = [cell for deed in deeds for cell in aimed(known, known.hero, deed, way)[1]]
    changed = dict.fromkeys(e.cell for e in events if isinstance(e, ev.FloorChanged))
    ground = Counter(known.floor.kind_at(cell).name for cell in changed if cell in cells)
    told += (count(n, "free cell") if name == "Floor" else name for name, n in ground.items())
    style = DIRE if lost[HERO] else COOL
    words = style(f"It would reach: {listing(told)}.") if told else MUTED("It would reach nobody.")
    cells += (creatures[who].cell for who in fates if who != HERO or lost[who])
    worth = len(fates.keys() - {HERO}) - 9 * bool(lost[HERO])
    return Preview(cells, list(ends.values()), words, worth)
