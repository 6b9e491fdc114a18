"""Whole screens that every game has, or that belong to none."""
