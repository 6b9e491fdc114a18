# What each hero starts the Descent with, written as a boon is. They even the heroes out:
# without them the Warriors, who heal, could hardly lose, nor the Rogues win.
kits:
  warrior:    {name: Training, gain: {max_health: 50, cost: 2, pool: 2}}
  guardian:   {name: Training, gain: {max_health: 20, cost: 2, pool: 2}}
  mage:       {name: Training, gain: {max_health: 40}}
  battlemage: {name: Training, gain: {cost: 10}}
  rogue:      {name: Training, gain: {max_health: 180}}
  mercenary:  {name: Training, gain: {max_health: 170, cost: -25}}
  hunter:     {name: Training, gain: {max_health: 80}, when: {dodges: {recharge: 10}}}
