"""A League run: opens its screens in turn."""

from collections.abc import Iterator

from bigmon.league.state import League, Phase
from bigmon.run import Run
from bigmon.screens.league.camp import Camp, Tab
from bigmon.screens.league.ending import Recap, Retirement
from bigmon.screens.league.line_up_page import LineUpPage
from bigmon.screens.league.review import Review
from bigmon.screens.league.rivals_page import RivalsPage
from bigmon.screens.league.shop_page import ShopPage
from cabinet.ui.screen import Screen, Sequel

_PAGES: dict[Tab, type[Camp]] = {each.TAB: each for each in (RivalsPage, LineUpPage)}


def league_flow(run: Run) -> Sequel:
    return Sequel(_screens(run), run.save)


def _screens(run: Run) -> Iterator[Screen]:
    league = run.game
    if league.has_news:
        yield from _review(run, has_just_fought=False)
    while league.phase is Phase.PLAYING:
        tab: Tab | None = Tab.RIVALS if len(league.rivals) > 1 else Tab.SHOP
        shop = ShopPage(run)  # The same page at each visit, so that its rows keep their numbers.
        while tab:
            yield (page := shop if tab is Tab.SHOP else _PAGES[tab](run))
            tab, page.next_tab = page.next_tab, None
        if not league.has_news:
            return
        yield from _review(run, has_just_fought=True)
    if not run.over:
        yield Retirement(run)
    if run.over:
        yield Recap(run)


def _review(run: Run, *, has_just_fought: bool) -> Iterator[Screen]:
    yield Review(run.game, shows_the_match=has_just_fought)
    if not run.over:
        run.apply(League.go_on)
