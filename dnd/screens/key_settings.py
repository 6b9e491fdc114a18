"""Changing the dungeon's keys."""

from collections.abc import Sequence
from functools import partial

from cabinet.style import BOLD, KEY
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding, key_name
from cabinet.ui.menu import Item, Menu
from cabinet.ui.screen import Screen
from dnd.screens.keys import REBINDABLE, play_keys, rebind, reset_keys


class KeySettings(Menu):
    def __init__(self) -> None:
        about = ["A new key replaces the action's old ones. The arrows always move."]
        super().__init__("Dungeon keys", self._items, about=about)

    def _items(self) -> list[Item]:
        bindings = play_keys(self.app.settings)[: len(REBINDABLE)]
        items = [
            Item(
                "abcdefghijklmnopstuvwxyz"[n],
                [f"{binding.meaning:33}", KEY(" ".join(map(key_name, binding.keys)))],
                partial(self.app.push, KeyPrompt(binding)),
            )
            for n, binding in enumerate(bindings)
        ]
        return [*items, Item("r", "Reset them all", partial(reset_keys, self.app.settings))]


class KeyPrompt(Screen):
    overlay = True

    def __init__(self, binding: Binding) -> None:
        self._binding = binding

    def bindings(self) -> Sequence[Binding]:
        return (Binding("back", ("esc",), "cancel", ("esc", "cancel")),)

    def on_key(self, key: str) -> None:
        if key != "esc":
            rebind(self.app.settings, self._binding.action, key)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.middle(56, 5).box("A new key")
        inside.put_centered(1, ["Press the key to ", BOLD(self._binding.meaning)])
