"""`dnd PATH --watch`: plays a campaign, and starts afresh whenever its author saves."""

from collections.abc import Sequence
from pathlib import Path

from cabinet.style import DIRE, GOOD, MUTED, WARN
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, Binding
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen
from dnd.levelfiles.campaign import Loaded, load
from dnd.levelfiles.library import fingerprint
from dnd.rules import Campaign
from dnd.run import Run
from dnd.screens.play import Play

_POLL_SECONDS = 0.15


class Watch(Screen):
    """Lies under the run, and is never seen itself."""

    stays_awake = True

    def __init__(self, path: Path, hero_id: str, seed: int, level: int) -> None:
        self._path, self._hero_id, self._seed, self._level = path, hero_id, seed, level
        self._campaign: Campaign | None = None
        self._loaded: object = None
        self._last_seen: object = None

    def on_show(self) -> None:
        if self._loaded is None:
            self._reload(fingerprint(self._path))
            self.wake_in(_POLL_SECONDS)
        else:
            self.close()

    def on_timer(self) -> None:
        self.wake_in(_POLL_SECONDS)
        before, self._last_seen = self._last_seen, fingerprint(self._path)
        # An editor that saves by renaming leaves no file for a moment, so wait until all is still.
        if self._last_seen != self._loaded and (self._last_seen == before or self.app.plain):
            self._reload(self._last_seen)

    def _reload(self, seen: object) -> None:
        first, self._loaded = self._loaded is None, seen
        loaded = load(self._path, advise=True)
        if isinstance(self.app.stack[-1], Mistakes):
            self.app.stack[-1].close()
        if not (campaign := loaded.campaign):
            self.app.push(Mistakes(loaded, over_map=self._campaign is not None))
            return
        self._level, self._campaign = self._level_to_show(campaign), campaign
        heroes = campaign.content.heroes  # The author may have changed who can play.
        hero_id = self._hero_id if self._hero_id in heroes else next(iter(heroes))
        run = Run.trial(campaign, hero_id, self._seed, self._level)
        if not first:
            run.opening = []  # A page to dismiss at each save would only be in the way.
        news = MUTED("Watching: save a file to start again.") if first else GOOD("Reloaded.")
        file = str(loaded.files[self._level - 1].source.path)
        warnings = [
            WARN(f"Line {p.place.line}: {p.message}.") for p in loaded.problems if p.file == file
        ]
        notices = [WARN(notice) for notice in loaded.notices[:2] if not first]
        run.remark(*run.log.pop(), news, *warnings[:2], *notices)
        self.app.close_above(self)
        self.app.push(Play(run))

    def _level_to_show(self, campaign: Campaign) -> int:
        """The one that was edited or added; failing that, the one being played."""
        old, level = self._campaign.levels if self._campaign else campaign.levels, self._level
        changed = [
            n for n, each in enumerate(campaign.levels, start=1) if each not in old[n - 1 : n]
        ]
        if len(campaign.levels) == len(old) + 1 and changed:  # The rest have only moved along.
            return changed[0]
        for screen in self.app.stack:
            if isinstance(screen, Play):
                level = screen.run.game.level_index + 1
        return changed[0] if len(changed) == 1 else min(level, len(campaign.levels))

    def draw(self, canvas: Canvas) -> None:
        """There is nothing to show under the mistakes of a campaign that has never loaded."""


class Mistakes(Page):
    overlay = True

    def __init__(self, loaded: Loaded, *, over_map: bool) -> None:
        lines = [
            line
            for error in loaded.errors
            for line in error._replace(file=Path(error.file).name).lines()
        ]
        super().__init__("Mend this, and save again", lines)
        self.title_style, self._over_map = DIRE, over_map
        self.reads_lines = not over_map

    def own_bindings(self) -> Sequence[Binding]:
        return (BACK._replace(hint=("q", "play the last good map" if self._over_map else "leave")),)

    def rows_needed(self, cells: int) -> int:
        return min(len(self.lines(cells - 4)) + 2, 12)

    def area(self, canvas: Canvas) -> Canvas:
        return canvas.part(0, canvas.height - self.rows_needed(canvas.width))
