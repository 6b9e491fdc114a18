"""What each enemy will do next, found by playing the turn with a hero who stays put."""

from cabinet.style import BAD, DIRE, GOLD, MUTED, PLAIN, WARN, Span
from dnd.imagination import Outlook, enemies_near
from dnd.rules import Game
from dnd.rules import events as ev
from dnd.rules.creatures import BURNING, HERO, ROOTED, Enemy
from dnd.rules.figures import marked_damage
from dnd.rules.parts import Deed, Windup
from dnd.rules.terrain import DOWN, LEFT, RIGHT, UP, Cell

_ARROWS = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→"}


def offset(origin: Cell, cell: Cell) -> str:
    """As in `3← 1↑`."""
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    across = f"{abs(dx)}{_ARROWS[RIGHT if dx > 0 else LEFT]}" if dx else ""
    down = f"{abs(dy)}{_ARROWS[DOWN if dy > 0 else UP]}" if dy else ""
    return across + down


def intentions(outlook: Outlook) -> dict[int, Span]:
    """By identity, for the enemies near the hero."""
    game = outlook.game
    if game.over or not any(map(game.is_visible, game.enemies)):
        return {}
    near, turn = enemies_near(outlook.known), outlook.turn_at(game.hero.cell)
    after = {enemy.who: enemy for enemy in turn.game.enemies}
    return {e.who: _intention(game, e, after.get(e.who), turn.events) for e in near}


def _intention(game: Game, enemy: Enemy, after: Enemy | None, events: list[ev.Event]) -> Span:
    if enemy.stunned:
        return MUTED("is stunned")
    if enemy.aim:
        damage = marked_damage(enemy, enemy.marked_attack, game.hero)
        words = _verb(enemy.marked_attack) + (f" for {damage}!" if damage else "!")
        return (DIRE if game.hero.cell in game.marked_by(enemy) else GOLD)(words)
    hits = [e for e in events if isinstance(e, ev.Hit) and (e.by, e.who) == (enemy.who, HERO)]
    verb = next((e.verb for e in events if isinstance(e, ev.Acted) and e.who == enemy.who), None)
    if hits:
        if not game.level.sure_blows:
            return BAD("attacks you")
        damage = sum(hit.lost for hit in hits)
        return BAD(f"{verb or 'hits you'} for {damage}" if after else f"deals {damage}, and falls")
    if verb is not None:
        return WARN(verb or "acts")
    if after is None:
        return MUTED("will fall")
    if after.aim:
        return WARN(f"aims, then {_verb(after.marked_attack)}")
    if after.charge:
        attack = next(each for each in enemy.traits.attacks if each.windup is Windup.CHARGES)
        return WARN(f"{attack.verb or 'fires'} in {enemy.kind.charges - after.charge + 2}")
    return _movement(enemy, after, events)


def _movement(enemy: Enemy, after: Enemy, events: list[ev.Event]) -> Span:
    if after.is_asleep:
        return MUTED("asleep" if enemy.kind.vision else "waits")
    if after.facing != enemy.facing:
        return PLAIN(f"turns {_ARROWS[after.facing]}")
    moves = (e for e in events if isinstance(e, ev.Moved) and e.who == enemy.who)
    if way := "".join(offset(each.start, each.end)[1:] for each in moves):
        return PLAIN(f"{'wakes, ' if enemy.is_asleep else ''}steps {way}")
    lasting = [state for state in (ROOTED, BURNING) if state in enemy.timers]
    return MUTED(f"is {lasting[0]}" if lasting else "wanders" if _wanders(enemy) else "waits")


def _wanders(enemy: Enemy) -> bool:
    return "chases" in enemy.kind.behaviours


def _verb(attack: Deed) -> str:
    return attack.verb or "strikes"
