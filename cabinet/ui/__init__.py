"""Screens, and the two ways to run them: full screen, and in lines of text."""
