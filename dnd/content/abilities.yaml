# What the heroes' abilities and items do. Effects fall on the hero, unless a shape is given.
# An amount is a number, a figure such as "attack", "10 x defense" or "10% of max_health".
abilities:
  shield:
    name: Avenger's Shield
    use:
      - {heal: 10 x defense}
      - {shape: around, range: range, pick: random, hits: hits, damage: 10% of max_health}
  whirling shield:
    name: Avenger's Shield
    use:
      - {heal: 10 x defense}
      - {shape: around, range: range, damage: 10% of max_health}
  blizzard:
    name: Blizzard
    use: {shape: around, range: range, pick: random, hits: hits, damage: spell_power}
  knives:
    name: Fan of Knives
    use: {shape: around, range: range, damage: attack}
  shoot:
    name: Shoot
    use: {shape: around, range: range, inclusive: true, pick: nearest, hits: hits, damage: attack}

items:
  Potion:
    use: {heal: 50% of max_health}
