# Shows: a charge, which is a line that pushes and dashes; and chasms, which take anyone.
# Teaches the player: aiming, and that where you stand matters.
name: The Cliff Path
palette: stone
intro: Press f for the boathook, and then a direction. You see what it would do before you do it. Whoever is pushed into the drop (░) is gone, you included.
ending: The lighthouse door is webbed shut with something white. There is a coal hatch.
map: |
  ##########::::::::::::::::::::::::::::::::::
  #....#####::::::::::::::::::......::::::h:::
  #.@..#####:::::.......:::::...R....:::::::##
  #......Z:::::::...#...::::......#...::...:##
  #######.#::::.......R..1.....S.......1..S..>
  #######...............::::...#......::..w.##
  #######:::::::::.....::::::........:::...###
  ::::::::::::::::::::::::::::::::::::::::::::
tiles:
  ":": {like: chasm, symbol: "░", color: grey}
  "1": {name: Rope bridge, symbol: "=", color: yellow}
enemies:
  Z: {like: S, moves: still}
  R:
    name: Ram
    about: "It cannot stop once it has started."
    health: 70
    attack: 16
    defense: 4
    vision: 6
    xp: 5
    hunts: true
    color: magenta
    attacks: {shape: line, range: 6, cooldown: 2, do: [{damage: 20}, {push: 1}, dash]}
