name: The Gauntlet
palette: fort
intro: Eight set fights in which every step is a choice. Charging in will get you killed.
recharge: earned
edition: 2
# XP is scarce on purpose: the heroes stay at level 1 until the idol on level 7.
enemies:
  r: {name: Rat,    health: 30,  attack: 10, defense: 0,  vision: 7, xp: 0, hunts: true}
  h: {name: Hound,  health: 40,  attack: 16, defense: 2,  vision: 5, xp: 0, hunts: true}
  G: {name: Guard,  health: 120, attack: 15, defense: 12, vision: 7, xp: 1, hunts: true, color: cyan}
  O: {name: Ogre,   health: 120, attack: 40, defense: 2,  vision: 7, xp: 1, hunts: true, reach: 2, color: magenta}
  a: {name: Archer, health: 45,  attack: 30, defense: 0,  vision: 8, xp: 1, hunts: true, reach: 7, color: magenta}
  g:
    like: a
    name: Bomber
    reach: 0
    attack: 0
    moves: keeps away
    color: green
    attacks: {verb: bombs, shape: lob, range: [2, 5], cooldown: 2, damage: 25}
  b:
    like: h
    name: Boar
    health: 120
    vision: 7
    color: yellow
    attacks: {verb: charges, shape: line, range: 5, do: [{damage: 35}, dash]}
    when: {slams: {damage: 40, do: stun}}
