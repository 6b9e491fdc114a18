"""How a run went: for the end screen, and for its text file."""

from collections.abc import Sequence

from cabinet.style import BOLD, MUTED, Span, Text
from cabinet.text import count
from cabinet.ui.table import table
from dnd.rules import Game, Outcome
from dnd.words.parts import one_article
from dnd.words.picture import map_lines
from dnd.words.status import status

_LAST_TURNS = 12


def title(game: Game) -> str:
    if game.outcome is Outcome.WON:
        return "Victory!"
    return "You gave up" if game.was_given_up else "You died"


def fate(game: Game) -> str:
    if game.outcome is Outcome.WON:
        return one_article(f"You have won {game.campaign.name}.")
    if game.was_given_up:
        return one_article(f"Game over: you gave up in {game.level.name}.")
    return one_article(f"Game over: killed by the {game.tally.killer} in {game.level.name}.")


def ending(game: Game) -> list[Text]:
    hero, tally = game.hero, game.tally
    tricks = f" ({tally.friendly_kills} by their own side)" if tally.friendly_kills else ""
    unused, rank = "", f", level {hero.level}" if game.campaign.has_xp else ""
    if hero.potions and not hero.health:
        unused = f" You died with {count(hero.potions, 'potion')} unused."
    return [
        BOLD(fate(game)),
        f"{hero.name}{rank}: {game.levels_cleared - len(tally.skipped)} of "
        f"{count(len(game.campaign.levels), 'level')} in {count(game.turn, 'turn')}.",
        f"{count(tally.kills, 'kill')}{tricks}, {tally.damage_dealt:,} damage dealt, "
        f"{tally.damage_taken:,} taken.{unused}",
        MUTED(f"Seed {game.seed}"),
    ]


def full_report(game: Game, log: Sequence[Sequence[Span]]) -> list[Text]:
    stages = game.tally.stages
    levels = game.campaign.levels[: game.levels_cleared][-len(stages) :]
    starts = [0, *(stage.turn for stage in stages)]
    rows = [
        (level.name, str(stage.turn - start), f"{stage.health}/{stage.max_health}")
        for at, (level, stage, start) in enumerate(zip(levels, stages, starts, strict=False))
        if at not in game.tally.skipped
    ]
    return [
        *ending(game),
        *(f"Boon: {game.content.boons[key].name}" for key in game.hero.boons),
        "",
        *([*table(("Cleared", "Turns", "Health"), rows), ""] if rows else []),
        BOLD("The last turns"),
        *(sentence for tick in log[-_LAST_TURNS:] for sentence in tick),
        "",
        *map_lines(game),
        *status(game),
    ]
