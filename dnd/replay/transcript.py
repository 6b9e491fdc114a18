"""A replay as lines of text."""

from collections.abc import Iterator

from cabinet.style import Text
from dnd.replay.file import Replay
from dnd.replay.playback import Playback
from dnd.words import report
from dnd.words.picture import map_lines
from dnd.words.status import status


def transcript(replay: Replay) -> Iterator[Text]:
    """What each turn had to tell, with the map wherever a level begins, and at the end."""
    playback = Playback(replay)
    game = playback.game
    yield f"A replay of {game.campaign.name}, with the {game.hero.name}. Seed {game.seed}."
    yield from playback.news()
    yield from map_lines(game)
    while not playback.is_at_end:
        level = playback.game.level_index
        playback.step()
        game = playback.game
        if news := " ".join(sentence.text for sentence in playback.news() if sentence.text):
            yield f"Turn {game.turn}: {news}"
        if game.level_index != level and not playback.is_at_end:
            yield from ("", *map_lines(game))
    yield from ("", *map_lines(game), *status(game), "", *report.ending(game)[1:])
    yield f"Turn {game.turn}. {report.title(game).rstrip('!')}. {report.fate(game)}"
