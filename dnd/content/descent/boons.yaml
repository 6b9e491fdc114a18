# The Descent's boons. Each class has one that repeats, so that an offer never runs out of its own.
boons:
  drill: {name: Drill, class: Warrior, repeats: true, about: "+20 max health, so the Shield deals 2 more.", gain: {max_health: 20}}
  whirlwind: {name: Whirlwind, class: Warrior, about: The Shield hits every enemy in range., ability: whirling shield}
  bash:
    name: Shield Bash
    class: Warrior
    about: The Shield knocks back 2 cells, and spoils aim.
    when: {ability_hits: {shape: target, push: 2}}
  ram:
    name: Battering Ram
    class: Warrior
    about: Shove also deals 15.
    when: {second_hits: {shape: target, damage: 15}}
  brace:
    name: Brace
    class: Warrior
    requires: ram
    about: On the turn that you Shove, nothing can hurt you.
    when: {second_used: ward}
  zeal:
    name: Zeal
    class: Warrior
    about: Each slam recharges the Shield like 2 attacks.
    when: {slams: {recharge: 2}}

  study: {name: Study, class: Mage, repeats: true, about: "Blizzard strikes once more.", gain: {hits: 1}}
  freeze:
    name: Deep Freeze
    class: Mage
    about: Blizzard roots whoever it strikes for 3 turns.
    when: {ability_hits: {shape: target, root: 3}}
  shatter:
    name: Shatter
    class: Mage
    requires: freeze
    about: Blows and Blizzard deal 10 more to the rooted.
    changes: &pinned
      - {of: blows, add: 10, if_target: rooted}
      - {of: ability_damage, add: 10, if_target: rooted}
  siphon: {name: Soul Siphon, class: Mage, about: Each kill of yours gives back 10 mana., when: {kills: {regain: 10}}}
  staff: {name: Frost Staff, class: Mage, about: Your blows add your spell power., changes: {of: blows, add: spell_power}}
  rift:
    name: Rift
    class: Mage
    about: Transpose deals 20 to every enemy beside where you land.
    when: {second_used: &landing {shape: around, range: 2, damage: 20}}

  stamina: {name: Stamina, class: Rogue, repeats: true, about: "+40 max energy, and +10 max health.", gain: {pool: 40, max_health: 10}}
  long: {name: Long Knives, class: Rogue, about: Fan of Knives reaches one cell further., gain: {range: 1}}
  bloodlust: {name: Bloodlust, class: Rogue, about: Each kill of yours gives back 10 energy., when: {kills: {regain: 10}}}
  ambush:
    name: Ambush
    class: Rogue
    about: Vault stuns whoever you pass over. Bosses shrug it off.
    when: {second_hits: {shape: target, do: stun}}
  flourish:
    name: Flourish
    class: Rogue
    requires: ambush
    about: Vault deals 20 to every enemy beside where you land.
    when: {second_used: *landing}
  oil:
    name: Oiled Knives
    class: Rogue
    about: Your knives set enemies burning, 10 a turn for 2 turns.
    when: {ability_hits: &lit {shape: target, ignite: 2}}

  quiver: {name: Deep Quiver, class: Hunter, repeats: true, about: "2 more arrows on each floor.", gain: {pool: 2, resource: 2}}
  twin: {name: Twin Shot, class: Hunter, about: Each arrow hits the two nearest enemies., gain: {hits: 1}}
  draw:
    name: Heavy Draw
    class: Hunter
    about: Arrows knock back 1 cell, and spoil aim.
    when: {ability_hits: {shape: target, push: 1}}
  pitch:
    name: Pitch Arrows
    class: Hunter
    about: Arrows set enemies burning, 10 a turn for 2 turns.
    when: {ability_hits: *lit}
  winch: {name: Winch, class: Hunter, about: Each enemy that you harpoon gives back an arrow., when: {second_hits: {regain: 1}}}
  barbs:
    name: Barbs
    class: Hunter
    requires: winch
    about: The Harpoon deals 25 more.
    when: {second_hits: {shape: target, damage: 25}}

  whetstone: {name: Whetstone, about: "+5 attack.", gain: {attack: 5}}
  cleave:
    name: Cleave
    about: Your blows deal 10 to every other enemy beside you, diagonals too.
    when: {strikes: {shape: around, range: 2, pick: others, damage: 10}}
  butcher:
    name: Butcher
    requires: [whetstone, cleave]
    about: Each kill of yours deals 15 to every enemy within 2 cells.
    when: {kills: {shape: around, range: 3, damage: 15}}
  opening:
    name: Opportunist
    about: Your blows deal 10 more to an enemy that is asleep, or has marked an attack.
    changes: {of: blows, add: 10, if_off_guard: true}
  execution:
    name: Executioner
    requires: opening
    about: Your blows and ability deal half as much again to those enemies.
    changes:
      - {of: blows, percent: 150, if_off_guard: true}
      - {of: ability_damage, percent: 150, if_off_guard: true}
  dancer: {name: Dancer, about: Stepping off a mark recharges your ability like an attack., when: {dodges: {recharge: 1}}}
  riposte:
    name: Riposte
    about: Stepping off a mark deals 10 to the nearest enemy within 2 cells.
    when: {dodges: {shape: around, range: 3, pick: nearest, damage: 10}}
  storm:
    name: Blade Dance
    requires: [dancer, riposte]
    about: Stepping off a mark deals 10 to every enemy within 3 cells.
    when: {dodges: {shape: around, range: 4, damage: 10}}
  thirst: {name: Red Thirst, about: Each kill of yours heals you by 2., when: {kills: {heal: 2}}}
  feast: {name: Red Feast, requires: thirst, about: Each kill of yours heals you by 2 more., when: {kills: {heal: 2}}}
  ember:
    name: Ember Blade
    about: Your blows set enemies burning, for 10 after their next turn.
    when: {strikes: {shape: target, ignite: 1}}
  wildfire:
    name: Wildfire
    requires: ember
    about: Each kill of yours sets every enemy within 2 cells burning, 10 a turn for 2 turns.
    when: {kills: {shape: around, range: 3, ignite: 2}}
  soles:
    name: Iron Soles
    about: Fire, kegs, snares and even chasms do a third of their damage to you.
    changes: {of: ground_damage_taken, percent: 33}
  shockwave:
    name: Shockwave
    about: Each kill of yours knocks back the enemies beside you by 2 cells.
    when: {kills: {shape: around, range: 2, push: 2}}
  wrecker:
    name: Wrecker
    requires: shockwave
    about: Slams deal 15 more, and stun.
    when: {slams: {shape: target, damage: 15, do: stun}}
  practice: {name: Practice, about: Your second ability is ready a turn sooner., changes: {of: cooldown, percent: 80}}
  momentum:
    name: Momentum
    requires: practice
    about: Each kill of yours readies your second ability.
    when: {kills: {hasten: 9}}
  hide: {name: Thick Hide, about: Marked attacks do a third less to you., changes: {of: marked_damage_taken, percent: 67}}
  spikes: {name: Spiked Armour, about: Whoever deals you an unmarked blow loses 10., when: {struck: {shape: target, damage: 10}}}
  giant: {name: "Giant's Blood", about: "+30 max health.", gain: {max_health: 30}}
  alchemist:
    name: Alchemist
    about: Gain a potion. Potions also ward you from all damage for 2 turns.
    give: Potion
    when: {drinks: {ward: 2}}
