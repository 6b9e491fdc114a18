"""What finished careers have left behind. It is all read from their scores."""

from collections.abc import Sequence

from bodari.career.builds import BUILDS
from bodari.career.state import Ending
from bodari.run import GAME
from bodari.texts import life
from bodari.words.effects import in_language
from bodari.words.hindsight import ENDINGS
from cabinet.language import tr
from cabinet.storage import scores
from cabinet.storage.database import Database
from cabinet.storage.scores import Score
from cabinet.style import BOLD, MUTED, PLAIN, TITLE, Text
from cabinet.ui.page import Page

_MOST_READ = 1000


def past_careers(database: Database) -> list[Score]:
    """The latest first."""
    tables = scores.boards(database, GAME)
    own = (each for each in tables if scores.board_and_edition(each)[0] == "career")
    found = [score for table in own for score in scores.best(database, GAME, table, _MOST_READ)]
    return sorted(found, key=lambda score: -score.finished_at)


def keys_in(careers: Sequence[Score], fact: str) -> set[str]:
    """A fact that is several keys has spaces between them."""
    return {key for each in careers for key in str(each.facts.get(fact, "")).split()}


def _heading(text: str, found: int, most: int) -> Text:
    return [TITLE(text), MUTED(f"  {found}/{most}")]


def scrapbook(careers: Sequence[Score]) -> Page:
    reached = [each.facts.get("ending") for each in careers]
    endings = [tr(ENDINGS[each][0]) for each in Ending if each in reached]
    winners = [each for each in careers if each.facts.get("ending") == Ending.CLEAN_TITLE]
    builds = [tr(each.name) for key, each in BUILDS.items() if key in keys_in(winners, "build")]
    stories = {key: each for key, each in life().traits.items() if each.epilogue}
    told = [each for key, each in stories.items() if key in keys_in(careers, "held")]
    lines: list[Text] = [
        [BOLD(f"{in_language(each.name)}. "), PLAIN(in_language(each.epilogue))] for each in told
    ]
    nothing = MUTED(tr("None yet."))
    return Page(
        tr("Scrapbook"),
        [
            _heading(tr("Endings"), len(endings), len(Ending)),
            "; ".join(endings) or nothing,
            "",
            _heading(tr("Builds that have won the title clean"), len(builds), len(BUILDS)),
            ", ".join(builds) or nothing,
            "",
            _heading(tr("What stayed with you"), len(told), len(stories)),
            *(lines or [nothing]),
        ],
    )
