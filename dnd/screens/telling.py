"""The cards that hold what the log has no room for. They take no turn, and no command."""

from collections.abc import Sequence

from cabinet.style import GOLD, TITLE, Span, Style, Text, text_width
from cabinet.ui.page import Card
from dnd.rules import Game
from dnd.rules import events as ev
from dnd.screens.log_view import packed
from dnd.words import log
from dnd.words.story import GAP, paragraphs

#: The menu shows a campaign's intro whole if it has fewer cells than this.
_BLURB = 300
_TALK = ev.Said | ev.LevelEntered
_TOLD = _TALK | ev.Carried | ev.Gained


class Tale(Card):
    CELLS = 80


def is_blurb(intro: str) -> bool:
    return "\n" not in intro and text_width(intro) < _BLURB


def prologue(game: Game) -> list[Card]:
    intro = game.campaign.intro
    if game.level_index or is_blurb(intro):
        return []
    return [_tale(game.campaign.name, paragraphs(intro), TITLE)]


def cards_for(events: Sequence[ev.Event], game: Game, log_room: tuple[int, int]) -> list[Card]:
    if any(isinstance(event, ev.LevelCleared) for event in events):
        return _between_levels(events, game)
    told = [event for event in events if isinstance(event, _TOLD)]
    if not any(
        isinstance(e, ev.Said) or (isinstance(e, ev.LevelEntered) and e.level.intro) for e in told
    ):
        return []
    sentences = log.narrate(events, game)
    if GAP not in sentences and len(packed(sentences, log_room[0])) <= log_room[1]:
        return []
    return [_of_speech(told, game)]


def _between_levels(events: Sequence[ev.Event], game: Game) -> list[Card]:
    first = next(i for i, e in enumerate(events) if isinstance(e, ev.SealedOff | ev.LevelCleared))
    last = max((i for i, e in enumerate(events) if isinstance(e, ev.LevelEntered)), default=0)
    if last < first or isinstance(events[-1], ev.Won):
        endings = [e.level.ending for e in events if isinstance(e, ev.LevelCleared)]
        said = [event for event in events if isinstance(event, ev.Said)]
        text = "\n\n".join(filter(None, [*endings, game.campaign.ending]))
        gap = [GAP] if said and text else []
        lines = _spaced(log.narrate(said, game)) + gap + paragraphs(text)
        return [_tale(game.campaign.name, lines, GOLD)] if lines else []
    said = [event for event in events[:first] if isinstance(event, ev.Said)]
    parting, arrival = (
        log.narrate(part, game) for part in ([*said, *events[first:last]], events[last:])
    )
    if GAP in arrival:
        return [
            _tale("Level cleared", _spaced(parting), GOLD),
            _of_speech([e for e in events[last:] if isinstance(e, _TOLD)], game),
        ]
    return [_tale("Level cleared", [*_spaced(parting), GAP, *arrival], GOLD)]


def _of_speech(events: Sequence[ev.Event], game: Game) -> Card:
    """With one speaker, it has the speaker's name for a title."""
    speakers = {e.speaker if isinstance(e, ev.Said) else "" for e in events if isinstance(e, _TALK)}
    if len(speakers) == 1 and (name := speakers.pop()):
        text = "\n\n".join(event.text for event in events if isinstance(event, ev.Said))
        gifts = log.narrate([event for event in events if not isinstance(event, _TALK)], game)
        return _tale(name, _spaced([*paragraphs(text), *gifts]), TITLE)
    sentences: list[Span] = []
    for event in events:
        if isinstance(event, ev.LevelEntered):
            sentences += paragraphs(event.level.intro)
        else:
            sentences += log.narrate([event], game)
    return _tale(game.level.name, _spaced(sentences), TITLE)


def _spaced(sentences: list[Span]) -> list[Span]:
    return [span for each in sentences if each != GAP for span in (GAP, each)][1:]


def _tale(title: str, lines: list[Span], style: Style) -> Card:
    texts: list[Text] = [*lines]
    return Tale(title, texts, style)
