"""After a win in the League: a reward, or for the champion a place in the roster."""

from functools import partial

from bigmon.league.rewards import RECRUIT
from bigmon.roster import Roster
from bigmon.rules import Bigmon
from bigmon.run import Run
from bigmon.screens.bout_page import LETTERS
from bigmon.screens.league_page import LeaguePage
from cabinet.style import BOLD, GOLD, GOOD, MUTED, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Popup, numbered


class RewardPage(LeaguePage):
    def __init__(self, run: Run) -> None:
        super().__init__(run, "The League: a win")

    def choices(self) -> list[Item]:
        league = self.league
        self.intro = [
            GOOD(f"{league.ladder[league.rung - 1].trainer} is beaten. Choose one reward."),
            *self.table("Your team", league.team),
            *self.table(
                f"Next: {league.rival.trainer.split(' the ')[0]}"[:20], league.rival.team, LETTERS
            ),
        ]
        return [
            Item(numbered(n), self._label(each), partial(self._choose, each))
            for n, each in enumerate(league.rewards)
        ]

    def _label(self, reward: str) -> Text:
        if reward == RECRUIT and (new := self.league.recruit):
            figures = f"life {new.life}, att {new.attack}, def {new.defense}, bonus {new.bonus:g}"
            return [BOLD(f"{'Recruit':14}"), figures]
        treatment = self.league.terms.treatments[reward]
        return [BOLD(f"{treatment.name:14}"), treatment.about]

    def _choose(self, reward: str) -> None:
        league, treatment = self.league, self.league.terms.treatments.get(reward)
        if treatment and treatment.for_all:
            self._take(reward, 0)
            return
        self.row_cells = min(self.row_cells, 46)
        after = [
            each if reward == RECRUIT else league.team_after(reward, n)[n]
            for n, each in enumerate(league.team)
        ]
        items = [
            Item(numbered(n), self.row(each), partial(self._take, reward, n))
            for n, each in enumerate(after)
        ]
        title = f"{treatment.name}: who?" if treatment else "Who makes way?"
        self.app.push(
            Popup(title, items, [self.heading("Now" if reward == RECRUIT else "Afterwards")])
        )

    def _take(self, reward: str, member: int) -> None:
        self.run.apply(lambda league: league.take(reward, member))
        self.close()

    def draw(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, 0)
        gap = int(inside.height > 16)
        inside.put(0, 0, self.intro[0])
        self.draw_items(inside.part(0, 1 + gap, height=len(self.items)))
        ours = 2 + len(self.league.team)
        tables = [*self.intro[1:ours], "", *self.intro[ours:]]
        if gap:
            tables.append(MUTED(self.league.rival.about))
        inside.put_wrapped(len(self.items) + 2 + gap, tables)


class RetirementPage(LeaguePage):
    def __init__(self, run: Run) -> None:
        super().__init__(run, "The League: champion!")

    def choices(self) -> list[Item]:
        self.intro = [
            GOLD("You have won the League!"),
            "One of your team may retire into your roster, healed.",
        ]
        team = [
            Item(numbered(n), self.row(each), partial(self._retire, each))
            for n, each in enumerate(self.league.team)
        ]
        return [*team, Item("n", "Nobody", self._finish)]

    def _retire(self, champion: Bigmon) -> None:
        (healed := champion.copy()).heal()
        slot = Roster(self.app.store).change(lambda menu: menu.create(healed))
        self.app.say(GOOD(f"{healed.name} retires into slot {slot} of your roster."))
        self._finish()

    def _finish(self) -> None:
        self.run.retire()
        self.close()

    def draw(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, 0)
        y = inside.put_wrapped(1, [*self.intro, "", self.heading("Your team")])
        self.draw_items(inside.part(0, y, self.row_cells + 5))
