# The levels are the other files here, played in the order of their numbers.
# "name:" would give the campaign another name than this folder's.
intro: Two rooms to start from.
# Or stone, fort, crypt, marsh, ash, mine, shore or hall. A level can have its own.
palette: cave

# Enemies that every level here may use are written as in a level.
enemies:
