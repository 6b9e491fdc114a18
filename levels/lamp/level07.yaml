# Shows: crates and plates. "covered" fires when every plate of a kind has a crate on it.
# Teaches the player: pushing.
name: The Cellar
palette: cave
intro: The keeper's lift runs on counterweights. Push a crate (&) onto every plate. Crates cannot be pulled, but u takes back a move.
ending: The lift groans upward. From above comes a sound like a great many pages turning.
undo: true
map: |
  ####################
  #....o#####...######
  #.@.....#...._&..###
  #..&..###.#.#_#&.|.>
  #.....=...#.&_...###
  #############..#####
  ####################
tiles:
  # The first room has a plate of its own kind, so that it counts apart.
  o:
    name: Plate
    symbol: _
    color: cyan
    when:
      covered: {change: {"=": "."}, say: "The plate sinks, and the grating lifts."}
  _:
    name: Plate
    color: cyan
    when:
      covered: {change: {"|": "'"}, say: "All three sink. The lift gate rattles open."}
      uncovered: {change: {"'": "|"}, say: "The lift gate drops."}
  "=": {like: bars, name: Grating}
  "|": {like: bars, name: Lift gate}
  "'": {name: Open gate, symbol: "/"}
