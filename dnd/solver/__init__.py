"""Finds a way through a level by playing the rules, with the fights left aside."""
