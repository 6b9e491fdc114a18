name: The Barrow
palette: stone
intro: The classic campaign. Fight from the gate down to the king who will not stay buried.
# Every level in this folder may use these enemies, the text levels too.
enemies:
  r: {name: Rat, health: 20, attack: 5, defense: 1, vision: 5, xp: 15}
