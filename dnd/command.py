"""The ways into the dungeon: from the arcade's menu, and from the command line."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from cabinet.cli import game_parser, play, seed_or_new
from cabinet.files.paths import exists, typed_path
from cabinet.screens.saved_games import resume_latest
from cabinet.style import WARN
from cabinet.ui.app import App
from cabinet.ui.menu import Item
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.replay import is_replay
from dnd.rules import HERO_IDS
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import new_hero
from dnd.run import Run
from dnd.screens.hero_menu import HeroMenu
from dnd.screens.menus import DungeonMenu, begin_loaded
from dnd.screens.play import Play
from dnd.screens.records import RECORDS

#: The options that each of these rules out.
_CLASHES = {
    "replay": {"path", "hero", "seed", "level", "watch", "descent", "daily", "resume"},
    "resume": {"path", "hero", "seed", "level", "watch", "descent", "daily"},
    "descent": {"path", "level", "watch"},
    "daily": {"path", "level", "watch", "seed", "pieces"},
}


def open_game(app: App, seed: int | None = None) -> None:
    app.push(DungeonMenu(partial(_open_editor, app), seed))


def _open_editor(app: App) -> None:
    from dnd.authoring.editor.menus import EditorMenu  # Most players never need it.

    app.push(EditorMenu())


def settings_items(app: App) -> list[Item]:
    from dnd.screens.key_settings import KeySettings

    return [
        Item("k", "Dungeon keys", lambda: app.push(KeySettings()), ["Choose keys of your own."])
    ]


def main(arguments: list[str]) -> int:
    parser = game_parser("dnd", "A turn-based dungeon, with levels that you can edit.")
    parser.add_argument("path", nargs="?", metavar="PATH", help="a level file, a folder or a zip")
    parser.add_argument("--hero", metavar="ID", help=f"start at once as: {', '.join(HERO_IDS)}")
    parser.add_argument("--replay", metavar="FILE", help="watch a finished run, or print it")
    floors = parser.add_argument_group("the Descent, in place of a PATH")
    floors.add_argument("--descent", action="store_true", help="ten floors made from the seed")
    floors.add_argument(
        "--daily", action="store_true", help="today's floors, the same for everyone"
    )
    floors.add_argument(
        "--pieces", action="store_true", help="with --descent: mix in your set pieces"
    )
    floors.add_argument(
        "--tier", type=int, metavar="N", help="with --descent: 2 or 3, once a win has opened it"
    )
    trials = parser.add_argument_group("for authors; such runs are not saved or scored")
    trials.add_argument("--watch", action="store_true", help="start again whenever a file is saved")
    trials.add_argument("--level", type=int, metavar="N", help="start there, with a hero to match")
    options = parser.parse_args(arguments)
    given = {
        name for name, value in vars(options).items() if value is not None and value is not False
    }
    for option, others in _CLASHES.items():
        for other in sorted(given & others) if option in given else ():
            parser.error(f"{_as_typed(option)} cannot go with {_as_typed(other)}")
    for option in sorted(given & {"pieces", "tier"}) if not options.descent else ():
        parser.error(f"--{option} goes with --descent")
    is_trial = options.watch or options.level is not None
    return play(partial(_start_trial if is_trial else _start, options), plain_mode=options.plain)


def _as_typed(option: str) -> str:
    return {"resume": "--continue", "path": "a PATH"}.get(option, f"--{option}")


def _replay_in(options: Namespace) -> Path | None:
    if options.replay is not None:
        return typed_path(options.replay)
    return path if is_replay(path := typed_path(options.path or "")) else None


def _start(options: Namespace, app: App) -> None:
    if not app.plain:
        open_game(app, options.seed)
    if replay := _replay_in(options):
        from dnd.screens.replay import watch

        watch(app, replay)
    elif options.resume:
        resume_latest(app, RECORDS)
    elif options.descent or options.daily:
        from dnd.screens.descent_menu import begin_daily, begin_descent

        if options.daily:
            begin_daily(app, options.hero)
        else:
            tier = 1 if options.tier is None else options.tier
            begin_descent(app, options.seed, options.hero, with_own=options.pieces, tier=tier)
    elif options.path is not None or options.hero is not None or app.plain:
        begin_loaded(app, load(library.find(options.path)), options.hero, options.seed)


def _start_trial(options: Namespace, app: App) -> None:
    path, seed = library.find(options.path), seed_or_new(options.seed)
    loaded, level = load(path), 1 if options.level is None else options.level
    if loaded.campaign or not (options.watch and exists(path)):  # Else it may yet be mended.
        loaded.playable().check_level(level)

    app.say(*(WARN(notice) for notice in loaded.notices))

    def begin(hero_id: str) -> None:
        if options.watch:
            from dnd.authoring.watch import Watch

            app.push(Watch(path, hero_id, seed, max(1, level)))
        else:
            app.push(Play(Run.trial(loaded.playable(), hero_id, seed, level)))

    if options.hero is None:
        app.push(HeroMenu(loaded.name, begin, loaded.campaign))
    else:
        begin(new_hero(loaded.campaign.content if loaded.campaign else CONTENT, options.hero).id)
