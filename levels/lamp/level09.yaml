# Shows: sliding. The built-in "ice" pushes whoever enters it one cell on, and so on.
# Teaches the player: nothing new. A crate is something to stop against.
name: The Watch Room
palette: stone
intro: The floor is a skin of spilt oil (-), and you will slide until something stops you. The crate slides no further than it is pushed.
ending: One more stair. It is warm, and it is moving slightly, in time with something's breath.
undo: true
map: |
  #################>##
  ##########----#-#--#
  #@.---####--------##
  ###-#--###---------#
  ###----###---#&----#
  ####-----.------#--#
  ##########---#-----#
  ##########-------#-#
  ####################
tiles:
  "-": {like: ice, name: Spilt oil, color: yellow, background: brown}
  "&": {like: crate, over: "-", color: cyan}
