# Shows: narration on the floor. A tile that "looks_like" the floor is unseen until it is entered.
# Teaches the player: blows, the ability, fighting in a narrow place, and potions.
name: The Strand
intro: A crab has the only gap in the rocks. Step into it until it gives way.
ending: Something has driven the crabs up the beach. It may be the same thing that put out the lamp.
map: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~..c...~~~~~~~~~~~~~~~~
  ~~....##~~~~~~~~~##......c.~~~~~~~~.c..~~~
  #.....###....#####..c.......##~~~.....$.~~
  #.@....c..1......2......c....3..!....C..>~
  #.....###..$.#####...c......####......c.##
  ###################.....$..######..c...###
  ##########################################
tiles:
  "1":
    looks_like: "."
    when:
      entered:
        say: "Nothing moves until you do, so there is never a hurry. Press x to look at anything, and see your odds."
        become: "."
  "2":
    like: "1"
    when:
      entered:
        say: "Five of them. In this gap they can only come one at a time. Or let them crowd round: e throws knives at all beside you."
        become: "."
  "3":
    like: "1"
    when:
      entered:
        say: "The ! is a potion, which p drinks. Knives come back only as you attack, and each level starts you rested."
        become: "."
enemies:
  C:
    like: c
    name: Grandmother Crab
    health: 70
    attack: 18
    vision: 4
    xp: 6
    color: yellow
