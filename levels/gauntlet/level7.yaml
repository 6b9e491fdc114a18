name: Second Wind
palette: crypt
intro: Breaking the idol is worth a hero level, which heals and recharges you. Do not waste it on a scratch. A boar cannot stop for a wall, or a chasm (:).
map: |
  #################################
  #####.....#.......#....G....a...#
  #...#.....#...h...#::...........#
  #.I...........h.O........O..G...#
  #...#.....#...h...#.............#
  #####..@..#.......#....G....a...#
  #######.###########.............#
  #######......G.a.........b.....:#
  #################################
enemies:
  I: {name: Idol, health: 1, attack: 0, defense: 0, vision: 0, xp: 50, hunts: true, color: cyan}
