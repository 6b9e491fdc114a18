name: The Dispensary
palette: marsh
intro: Potions (!) go with you from level to level, but only those picked up before the last blow. A blast or a shot sets off a barrel (0).
map: |
  ###############################
  #!..a.#.................#.g..!#
  #.....#...h.0.....0.h...#.....#
  ###+###.................###+###
  #.r.........#.....#.........r.#
  #....###....#..O..#....###....#
  #....###....#######....###....#
  #.h.........................h.#
  ##############.@.##############
  ###############################
