def test_a_new_key_refuses_clashes_and_shows_in_the_hints_and_the_help(terminal):
    arcade = terminal().see("Terminal Arcade").press("s", "k").see("use your ability")
    arcade.press("i").see("Press the key to wait").press("w").see(
        'w is taken, by "step or attack up"'
    )
    arcade.press("?").see("? is taken").press("Z").see_no("Press the key").match(r"wait a turn +z")
    game = terminal("dnd", "--hero", "mage").see("z wait").press(".", "z", "p")
    game.see("no potion", "Turn 1").press("?").see("Keys").type("\x1b[F").match(r"z +wait a turn")
    arcade.press("r").match(r"wait a turn +\. space 5")
