"""Talk, aiming, going back and the editor's solver, as a player and an author meet them."""

import pytest

from dnd.errands import Explore, Fight, Travel
from dnd.rules import Refused, game_to_data
from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from tests.support.adventure import as_text, begin
from tests.support.dungeon import log_of, play, reloaded
from tests.support.program import run

LONG = " ".join(f"word{number}" for number in range(400))
TALK = as_text(
    "#F@S>#",
    f"""intro: "First.\\n\\nSecond."
ending: The end of it.
tiles:
  F: {{name: Ferryman, blocks: walking, when: {{bumped: {{say: ['"Short."', "{LONG}"]}}}}}}
  S: {{symbol: "=", color: green}}""",
)
BOMBS = as_text(
    "#...s.# #.@..k# #..>..#",
    """hero: {items: {Bomb: 2, Oar: 1}}
items: {Bomb: {use: {shape: line, range: 4, damage: 30}}}
enemies: {s: {like: s, moves: still}, k: {like: k, moves: still}}""",
)
PIT = as_text("#@.^>#", "{}\ntiles: {^: {name: Pit, when: {entered: {damage: 999}}}}")


def test_long_text_is_paged_whole_and_short_text_is_logged(terminal, write):
    game = terminal("dnd", write("a.yaml", TALK), "--hero", "mage").see("First.", "go on")
    game.dismiss("enter", "arrows move").press("a").see('Ferryman: "Short."', "Turn 1")
    assert game.cell("F@=>", 2).fg == "green"
    game.press("a").see("┌ Ferryman", "word0 ").dismiss("\x1b[F", "word399 ")
    game.dismiss("enter", "arrows move").see("Turn 2").type("dd").see("The end of it.", "go on")
    game.dismiss("enter", "Victory!")


def test_in_plain_mode_no_page_takes_a_command(write):
    lines = ["left", "left", "right", "right"]
    output = run("dnd", write("a.yaml", TALK), "--hero", "mage", lines=lines).stdout
    for text in ("First.\n\nSecond.", LONG, "#F@=>#", "The end of it.", "in 4 turns"):
        assert text in output


def test_aiming_shows_what_would_be_hit_before_it_is_done(terminal, write):
    game = terminal("dnd", write("a.yaml", BOMBS), "--hero", "mage").see("c Bomb x2", "i Oar")
    game.press("c").see("Bomb, right. It would reach: Knight (-30).")
    assert [game.cell("@..k", at).reverse for at in range(5)] == [False, True, True, True, False]
    game.press("up").see("Bomb, up. It would reach nobody.", "Turn 0").press("esc").see("e ability")
    game.press("c", "right").see("Bomb, right", "Turn 0").press("right")
    game.see("Bomb hits the Knight for 30.", "Turn 1").see_no("x2")
    game.press("i").see("What you carry", "Deals 30").press("2").see("needs no using")


def test_items_in_plain_mode(write):
    lines = ["aim bomb", "use bom up", "items", "use Bomb right", "c d", "c"]
    output = run("dnd", write("a.yaml", BOMBS), "--hero", "mage", lines=lines).stdout
    for text in (
        "right. It would reach: Knight",
        "Did you mean Bomb?",
        "Bomb x2: Deals 30",
        "no item",
    ):
        assert text in output
    assert (output.count("hits the Knight"), output.count("Turn 3")) == (2, 0)


def test_a_death_is_offered_back_and_scored_only_when_it_is_given_up(terminal, write, open_store):
    path = write("a.yaml", PIT.replace("{}", "retry: true"))
    game = (
        terminal("dnd", path, "--hero", "mage").see("Turn 0").type("dd").see("Try the level again")
    )
    game.dismiss("r", "Turn 0").press("u").see("no undo").type("dd").see("Killed by the Pit").kill()
    assert open_store().database.read("SELECT id FROM scores") == []
    output = run("dnd", "--continue", lines=["retry", "d", "d", "give up"]).stdout
    assert (output.count("Try the level again"), "Game over: killed by the Pit" in output) == (
        2,
        True,
    )
    assert len(open_store().database.read("SELECT id FROM scores")) == 1


