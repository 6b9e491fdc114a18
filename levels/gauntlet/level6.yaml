name: The Family Feast
palette: hall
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
  # Awake, so that they come to the feast: a Mage could not wear down one that was left over.
  M:
    like: O
    name: Ogress
    health: 80
    awake: true
    reach: 0
    attacks: {verb: sweeps, shape: arc, cooldown: 2, damage: 40}
