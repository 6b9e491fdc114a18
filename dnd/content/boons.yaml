# The boons. One can "gain" figures, "give" items, swap the "ability", react "when" something
# happens, and make standing "changes". Their order is part of what a seed means.
boons:
  bash:
    name: Shield Bash
    class: Warrior
    about: The Shield knocks back 2 cells, and spoils aim. Traps stand firm.
    when: {ability_hits: {shape: target, push: 2}}
  whirlwind:
    name: Whirlwind
    class: Warrior
    about: The Shield hits every enemy in range.
    ability: whirling shield
  spikes:
    name: Spiked Armour
    class: Warrior
    about: Whoever rolls a blow at you loses 6. Lines and shots do not count.
    when: {struck: {shape: target, damage: 6}}

  freeze:
    name: Deep Freeze
    class: Mage
    about: Blizzard stuns for a turn, but not bosses or traps. It costs 10 more.
    gain: {cost: 10}
    when: {ability_hits: {shape: target, do: stun}}
  siphon:
    name: Soul Siphon
    class: Mage
    about: Each kill of yours gives back 10 mana.
    when: {kills: {regain: 10}}
  staff:
    name: Frost Staff
    class: Mage
    about: Your ordinary blows add your spell power.
    changes: {of: blows, add: spell_power}

  long:
    name: Long Knives
    class: Rogue
    about: Fan of Knives reaches one cell further.
    gain: {range: 1}
  bloodlust:
    name: Bloodlust
    class: Rogue
    about: Each kill of yours gives back 15 energy.
    when: {kills: {regain: 15}}
  poison:
    name: Numbing Venom
    class: Rogue
    about: Your knives stun for a turn, but not bosses or traps.
    when: {ability_hits: {shape: target, do: stun}}

  twin:
    name: Twin Shot
    class: Hunter
    about: Each arrow hits the two nearest enemies.
    gain: {hits: 1}
  scavenger:
    name: Scavenger
    class: Hunter
    about: Each kill of yours gives back an arrow.
    when: {kills: {regain: 1}}
  draw:
    name: Heavy Draw
    class: Hunter
    about: Arrows knock back 1 cell, and spoil aim. Traps stand firm.
    when: {ability_hits: {shape: target, push: 1}}

  cleave:
    name: Cleave
    about: Your blows also hit every other enemy beside you, diagonals too.
    when: {strikes: {shape: around, range: 2, pick: others, damage: damage}}
  opening:
    name: Opportunist
    about: Double damage to an enemy that is asleep, or has marked a line.
    changes:
      - {of: blows, percent: 200, if_off_guard: true}
      - {of: ability_damage, percent: 200, if_off_guard: true}
  dancer:
    name: Dancer
    about: Stepping off a marked line recharges your ability like 3 attacks.
    when: {dodges: {recharge: 3}}
  vampire:
    name: Red Thirst
    about: Each kill of yours heals you by 4% of your max health.
    when: {kills: {heal: 4% of max_health}}
  alchemist:
    name: Alchemist
    about: Gain a potion. Potions also recharge your ability in full.
    give: {Potion: 1}
    when: {drinks: restock}
  quiet:
    name: Soft Boots
    about: Enemies notice you at half the distance. Lines reach as far as ever.
    changes: {of: enemy_vision, percent: 50, rounds_up: true}
  hide:
    name: Thick Hide
    about: Marked lines do half damage to you.
    changes: {of: marked_damage_taken, percent: 50}
  giant:
    name: Giant's Blood
    about: +50 max health.
    gain: {max_health: 50}
