"""Bigmon's rules: no curses, no files, no clock.

menu = FightMenu(Dice(1))
events = menu.fight(menu.create(Bigmon("Kapuche", 40, 16, 12)), menu.create())
"""

from bigmon.rules import events
from bigmon.rules.demo import FightTest
from bigmon.rules.fight_menu import FightMenu
from bigmon.rules.monster import Bigmon
from cabinet.dice import Dice
from cabinet.errors import Refused

__all__ = ["Bigmon", "Dice", "FightMenu", "FightTest", "Refused", "events"]
