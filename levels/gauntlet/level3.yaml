name: Crossfire
intro: Guards shrug off swords, but not bolts. Lead them past the ballistas, one step behind you. The ballistas can stay.
map: |
  ###############################
  #.....#####################...#
  #.G.G.........................#
  #.G.G.....@...................#
  #.....######B###B###B###B##...#
  ###############################
enemies:
  G: {like: G, vision: 10, when: {dies: {if: {none_left: G}, do: finish}}}
  B: {name: Ballista, health: 1, attack: 60, defense: 0, vision: 0, xp: 0, hunts: true, reach: 4, color: magenta}
