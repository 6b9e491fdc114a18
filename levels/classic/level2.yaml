name: The Granary
palette: fort
intro: The rats have grown fat here, and one has been crowned.
map: |
  #####################################
  #.....#.......r.......#.............#
  #..@..#..##..##..##...#...r.....r...#
  #.....#..##..##..##.........###.....#
  #.......r......r......#...k.#R..r...#
  #.....#..##..##..##...#.....###.....#
  ###.###..##..##..##...#...r.....r...#
  #.....#.....s....r....#.............#
  #..s..########.##############.#######
  #..........k........^.....s.......k.#
  #####################################
enemies:
  R: {like: r, name: Rat King, health: 300, attack: 22, defense: 6, xp: 150, color: magenta}
  ^: {name: Rat Trap, kind: trap, health: 40, attack: 20, defense: 2, xp: 60, visible: 4, hidden: 2}
