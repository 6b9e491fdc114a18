import re

import pytest

from bodari import rules
from bodari.career.builds import BUILDS
from bodari.career.calendar import Due
from bodari.career.state import Ending
from bodari.run import Run
from bodari.screens.career_pages import Briefing, Epilogue, SeasonDebrief, perk_question, shop
from bodari.screens.contest_scene import ContestScene
from bodari.screens.debrief_page import DebriefPage
from bodari.screens.gym import Gym
from bodari.screens.menu import BodariMenu, begin_career
from bodari.screens.records import RECORDS
from bodari.screens.stage import Stage
from bodari.texts import finnish, language_for, life
from bodari.words.hindsight import epilogue
from cabinet.language import speak
from cabinet.screens.high_scores import HighScores
from cabinet.screens.saved_games import SavedGames
from cabinet.style import text_width, unstyled, wrap
from cabinet.ui import fullscreen
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas, Frame
from tests.support.career import in_season
from tests.support.program import run
from tests.support.texts import english_texts


def test_every_text_is_in_both_languages():
    assert set(finnish().texts) == set(english_texts())
    for english, translated in finnish().texts.items():
        names = [
            set(re.findall(r"{(\w+)}", text.replace("{ordinal}", "{place}")))
            for text in (english, translated)
        ]
        assert names[0] == names[1]


@pytest.mark.parametrize(
    ("options", "env"),
    [
        (["--lang", "fi"], {}),
        ([], {"LANG": "fi_FI.UTF-8"}),
        ([], {"LC_ALL": "fi"}),
        ([], {"LANGUAGE": "sv:fi:en"}),
    ],
)
def test_a_season_in_finnish_with_commands_of_both_languages(options, env):
    lines = ["eat", "ylä", "zzz", "?", "status", "kisat", "k"]
    output = run("bodari", *options, lines=lines, env=env).stdout
    assert "Yläkroppa 2,2, alakroppa 2,0" in output
    assert output.endswith("Lopputulos: 7,6\n")
    assert not re.search(r"\d\.\d|\b(the|of|and|you|Turn)\b", output)


@pytest.mark.parametrize(
    ("name", "code"), [("en_150", "en"), ("Finnish_Finland.1252", "fi"), ("fil-PH", "en")]
)
def test_windows_locales(monkeypatch, name, code):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.setlocale", lambda _: name)
    monkeypatch.setattr("locale._setlocale", lambda _: name)
    assert language_for("auto").code == code


def test_the_setting_is_kept_and_the_other_games_stay_english(terminal):
    arcade = terminal().see("Terminal Arcade").press("3").see("Suomeksi").press("l")
    arcade.see("Uusi kausi", "takaisin").press("q").see("Terminal Arcade", "choose")
    assert "Vuoro 0/120" in run("bodari").stdout
    assert "Turn 0/120" in run("bodari", "--lang", "en").stdout


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (120, 30), (140, 42)])
def test_no_screen_overflows_in_finnish(open_store, monkeypatch, size):
    put, cut = Canvas.put_line, []

    def checked_put(canvas, x, y, line):
        shown = "".join(line.cells).rstrip()
        if shown and (
            x < 0 or x + text_width(shown) > canvas.width or y >= canvas.height or "…" in shown
        ):
            cut.append(shown)
        return put(canvas, x, y, line)

    def show(screen=None, keys=""):
        if screen:
            app.push(screen)
        for key in keys:
            app.top().on_key(key)
        app.top()
        fullscreen.draw(app, Frame(*size).canvas(), [])

    monkeypatch.setattr(Canvas, "put_line", checked_put)
    app = App(open_store(), plain=False)
    app.settings.change("animation", "none")
    speak(finnish())
    career, season = in_season(1), rules.start(1)
    career.name, career.money, career.season.sore_until = "Jorma-Kalevi", 12_345, {"lower": 12}
    for game in (career, season):
        run = Run.begin(app.store.saves, game)
        run.season.body = rules.Body(12, 12, 6.5, 800, 2, 12.34)
        show(Gym(run), "3")
        show(keys="piikki 9, ylä")
        run.season.body = rules.Body(12, 12, 22.5, 800, 0, 12.34)
        show()
        show(keys=["esc", "0", "tab", *"massa 20"])
        run.season.body = rules.Body(12, 12, 22.5, 800)
        show()
        show(Gym(Run(game, None)), "0" if game is season else "")
        for _ in range(3):
            show(keys=["down"])
        show(SavedGames(RECORDS), "x")
        run.apply(rules.Action.REST, 999)
        show(ContestScene(run.season, "Kisat"))
    show(DebriefPage(season, []))
    career.offers.traits.update(life().perks)
    career.held = (*life().traits, "door")
    run = Run(career, None)
    show(Stage(run), "d")
    for key in "aa":
        show(keys=key)
    show(SeasonDebrief(career, run.review, run.outlook))
    show(Briefing(career, run.outlook, run.review))
    show(HighScores([RECORDS]))
    for ending in Ending:
        show(Epilogue(*epilogue(career, run.review, ending), career.season.body))
    for seed in range(12):
        career = in_season(seed % 3, seed)
        career.money, run = 0, Run(career, None)
        for quarter in range(4):
            show(Gym(run))
            run.apply(rules.Action.REST, 12 - (quarter == 3))
        show(shop(career, print, plain=False))
        show(Gym(run))
        show(perk_question(career, print, plain=False))
    career.held = ("sirpa",)
    for happening in life().happenings:
        career.calendar = [Due(0, 0, happening)]
        show(Gym(run))
    begin_career(app, 1)
    show(keys=["enter"])
    for menu, items in ((None, len(BUILDS)), (BodariMenu(), 7)):
        for n in range(items):
            show(menu if n == 0 else None, ["down"])
    show(keys="b")
    show(keys="q?")
    assert cut == []


def test_damage_that_is_met_on_the_way_in_is_told_in_finnish(home):
    (home / "arcade.db").write_bytes(b"junk")
    assert "vioittunut lukukelvottomaksi" in run("bodari", "--lang", "fi").stdout


def test_a_percent_sign_is_never_wrapped_from_its_number():
    assert [unstyled(line).strip() for line in wrap("kasvu +12 %, ja", 9)] == ["kasvu", "+12 %, ja"]
