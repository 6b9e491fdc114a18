# Shows: attacks that are marked a turn before they land, and a hint that waits until it is needed.
# Teaches the player: step off the marks, and let them fall on somebody else.
name: The Causeway
intro: Wreckers live on what the sea brings in, and tonight they are hopeful. They mark the cells (*) that they will hit next turn. Be elsewhere.
ending: The wreckers did not put out the lamp. They only saw it go, and came running.
map: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~h~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~h~~~~~~~~~~~~######~
  ~....~~~~~~~~~~......~~~~~~~~~~~.......#..$.#~
  ~.@................w.........c.........G..H.>~
  ~....~~~~~~~~~~......~~.......w~.......#....#~
  ~~~~~~~~~~~~~~~~~~~~~~~...c...~~~~~~~~~######~
  ~~~~~~~~~~h~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
enemies:
  G:
    like: S
    moves: still
    when:
      # A hint, for whoever has not seen it yet.
      struck: {once: true, say: "Your blow slides off. A harpoon would not, and a harpoon hits everyone on its line."}
  H:
    like: h
    name: Chief
    attacks: {shape: line, range: 7, cooldown: 2, damage: attack}
    when:
      wakes: {say: '"Stand still, lamplighter! I am slow to reload."'}
      dies: {become: $}
