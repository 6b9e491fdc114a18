# Shows: an ambush in two waves. Unseen marker tiles change into enemies, and the doors into silk.
# Teaches the player: barrels, and thrown things.
name: The Parlour
palette: hall
intro: The keeper's tinderbox (t) is on the floor, in the very middle of the room. It is very quiet.
ending: '"The watch room is above," says the keeper. "I dropped the old oil in there when I ran. Watch your feet."'
map: |
  #########################
  ###1........2........1###
  ##.....................##
  ##.....#.0.....0.#.....##
  #@.+........t........+.K>
  ####...#.0.....0.#...####
  ####3...............3####
  ####1..f....1....!..1####
  #########################
tiles:
  # They differ only so that each can change into something else.
  "1": {symbol: "."}
  "2": {symbol: "."}
  "3": {symbol: "."}
  "%": {name: Silk, about: "Too tough to cut while anything lives to mend it.", blocks: [walking], color: white}
  t:
    item: Tinderbox
    when:
      entered:
        say: |
          The ceiling opens its wings.

          Those barrels (0) are lamp oil. Any blast sets one off, and so does a jab of the boathook from two cells away.
        change: {"+": "%", "1": m}
  K:
    like: P
    name: Keeper
    about: "An old woman, wrapped in silk to the chin."
    when:
      bumped:
        if: {has: Tinderbox, none_left: [m, s, "2"]}
        say: |
          You cut her down. "It hatched in the lamp room, and it ate the light. I don't mean the wick. It ate the light.

          It has been growing since. Whatever it is when you get there, it won't stay that."
        become: "."
        else:
          say: '"Mmf! Mmf mmf." She is looking hard at the tinderbox.'
enemies:
  s:
    name: Spitter
    health: 55
    attack: 12
    defense: 0
    vision: 12
    xp: 3
    moves: keeps away
    color: magenta
    attacks: {shape: lob, range: [2, 6], cooldown: 2, damage: 18}
when:
  all_defeated:
    once: true
    say: "A fat one drops from the rafters, and clears its throat."
    change: {"2": s, "3": m}
    else:
      say: "The silk sags, and falls away. Somebody is trying to shout, by the far door."
      change: {"%": "+"}
