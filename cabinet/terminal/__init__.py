"""The terminal layer: the only code that imports curses."""
