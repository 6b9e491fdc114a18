name: The Warden
palette: ash
intro: His lance reaches four cells, and he throws fire when he has watched you long enough. Use all that you know.
map: |
  ###################################
  #.....#.......a.............a.....#
  #.....#..##.......##.0..##..G.....#
  #.@......##...G...##....##........#
  #.....#.........O.........O...W...#
  #........##.......##....##........#
  #.!...#..##.......##..0.##..G.....#
  #.....#.......a.............g.....#
  ###################################
enemies:
  G: {like: G, name: Elite Guard, health: 140, attack: 20}
  O: {like: O, name: Elder Ogre, health: 140, attack: 45}
  W:
    name: Warden
    kind: boss
    health: 450
    attack: 55
    defense: 6
    vision: 7
    charges: 15
    xp: 10
    hunts: true
    reach: 4