def test_undo_outlasts_leaving_and_a_death(write):
    run("dnd", write("a.yaml", PIT.replace("{}", "undo: true")), "--hero", "mage", lines=["d", "."])
    output = run("dnd", "--continue", lines=["d", "undo", "u", "u", "u"]).stdout
    turns = [line[5] for line in output.splitlines() if line.startswith("Turn")]
    assert ("".join(turns), "at the start of the level" in output) == ("232100", True)


def test_undo_cannot_change_the_dice_or_leave_the_level():
    game = begin("@w", "undo: true\nenemies: {w: {like: w, attack: 3}}")
    first, state = log_of(game, "d" * 70), game_to_data(game)
    game = reloaded(game)
    for _ in range(70):
        assert perform(game, Command(Verb.UNDO)) == [ev.WentBack(to_start=False)]
    assert perform(game, Command(Verb.UNDO)) == [ev.CannotGoBack(is_allowed=True)]
    assert (log_of(game, "d" * 70), game_to_data(game)) == (first, state)


@pytest.mark.parametrize("errand", [Explore, Fight, lambda known: Travel(known, (4, 0))])
@pytest.mark.parametrize("tile", "&=p^)L%")
def test_no_errand_spends_pushes_or_pulls_or_knows_a_secret(errand, tile):
    rest = """hero: {items: Key}
enemies: {s: {like: s, moves: still}}
tiles:
  "=": {needs: Key}
  p: {item: Pie, needs: Key}
  ^: {when: {entered: {take: Key}}}
  ")": {one_way: right}
  L: {like: lever, when: {bumped: {become: "."}}}
  "%": {like: door, looks_like: "#"}"""
    game = begin(f"@{tile}...s>", rest, hero="mage")
    game.hero.range = 0
    with pytest.raises(Refused):
        errand(as_known(game)).next_command()


def test_travel_goes_up_to_a_lever_and_stops_for_talk():
    game = begin("@.t..L >.....", "tiles: {L: lever, t: {when: {entered: {say: Hi}}}}")
    for stop in ((2, 0), (4, 0)):
        errand, goes_on = Travel(as_known(game), (5, 0)), True
        while goes_on and game.hero.cell != (4, 0):
            events = perform(game, errand.next_command())
            goes_on = errand.reason_to_stop(as_known(game), events) is None
        assert game.hero.cell == stop
    with pytest.raises(Refused, match="You are right beside the Lever"):
        errand.next_command()
    assert play(game, "d") == [ev.Blocked()]


def test_exploring_does_not_pay_a_toll_that_looks_like_floor(write):
    rest = 'hero: {items: Key}\ntiles: {t: {needs: Key, looks_like: "."}}'
    output = run(
        "dnd", write("a.yaml", as_text("@t!>", rest)), "--hero", "mage", lines=["o"]
    ).stdout
    assert ("Something is in the way." in output, "Turn 1" in output) == (True, False)


def test_the_editor_paints_an_authors_tile_and_shows_the_way(terminal, write):
    rows = "######## #@..&.o# #......# ########"
    path = write("a.yaml", as_text(rows, "tiles: {o: {name: Plate, when: {covered: finish}}}"))
    editor = terminal("levels", "edit", path).see("o Plate", "No problems")
    editor.press("v").see("can be finished in 4", "#@→→&.o#").press("right").see("#.@→&.o#")
    editor.press("space").see("Move 4 of 4").press("q").see("o Plate")
    editor.press("down", *["tab"] * 6).see("When every one has").press("space")
    editor.see("and only 1 to").press("v").see("It cannot be finished")


def test_a_campaigns_long_intro_and_both_endings_are_told(terminal, write):
    write("campaign.yaml", 'intro: "Once.\\n\\nUpon."\nending: All done.\nhero: {choose: mage}')
    write("1.yaml", as_text("#@>#", "ending: One done."))
    folder = write("2.yaml", as_text("#@>#", 'intro: "Deep.\\n\\nDeeper."')).parent
    game = terminal("dnd", folder).see("Once.", "Upon.").dismiss("enter", "arrows move")
    game.press("d").see("Level cleared", "One done.").dismiss("enter", "│ Deeper.")
    game.dismiss("enter", "arrows move").press("d").see("│ All done.").dismiss("enter", "Victory!")
