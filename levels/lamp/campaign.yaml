# An adventure to play first, and then to copy from. Each level's file says what it shows how to
# do. Whatever is defined here can be used on every map of this folder.
name: The Last Lamp
palette: shore
author: ttyarcade
intro: The lighthouse is dark, and the boats are out. A story with puzzles, which teaches as it goes.
ending: |
  Far out, a lantern answers. Then another, and then all fourteen.

  They come in at dawn, low in the water with herring. Nobody will let you pay for a drink.

hero: {choose: mercenary, health: 100, attack: 30, defense: 3}
recharge: earned    # Each level starts rested, and only attacking recharges the knives.
retry: true         # Death offers the level again. The puzzles add "undo: true".

# An item needs a definition only to be used or described.
items:
  Lamp Oil: {about: "Two gallons, for the lighthouse."}
  Coin: {about: "The smugglers take nothing else."}
  Keeper's Cat: {about: "Admiral, large and grey. He has decided to be carried."}
  Firepot:
    use: {shape: burst, range: 5, damage: 20, ignite: 2}
  Net:
    use: {shape: lob, range: 5, do: [{root: 5}, stun]}
  # With a cooldown, an item is kept: it is a second ability.
  Boathook:
    use: {shape: line, range: 2, damage: 5, push: 2}
    cooldown: 3

tiles:
  $: {item: Coin, color: yellow}
  f: {item: Firepot, color: red}
  # No map has a "P". The people are "like" it, so that they share its keys.
  P: {about: "Step into them to talk.", blocks: [walking], color: cyan}

enemies:
  c: {name: Crab, health: 20, attack: 11, defense: 1, vision: 5, xp: 2, hunts: true}
  w:
    name: Wrecker
    about: "He would like the lamp to stay dark."
    health: 60
    attack: 25
    defense: 2
    vision: 6
    xp: 5
    hunts: true
    color: magenta
    attacks: {shape: arc, damage: attack}
    when: {dies: {become: $}}    # An enemy that becomes an item drops it.
  h:
    name: Harpooner
    health: 30
    attack: 30
    defense: 0
    vision: 8
    xp: 4
    moves: still
    color: magenta
    attacks: {shape: line, range: 8, damage: attack}
  S:
    name: Shellback
    about: "Blows slide off it. Knives nick it, but harpoons and long drops are better."
    health: 90
    attack: 22
    defense: 150
    vision: 4
    xp: 5
    hunts: true
    color: yellow
  m: {name: Mothling, health: 12, attack: 16, defense: 0, vision: 12, xp: 1, hunts: true}
