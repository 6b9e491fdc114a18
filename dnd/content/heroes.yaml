# The heroes, in the menu's order. "resource" is how much of it one starts with, and
# "pool" the most that it can hold. The abilities read "range", "hits" and "spell_power".
heroes:
  warrior:    {class: Warrior, max_health: 300, attack: 30, defense: 4, resource: 3,   pool: 3,   cost: 3,  range: 3}
  mage:       {class: Mage,    max_health: 100, attack: 5,  defense: 1, resource: 75,  pool: 300, cost: 30, range: 6, spell_power: 15, hits: 5}
  rogue:      {class: Rogue,   max_health: 150, attack: 40, defense: 2, resource: 100, pool: 100, cost: 20, range: 2}
  guardian:   {class: Warrior, max_health: 400, attack: 20, defense: 6, resource: 5,   pool: 5,   cost: 5,  range: 3}
  battlemage: {class: Mage,    max_health: 250, attack: 25, defense: 4, resource: 37,  pool: 150, cost: 20, range: 4, spell_power: 20, hits: 3}
  mercenary:  {class: Rogue,   max_health: 250, attack: 35, defense: 3, resource: 100, pool: 100, cost: 50, range: 2}
  hunter:     {class: Hunter,  max_health: 220, attack: 30, defense: 2, resource: 10,             cost: 1,  range: 6}

# "growth" is gained at each new level, times that level.
classes:
  Warrior:
    ability: shield
    resource: cooldown
    regain: 1
    growth: {max_health: 15, attack: 6, defense: 2}
  Mage:
    ability: blizzard
    resource: mana
    regain: level
    growth: {max_health: 10, attack: 4, defense: 1, pool: 25, spell_power: 10}
  Rogue:
    ability: knives
    resource: energy
    regain: 10
    growth: {max_health: 10, attack: 7, defense: 1}
  Hunter:
    ability: shoot
    resource: arrows
    regain: level
    every: 10
    growth: {max_health: 10, attack: 6, defense: 2, resource: 10}
