"""Reads level files and folders into campaigns, reporting every problem with its place."""
