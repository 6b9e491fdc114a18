# The Descent's enemies, written as a level's are. Blows are sure here, so "attack" is what an
# unmarked blow deals, and a new hero's own blow deals about 20. None grows with depth.
enemies:
  # What most of the others are like. It is on no floor.
  q:
    name: Denizen
    health: 15
    attack: 9
    defense: 0
    vision: 5
    xp: 0
    moves: hunts
    when:
      wakes: {shape: friends, range: 4, do: rouse, quiet: true}
      dies: {give: Soul, quiet: true}

  # The Warren
  r: {like: q, name: Rat, pace: dogged}
  O:
    like: q
    name: Ogre
    health: 70
    attack: 0
    color: magenta
    about: A sidestep is not enough. Step back.
    attacks: {verb: sweeps, shape: arc, damage: 35, push: 1}
  B:
    like: q
    name: Boar
    health: 80
    color: yellow
    about: Stand with a wall behind you, and step aside. A crash never quite kills it.
    attacks: {verb: charges, shape: line, range: 4, do: [{damage: 25}, dash]}
    when: {slams: {damage: 30, do: stun}}
  g:
    like: q
    name: Bomber
    health: 30
    attack: 0
    color: green
    moves: keeps away
    about: It does not care who else is under its bombs.
    attacks: {verb: bombs, shape: lob, range: [2, 5], cooldown: 1, do: [{damage: 25}, kindle]}

  # The Garrison
  h: {like: q, name: Hound, health: 30, attack: 11, pace: fast, about: Wait for it and it bites first.}
  a:
    like: q
    name: Archer
    health: 30
    attack: 0
    color: green
    moves: keeps away
    about: Helpless at arm's length.
    attacks: {verb: shoots, shape: line, range: [2, 6], damage: 25}
  S:
    like: q
    name: Shieldbearer
    health: 45
    attack: 16
    color: cyan
    shield: true
    about: Stand on a diagonal, and let it walk past you.
  Y:
    like: q
    name: Ballista
    health: 20
    attack: 0
    color: yellow
    moves: still
    about: It shoots through its own side to get at you.
    attacks: {verb: fires, shape: line, range: 9, cooldown: 1, damage: 45}

  # The Crypt
  n:
    like: q
    name: Necromancer
    health: 40
    attack: 0
    color: magenta
    moves: keeps away
    about: Every turn that you leave it alone is worth half a Skeleton.
    attacks: {verb: raises the dead, windup: none, cooldown: 4, summon: {z: 2}}
  W:
    like: q
    name: Wight
    health: 50
    color: white
    about: Its bones get up again, unless you tread on them.
    attacks: {verb: reaps, shape: line, range: 2, damage: 30}
    when: {dies: [{give: Soul, quiet: true}, {become: ","}]}
  V:
    like: q
    name: Banshee
    health: 50
    attack: 6
    color: cyan
    about: Quietest when you are right beside it.
    attacks: {verb: wails, shape: around, range: [2, 3], cooldown: 1, damage: 25}
  t:
    like: q
    name: Thornback
    health: 45
    attack: 10
    color: yellow
    pace: dogged
    about: Use anything but your hands.
    when: {struck: {shape: target, damage: 12}}

  # The Mire
  T:
    like: q
    name: Toad
    health: 50
    color: green
    about: Water and chasms are no shelter from it.
    attacks: {verb: pounces, shape: lob, range: [2, 4], cooldown: 2, do: [{damage: 25}, dash]}
  f:
    like: q
    name: Bloat
    health: 10
    attack: 10
    color: magenta
    about: Best burst from afar, among its friends.
    when: {dies: [{give: Soul, quiet: true}, {shape: burst, damage: 30}]}
  s:
    like: q
    name: Spider
    health: 35
    attack: 10
    color: white
    about: Its webs stay, and take away your ways out.
    attacks: {verb: spins, shape: lob, range: [2, 5], cooldown: 4, do: [{root: 2}, {summon: {";": 4}}]}
  o:
    like: q
    name: Ooze
    health: 40
    attack: 10
    color: cyan
    pace: slow
    about: Kill it when you have the room for two more.
    when: {dies: [{give: Soul, quiet: true}, {summon: {e: 2}}]}

  # The Cult
  i:
    like: q
    name: Imp
    health: 30
    attack: 5
    about: The line that you step off goes on burning.
    attacks:
      {verb: breathes, shape: line, range: 4, cooldown: 3, do: [{damage: 20}, kindle, {summon: {"%": 4}}]}
  p:
    like: q
    name: Priest
    health: 40
    attack: 5
    color: white
    moves: keeps away
    about: Half a kill is no kill while it lives.
    attacks: {verb: prays, shape: friends, range: 5, windup: none, cooldown: 1, heal: 25}
  w:
    like: q
    name: Witch
    health: 40
    attack: 0
    charges: 3
    color: magenta
    moves: keeps away
    about: Her curse cannot be dodged. Get out of her sight, and she must begin again.
    attacks: {verb: curses, shape: lob, size: 0, range: 7, windup: charges, damage: 20}
  x:
    like: q
    name: Trickster
    health: 45
    attack: 11
    color: yellow
    about: Look at where it stands before you strike it.
    when: {struck: {shape: target, do: swap}}

  # The Deep
  G:
    like: q
    name: Golem
    health: 60
    attack: 0
    defense: 10
    color: white
    pace: slow
    about: Blows barely chip it. Walk away, or let something else break it.
    attacks: {verb: stamps, shape: burst, damage: 45}
  d:
    like: q
    name: Djinn
    health: 40
    attack: 7
    color: cyan
    about: Mind what is behind you.
    attacks: {verb: blows, shape: arc, range: 2, cooldown: 2, damage: 10, push: 3}
    when: {slams: {shape: target, damage: 15}}
  j:
    like: q
    name: Jailer
    health: 50
    attack: 12
    color: yellow
    pace: dogged
    about: It drags you in among its friends, and holds you there.
    attacks: {verb: hooks, shape: line, range: [2, 6], cooldown: 2, damage: 10, pull: 5, root: 2}

  # Those that others make have no souls.
  U: {like: q, name: Soulless, when: {wakes: [], dies: []}}
  z: {like: U, name: Skeleton, pace: dogged, health: 10, attack: 9, color: white}
  e: {like: z, name: Oozelet, attack: 6, color: cyan}
  v: {like: W, name: Risen Wight, symbol: W, awake: true, when: {wakes: [], dies: {become: ","}}}
  Z:
    like: U
    name: Shade
    health: 50
    attack: 15
    color: blue
    pace: fast
    awake: true
    over: "<"
    about: You have stayed too long. More will follow, and they have no souls.

  # Floor 3
  A:
    like: U
    name: Old Tusk
    kind: boss
    charges: 0
    vision: 9
    health: 200
    attack: 12
    color: yellow
    about: A wall hurts him more than you can. He has a second form.
    attacks:
      - {verb: squeals, windup: none, cooldown: 7, summon: {c: 2}}
      - {verb: charges, shape: line, range: 7, do: [{damage: 35}, dash]}
    when:
      slams: {damage: 20, do: stun}
      dies: {say: "Old Tusk shakes off the blood, and stops running into things.", become: C}
  C:
    like: A
    name: Mad Tusk
    symbol: A
    health: 140
    color: red
    about: His last form.
    attacks:
      - {verb: squeals, windup: none, cooldown: 7, summon: {c: 2}}
      - {verb: gores, shape: arc, cooldown: 1, damage: 35, push: 2}
      - {verb: leaps, shape: lob, range: [2, 5], cooldown: 2, do: [{damage: 30}, dash]}
    when: {slams: [], dies: finish}
  c: {like: z, name: Piglet, health: 15, color: yellow}
  Q:
    like: U
    name: Powder Queen
    kind: boss
    charges: 0
    vision: 9
    health: 180
    attack: 0
    color: magenta
    moves: keeps away
    about: Her kegs hurt her as much as they hurt you. She has a second form.
    attacks:
      - {verb: whistles, windup: none, cooldown: 8, summon: {k: 2, "0": 1}}
      - {verb: bombs, shape: lob, range: [2, 6], cooldown: 1, do: [{damage: 30}, kindle]}
    when: {dies: {say: "The Powder Queen drops her bombs, and lights a torch.", become: R}}
  R:
    like: Q
    name: Queen Alight
    about: Her last form.
    symbol: Q
    health: 140
    attack: 12
    color: red
    moves: hunts
    attacks:
      - {verb: whistles, windup: none, cooldown: 8, summon: {k: 2, "0": 1}}
      - {verb: breathes, shape: line, range: 5, cooldown: 2, do: [{damage: 30}, kindle, {summon: {"%": 5}}]}
      - {verb: sweeps, shape: arc, do: [{damage: 30}, kindle]}
    when: {dies: finish}
  k: {like: z, name: Monkey, health: 15, color: green}

  # Floor 6
  M:
    like: U
    name: Iron Marshal
    kind: boss
    charges: 0
    vision: 9
    health: 220
    attack: 20
    color: cyan
    shield: true
    about: His lunge carries him past you, with his back bare. He has a second form.
    attacks:
      - {verb: calls the hounds, windup: none, cooldown: 7, summon: {u: 2}}
      - {verb: lunges, shape: line, range: 3, cooldown: 1, do: [{damage: 40}, dash]}
    when: {dies: {say: "The Marshal throws down his shield, and unwinds a chain.", become: N}}
  N:
    like: M
    name: Bare Marshal
    health: 240
    symbol: M
    shield: false
    color: red
    about: His last form. His chain holds you where his flail can reach.
    attacks:
      - {verb: calls the hounds, windup: none, cooldown: 8, summon: {u: 2}}
      - {verb: flails, shape: burst, cooldown: 1, damage: 40}
      - {verb: hooks, shape: line, range: [2, 7], cooldown: 1, damage: 15, pull: 6, root: 2}
    when: {dies: finish}
  u: {like: h, name: War Hound, symbol: h, when: {wakes: [], dies: []}}
  D:
    like: U
    name: Brood Mother
    kind: boss
    charges: 0
    vision: 9
    health: 280
    attack: 20
    color: magenta
    about: Her eggs burst, and she is seldom far from them. She has a second form.
    attacks:
      - {verb: lays, windup: none, cooldown: 6, summon: {b: 1, l: 2}}
      - {verb: spins, shape: lob, range: [2, 6], cooldown: 3, do: [{root: 2}, {summon: {";": 5}}]}
      - {verb: bites, shape: arc, damage: 40}
    when: {dies: {say: "The Brood Mother splits her skin, and climbs out of it.", become: E}}
  E:
    like: D
    name: Pale Mother
    about: Her last form.
    symbol: D
    health: 240
    color: red
    attacks:
      - {verb: lays, windup: none, cooldown: 6, summon: {b: 1, l: 2}}
      - {verb: pounces, shape: lob, range: [2, 6], cooldown: 1, do: [{damage: 35}, dash]}
      - {verb: thrashes, shape: burst, cooldown: 1, damage: 35, push: 2}
    when: {dies: finish}
  b: {like: f, name: Egg Sac, symbol: f, when: {wakes: [], dies: {shape: burst, damage: 30}}}
  l: {like: z, name: Spiderling, health: 20, pace: fast}

  # Floor 10
  H:
    like: U
    name: Hollow King
    kind: boss
    charges: 0
    vision: 9
    health: 380
    attack: 25
    color: yellow
    about: He has died twice before, and it did not take. He has two forms more.
    attacks:
      - {verb: raises the dead, windup: none, cooldown: 6, summon: {y: 2}}
      - {verb: sweeps, shape: arc, cooldown: 1, damage: 55}
      - {verb: thrusts, shape: line, range: 5, damage: 50}
    when: {dies: {say: "The armour falls empty. What wore it begins to scream.", become: I}}
  I:
    like: H
    name: King's Ghost
    about: He has one form more.
    symbol: H
    health: 300
    color: cyan
    moves: keeps away
    attacks:
      - {verb: raises the dead, windup: none, cooldown: 8, summon: {v: 1, y: 1}}
      - {verb: wails, shape: around, range: [2, 3], cooldown: 1, damage: 50}
      - {verb: hurls, shape: lob, range: [3, 8], cooldown: 1, damage: 45}
    when: {dies: {say: "The crown rolls away, and comes back with legs.", become: J}}
  J:
    like: H
    name: The Crown
    about: His last form.
    symbol: H
    health: 340
    color: red
    pace: fast
    attacks:
      - {verb: raises the dead, windup: none, cooldown: 6, summon: {y: 2}}
      - {verb: spins, shape: burst, cooldown: 1, damage: 55}
      - {verb: charges, shape: line, range: 6, do: [{damage: 50}, dash]}
    when: {dies: finish}
  y: {like: z, name: Bone Knight, health: 45, attack: 18, pace: fast}
  K:
    like: U
    name: Ash Wyrm
    kind: boss
    charges: 0
    vision: 9
    health: 420
    attack: 25
    color: green
    about: Its hall is overgrown, for now. It has two forms more.
    attacks:
      - {verb: sheds sparks, windup: none, cooldown: 9, summon: {m: 2}}
      - {verb: breathes, shape: line, range: 7, cooldown: 2, do: [{damage: 50}, kindle, {summon: {"%": 7}}]}
      - {verb: bites, shape: arc, damage: 55}
    when: {dies: {say: "The Wyrm beats its wings, and leaves the ground.", become: L}}
  L:
    like: K
    name: Wyrm Aloft
    about: It has one form more.
    symbol: K
    health: 350
    color: yellow
    attacks:
      - {verb: sheds sparks, windup: none, cooldown: 8, summon: {m: 2}}
      - {verb: dives, shape: lob, range: [2, 7], cooldown: 1, do: [{damage: 50}, kindle, dash]}
      - {verb: buffets, shape: arc, range: 2, cooldown: 1, damage: 30, push: 3}
    when: {dies: {say: "The Wyrm falls. Its heart goes on burning.", become: P}}
  P:
    like: K
    name: Wyrm's Heart
    about: Its last form.
    symbol: K
    health: 340
    color: red
    pace: slow
    attacks:
      - {verb: sheds sparks, windup: none, cooldown: 6, summon: {m: 2}}
      - {verb: flares, shape: around, range: [2, 3], cooldown: 1, damage: 50}
      - {verb: erupts, shape: burst, cooldown: 1, do: [{damage: 50}, {summon: {"%": 3}}]}
    when: {dies: finish}
  m: {like: i, name: Spark, symbol: i, health: 45, attack: 20, when: {wakes: [], dies: []}}
