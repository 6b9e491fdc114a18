name: The Family Feast
intro: Too many ogres to fight. Stand so that their clubs land on each other. Their mothers (M) sweep, so step back, and not aside.
map: |
  #########################
  ######......O......######
  ###..O.............O..###
  #.......................#
  #.M......#.....#......M.#
  #...........@...........#
  #........#.....#........#
  ###..O................###
  ######......!......######
  #########################
enemies:
  M: {like: O, name: Ogress, reach: 0, attacks: {verb: sweeps, shape: arc, damage: 40}}
