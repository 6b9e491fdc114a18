# The built-in parts. A level's "tiles" are written in just this way, each under its character.
parts:
  door: {name: Door, color: yellow, blocks: [sight, shots]}
  water: {name: Water, color: blue, background: blue, blocks: walking}
  chasm:
    name: Chasm
    color: blue
    background: black
    blocks: walking
    when: {rammed: {damage: 100% of max_health}}
  grass: {name: Tall grass, color: green, background: green, blocks: sight}
  bars: {name: Bars, blocks: walking}
  spikes:
    name: Spikes
    color: red
    when: {trodden: {damage: 20}}
  ice:
    name: Ice
    color: cyan
    background: cyan
    when: {entered: {push: 1}}
  crate: {name: Crate, color: yellow, pushable: true}
  barrel:
    name: Barrel
    color: red
    pushable: true
    blocks: shots
    when: {hit: {shape: burst, damage: 40, become: "."}}
  lever: {name: Lever, color: cyan, blocks: walking}
  sign:
    name: Sign
    color: cyan
    blocks: walking
    when: {bumped: say}
