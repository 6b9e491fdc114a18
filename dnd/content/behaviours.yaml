# What an enemy's "kind", "reach", "hunts" and "moves" are short for. It has each of these that
# applies to it. On its turn it makes the first attack that it can, and otherwise moves.
behaviours:
  trap:
    moves: still
    attacks: {shape: around, range: 2, do: blow}
  boss:
    attacks:
      shape: around
      range: vision
      windup: charges
      damage: {amount: attack, defended: true}
  reach:
    attacks: {shape: line, range: reach, windup: marks, damage: attack}
  hunts:
    moves: hunts
  chases:
    moves: chases
  hits back:
    attacks: {shape: around, range: 1, inclusive: true, do: blow}
  still:
    moves: still
  keeps away:
    moves: keeps away
