"""A League run: opens its screens in turn."""

from collections.abc import Iterator

from bigmon.league.state import League, Phase
from bigmon.run import Run
from bigmon.screens.league.camp import Camp, Tab
from bigmon.screens.league.ending import Recap, Retirement
from bigmon.screens.league.line_up_page import LineUpPage
from bigmon.screens.league.match_arena import MatchArena
from bigmon.screens.league.review import Review
from bigmon.screens.league.rivals_page import RivalsPage
from bigmon.screens.league.shop_page import ShopPage
from cabinet.ui.screen import Screen, Sequel

_PAGES: dict[Tab, type[Camp]] = {each.TAB: each for each in (RivalsPage, ShopPage, LineUpPage)}


def league_flow(run: Run) -> Sequel:
    return Sequel(_screens(run), run.save)


def _screens(run: Run) -> Iterator[Screen]:
    league = run.game
    while not run.over:
        if league.has_news:
            yield Review(league)
            run.apply(League.go_on)
        elif league.phase is Phase.CHAMPION:
            yield Retirement(run)
            if not run.over:
                return
        else:
            yield from _to_the_match(run)
            if not league.has_news:
                return
    if league.has_news:
        yield Review(league)
    yield Recap(run)


def _to_the_match(run: Run) -> Iterator[Screen]:
    tab: Tab | None = Tab.RIVALS if len(run.game.rivals) > 1 else Tab.SHOP
    while tab:
        yield (page := _PAGES[tab](run))
        tab = page.next_tab
        if page.bouts and not page.app.plain:
            yield MatchArena(run.game.results[-1].rival.name, page.bouts)
