name: The Colonnade
palette: stone
intro: Archers reach seven cells. Keep a pillar between you, and let them shoot their own guards. A shield covers only the front.
map: |
  ###################################
  ####.............a.............a..#
  ####..##..##..##...##..##..##.....#
  #.@..................S.......G.a..#
  ####..##..##..##...##..##..##.....#
  ####.................G.......G.a..#
  ####..##..##..##...##..##..##.....#
  ####.............a................#
  ###################################
enemies:
  S: {like: G, name: Shieldbearer, health: 60, attack: 25, defense: 0, shield: true}
