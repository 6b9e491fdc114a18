# The heroes, with their own abilities and the Descent's figures. Nobody gains levels here.
heroes:
  warrior:    {class: Warrior, max_health: 170, attack: 20, defense: 1, resource: 5,   pool: 5,   cost: 5,  range: 3}
  mage:       {class: Mage,    max_health: 130, attack: 15, defense: 0, resource: 120, pool: 120, cost: 30, range: 5, spell_power: 10, hits: 4}
  rogue:      {class: Rogue,   max_health: 100, attack: 25, defense: 0, resource: 80,  pool: 80,  cost: 40, range: 2}
  guardian:   {class: Warrior, max_health: 200, attack: 15, defense: 2, resource: 9,   pool: 9,   cost: 9,  range: 3}
  battlemage: {class: Mage,    max_health: 140, attack: 20, defense: 0, resource: 80,  pool: 80,  cost: 40, range: 4, spell_power: 15, hits: 3}
  mercenary:  {class: Rogue,   max_health: 120, attack: 25, defense: 0, resource: 100, pool: 100, cost: 50, range: 2}
  hunter:     {class: Hunter,  max_health: 110, attack: 20, defense: 0, resource: 4,   pool: 4,   cost: 1,  range: 5}

classes:
  Warrior: {ability: shield,   resource: cooldown, regain: 1,  growth: {}}
  Mage:    {ability: blizzard, resource: mana,     regain: 10, growth: {}}
  Rogue:   {ability: knives,   resource: energy,   regain: 10, growth: {}}
  Hunter:  {ability: shoot,    resource: arrows,   regain: 1,  growth: {}, every: 3}

# What each class starts with, written as a boon is.
kits:
  Warrior: {name: Impact, give: Shove,     when: &impact {slams: {shape: target, damage: 20}}}
  Mage:    {name: Impact, give: Transpose, when: *impact}
  Rogue:   {name: Impact, give: Vault,     when: *impact}
  Hunter:  {name: Impact, give: Harpoon,   when: *impact}
