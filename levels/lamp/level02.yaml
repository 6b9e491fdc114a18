# Shows: narration on the floor. Each digit is drawn as floor, speaks, and then is floor.
# Teaches the player: blows, the ability, fighting in a narrow place, and potions.
name: The Strand
intro: |
  A crab has the only gap in the rocks. Step into it until it gives way. The blow that kills also takes you into its place.

  There is no undo in a fight, but a death only starts the level again.
ending: Something has driven the crabs up the beach. It may be the same thing that put out the lamp.
map: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~..c..~~~~~~~~~~~~
  ~~....##~~~~~~~~~###.....c.~~~~~~~~~~~
  #.....###....#######.c......##~~.$.~~~
  #.@....c..1..2..........c....3.!..C.>~
  #.....###..$.#######..c.....####...###
  ####################....$..###########
  ######################################
tiles:
  "1":
    symbol: "."
    when:
      entered:
        say: |
          Nothing moves until you do, so there is never a hurry.

          Press x to look at anything, and see your odds.
        become: "."
  "2":
    like: "1"
    when:
      entered:
        say: |
          Five more ahead. In the gap they can only come one at a time.

          Or let them crowd round you, and press e. Your knives hit all beside you, and never miss.
        become: "."
  "3":
    like: "1"
    when:
      entered:
        say: |
          The ! is a potion, which p drinks. Keep it if you can: each level starts you rested.

          Your knives come back only as you attack.
        become: "."
enemies:
  C: {like: c, name: Old Crab, health: 50, attack: 18, vision: 3, xp: 8, color: yellow}
