# Everything but the map is optional. A line that starts with # is a comment,
# except among the rows of the map.
name: The Storeroom
intro: Something has been at the cheese.

# @ the hero   # wall   . floor   ! potion   s Soldier   k Knight   Q trap
# > exit   + door   ~ water   & crate   0 barrel. The manual's recipes have keys, levers and talk.
map: |
  ###################
  #.@...#.....r.....#
  #.....#..r.....s..#
  #...........r.....#
  #..!..#...........#
  ###################

# Enemies of your own, each under its tile. "like" starts from another's figures.
enemies:
  r: {like: s, name: Rat, health: 20, attack: 5, xp: 15}
