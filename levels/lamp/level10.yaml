# Shows: a boss of three phases, each an enemy that "becomes" the next as it dies; and an ending
# that depends on what the hero carries. With a "finish", the level needs no exit.
name: The Lamp Room
palette: crypt
intro: It is as long as a boat, and it glows from inside. Look (x) at it before you go closer. The lamp (L) is behind it.
map: |
  ######################~~~~~~~~~~~~~~~
  ####.......L2222222222333333333333333
  ##..................##~~~~~~~~~~~~~~~
  #.....#..1...1.#.....#~~~~~~~~~~~~~~~
  #..........G.........#~~~~~~~~~~~~~~~
  #...0............0...#~~~~~~~~~~~~~~~
  #.....#..1...1.#.....#~~~~~~~~~~~~~~~
  ##..................##~~~~~~~~~~~~~~~
  ####@..f..........####~~~~~~~~~~~~~~~
  ######################~~~~~~~~~~~~~~~
tiles:
  "1": {symbol: "."}
  # The beam's way, through the window and over the sea.
  "2": {like: bars, name: Window, symbol: "-"}
  "3": {like: water, symbol: "~"}
  "=": {name: Light, blocks: [walking], color: yellow}
  L:
    name: The Lamp
    about: "Brass, glass and a dry wick."
    blocks: [walking]
    color: yellow
    when:
      bumped:
        if: {none_left: [G, C, M], has: [Lamp Oil, Tinderbox]}
        take: Lamp Oil
        say: "You pour the oil and strike the flint. The wick takes, the lens begins to turn, and a white beam sweeps out over the sea."
        change: {"2": "=", "3": "="}
        do: finish
        else:
          say: "There is no lighting it with that thing alive."
enemies:
  G:
    name: Grub
    kind: boss    # With attacks of its own, a boss needs no charges.
    health: 190
    attack: 20
    defense: 2
    vision: 4
    xp: 0
    hunts: true
    about: "It has eaten a lighthouse's worth of light, and it is still hungry."
    # It marks the first of these that could hit.
    attacks:
      - {shape: arc, cooldown: 1, damage: 25}
      - {shape: line, range: [2, 7], cooldown: 3, do: [{damage: 20}, {push: 1}, dash]}
    when:
      dies:
        say: |
          It rears, spins, and is wrapped in silk as hard as horn.

          The floor shakes, and barrels of oil drop from the gallery. They would crack it, if they went off beside it.
        change: {"1": "0"}
        become: C
  C:
    like: G
    name: Cocoon
    health: 200
    defense: 120
    vision: 30
    moves: still
    about: "Blows do next to nothing, and knives are slow. Push a barrel up to it, stand clear, and set it off."
    attacks:
      - {if: {none_left: m}, cooldown: 7, summon: {m: 2}}
      - {shape: burst, cooldown: 1, damage: 25}
      - {shape: lob, range: [2, 9], size: 0, cooldown: 5, damage: 20, summon: "0"}
    when:
      dies:
        say: |
          The silk splits.

          What climbs out is white, and wider than the room should allow.
        change: {m: "."}
        become: M
  M:
    like: G
    name: Moth
    health: 170
    defense: 0
    vision: 30
    xp: 50
    moves: keeps away
    about: "It is all wing. Corner it, or net it."
    attacks:
      - {shape: arc, cooldown: 1, damage: 30, push: 3}
      - {shape: line, range: [2, 8], cooldown: 2, damage: 20, ignite: 2}
      - {shape: lob, range: [2, 7], cooldown: 2, damage: 35}
    when:
      dies:
        - say: |
            It comes apart like a dandelion, and all the light that it ate drifts up into the rafters.

            Now the lamp.
        - if: {has: Keeper's Cat}
          say: "Admiral climbs down, eats a piece of it, and settles on the warm brass as though he had never left."
