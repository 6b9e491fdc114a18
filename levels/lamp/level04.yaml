# Shows: levers. All the pairs of a "change" happen at once, so each pull swaps two tiles.
# Teaches the player: levers, undo, and travel.
name: The Sluices
intro: |
  The old tide mill stands across the path, and the only way is through its basins.

  Each T turns the tide, between water (~) and mud (,). Each W winds the gates, between shut (|) and open (_).

  In a puzzle, u takes back a move and r starts again. To save your legs, t travels to a place.
ending: You are wet to the waist, but the oil is dry. There is lantern light in the cliff ahead.
undo: true
map: |
  #################
  #T..#...#.$.#..T#
  #.@.|..._...,...#
  #...#...#...#...#
  ##_###|#######|##
  #...#W..#...#..W#
  #...~...,...~...#
  #...#...#...#...#
  ##,###_###_###,##
  #...#...#...#...#
  #...|...#...|...>
  #T..#.$.#T..#...#
  #################
tiles:
  ",": {name: Mud, color: blue}
  "|": {like: bars, name: Shut gate, color: yellow}
  _: {name: Open gate, color: yellow}
  T:
    like: lever
    name: Tide wheel
    color: blue
    when:
      bumped:
        change: {"~": ",", ",": "~"}
        say: "The full basins drain, and the empty ones fill."
  W:
    like: lever
    name: Windlass
    color: yellow
    when:
      bumped:
        change: {"|": _, _: "|"}
        say: "The shut gates rise, and the open ones drop."
