# Shows: attacks that are marked a turn before they land, and a gate that opens on a death.
# Teaches the player: step off the marks, and let them fall on somebody else.
name: The Causeway
intro: Wreckers live on what the sea brings in, and tonight they are hopeful. They mark the cells (*) that they will hit next turn. Be elsewhere.
ending: The wreckers did not put out the lamp. They only saw it go, and came running.
map: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~h~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~h~~~~~~~~~~~~######~
  ~....~~~~~~~~~~......~~~~~~~~~~~.......#..$.#~
  ~.@................w.........c.1.......G..H.>~
  ~....~~~~~~~~~~......~~.......w~.......#....#~
  ~~~~~~~~~~~~~~~~~~~~~~~...c...~~~~~~~~~######~
  ~~~~~~~~~~h~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
tiles:
  "1":
    symbol: "."
    when:
      entered:
        say: "Nothing that you carry would dent that shell. But a harpoon hits everyone on its line, and he is aiming straight through it. He is slow to reload."
        become: "."
enemies:
  G: {like: S, moves: still}
  H:
    like: h
    name: Chief
    attacks: {shape: line, range: 7, cooldown: 2, damage: attack}
    when:
      wakes: {say: '"Stand still, lamplighter!"'}
      dies: {become: $}
