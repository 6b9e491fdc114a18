name: The Counting House
intro: Keep off the line that the Bailiff marks.
map: |
  #################
  #.....#.........#
  #.@.........s.L.#
  #.....#.........#
  #################
enemies:
  L:
    name: Bailiff
    kind: boss      # monster, boss or trap
    health: 150
    attack: 25
    defense: 3
    xp: 100
    vision: 6       # it notices a hero who is closer than this
    charges: 6      # turns of watching before it fires
    reach: 2        # it marks a line this long, and strikes it a turn later
    hunts: true     # it finds its way round walls
    color: magenta
