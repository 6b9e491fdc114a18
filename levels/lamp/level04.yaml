# Shows: levers. All the pairs of a "change" happen at once, so each pull swaps two tiles.
# And one-way cells, which are what make it a puzzle: a wrong turn cannot be walked back.
# Teaches the player: levers, and undo.
name: The Sluices
palette: marsh
intro: |
  The old tide mill stands across the path, and the only way is through its basins.

  Each T turns the tide, and each W winds the gates. Mind the weirs, which go one way: x looks at anything.

  In a puzzle, u takes back a move and r starts again.
ending: You are wet to the waist, but the oil is dry. There is lantern light in the cliff ahead.
undo: true
map: |
  #################
  #T..#...#...#...#
  #.@.)...|...)...#
  #...#...#...#...#
  ##~###^###'###~##
  #T..#W..#...#...#
  #...,...,...|...#
  #...#...#...#...#
  ##|###'###^###'##
  #W..#...#...#...#
  #...'...'...~.$.>
  #...#...#...#...#
  #################
tiles:
  ",": {name: Mud, color: yellow, background: brown}
  "|": {like: bars, name: Shut gate, color: magenta}
  "'": {name: Open gate, symbol: "/", color: magenta}
  ")": {name: Weir, one_way: right, color: cyan}
  ^: {like: ")", one_way: up}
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
    color: magenta
    when:
      bumped:
        change: {"|": "'", "'": "|"}
        say: "The shut gates rise, and the open ones drop."
