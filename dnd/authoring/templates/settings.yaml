# What all the levels here share: name, author, intro, ending, rules, tiles, items and enemies.
# For example:
#
# name: The Sewers
# enemies:
#   r: {like: s, name: Rat, health: 20}
