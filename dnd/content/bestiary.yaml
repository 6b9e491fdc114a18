# The built-in enemies. Every level may use these tiles, start from them with
# "like", or define them anew. A level's "enemies" are written in just this way.
enemies:
  s: {name: Soldier,     health: 80,   attack: 8,   defense: 3,  vision: 3, xp: 25}
  k: {name: Knight,      health: 200,  attack: 14,  defense: 8,  vision: 4, xp: 50}
  q: {name: Royal Guard, health: 400,  attack: 20,  defense: 15, vision: 5, xp: 100}
  z: {name: Zombie,      health: 600,  attack: 30,  defense: 15, vision: 3, xp: 100}
  b: {name: Dire Bear,   health: 1000, attack: 75,  defense: 30, vision: 4, xp: 250}
  g: {name: Giant,       health: 1500, attack: 100, defense: 40, vision: 5, xp: 500}
  w: {name: Wraith,      health: 2000, attack: 150, defense: 50, vision: 6, xp: 1000}

  M: {name: Mauler,      kind: boss, health: 1000, attack: 60,  defense: 25,  vision: 6, xp: 500,  charges: 5}
  C: {name: Countess,    kind: boss, health: 100,  attack: 10,  defense: 10,  vision: 1, xp: 1000, charges: 8}
  K: {name: Barrow King, kind: boss, health: 5000, attack: 300, defense: 150, vision: 8, xp: 5000, charges: 3}

  B: {name: Bonus Trap,  kind: trap, health: 1,   attack: 1,   defense: 1,  xp: 250, visible: 1, hidden: 5}
  Q: {name: Spike Trap,  kind: trap, health: 250, attack: 50,  defense: 10, xp: 100, visible: 3, hidden: 7}
  D: {name: Death Trap,  kind: trap, health: 500, attack: 100, defense: 20, xp: 250, visible: 1, hidden: 10}
