name: The Ogre
palette: cave
intro: An ogre marks a line, and strikes it a turn later. Step off it. The rats will not.
map: |
  ###############################
  #.....#.........###...........#
  #.@...#.........###...r...r...#
  #...........r.O.....#......O..#
  #.....#.............#.r.......#
  #.....#.........###.......r...#
  ###############################
enemies:
  O: {like: O, name: Young Ogre, health: 75, attack: 30}
