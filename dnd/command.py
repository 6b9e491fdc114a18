"""The ways into the dungeon: from the arcade's menu, and from the command line."""

from cabinet.cli import game_parser, play
from cabinet.screens.saved_games import resume_latest
from cabinet.ui.app import App
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.records import RECORDS, board_for
from dnd.rules import HERO_IDS, Campaign
from dnd.screens.menus import DungeonMenu, HeroMenu
from dnd.screens.play import begin_run


def open_game(app: App) -> None:
    app.push(DungeonMenu())


def main(arguments: list[str]) -> int:
    parser = game_parser("dnd", "A turn-based dungeon, with levels that you can edit.")
    parser.add_argument("path", nargs="?", metavar="PATH", help="a level file, or a folder of them")
    parser.add_argument("--hero", metavar="ID", help=f"start at once as: {', '.join(HERO_IDS)}")
    options = parser.parse_args(arguments)

    if options.resume and (options.path or options.hero or options.seed is not None):
        parser.error("--continue goes on with a saved run, so it takes no PATH, --hero or --seed")

    def start(app: App) -> None:
        if not app.plain:
            app.push(DungeonMenu(options.seed))
        if options.resume:
            resume_latest(app, RECORDS)
        elif options.hero is not None:
            begin_run(app, *campaign_at(options.path), options.hero, options.seed)
        elif options.path is not None or app.plain:
            app.push(HeroMenu(*campaign_at(options.path), options.seed))

    return play(start, plain_mode=options.plain)


def campaign_at(path: str | None) -> tuple[Campaign, str]:
    """The campaign, and its board of scores."""
    loaded = load(library.find(path))
    return loaded.playable(), board_for(loaded.name, loaded.path)
