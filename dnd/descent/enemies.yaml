# The Descent's enemies. XP is scarce: a hero who fights everything ends at level 3.
enemies:
  r: {name: Rat,        health: 25,  attack: 10, defense: 0,  vision: 7,  xp: 1, hunts: true}
  h: {name: Hound,      health: 40,  attack: 18, defense: 2,  vision: 9,  xp: 1, hunts: true}
  G: {name: Guard,      health: 100, attack: 20, defense: 10, vision: 8,  xp: 2, hunts: true, color: cyan}
  a: {name: Archer,     health: 40,  attack: 30, defense: 0,  vision: 8,  xp: 2, hunts: true, color: magenta, reach: 7}
  O: {name: Ogre,       health: 110, attack: 40, defense: 2,  vision: 8,  xp: 2, hunts: true, color: magenta, reach: 2}
  p: {name: Pikeman,    health: 80,  attack: 40, defense: 4,  vision: 8,  xp: 2, hunts: true, color: magenta, reach: 3}
  W: {name: Wight,      health: 220, attack: 72, defense: 8,  vision: 9,  xp: 2, hunts: true}
  T: {name: Troll,      health: 420, attack: 100, defense: 6,  vision: 9,  xp: 3, hunts: true, color: magenta, reach: 2}
  c: {name: Crossbow,   health: 120, attack: 70, defense: 2,  vision: 9,  xp: 2, hunts: true, color: magenta, reach: 8}

  S: {name: Shaman,  kind: boss, health: 100, attack: 52, defense: 2, vision: 9, xp: 2, hunts: true, charges: 4}
  V: {name: Warlock, kind: boss, health: 240, attack: 105, defense: 4, vision: 9, xp: 3, hunts: true, charges: 4}
  H:
    name: Hollow King
    kind: boss
    health: 1700
    attack: 125
    defense: 10
    vision: 10
    charges: 5
    xp: 0
    hunts: true
    reach: 4

  ^: {name: Snare, kind: trap, health: 20, attack: 30, defense: 0, xp: 1, visible: 4, hidden: 2}
