# The second abilities, and the items of one use.
items:
  Shove: {cooldown: 4, use: {shape: line, range: 1, push: 3}}
  Transpose: {cooldown: 5, use: {shape: line, range: 5, pick: nearest, do: [swap, stun, {root: 3}]}}
  Vault: {cooldown: 4, use: {shape: line, range: 3, do: [{damage: 15}, leap]}}
  Harpoon: {cooldown: 4, use: {shape: line, range: 5, pick: nearest, do: [{damage: 10}, {pull: 4}, stun]}}

  Firebomb: {use: {shape: lob, range: 5, do: [{damage: 20}, {ignite: 3}, kindle]}}
  Javelin: {use: {shape: line, range: 9, damage: 60}}
  Net: {use: {shape: lob, range: 5, do: [{root: 5}, stun]}}
  Flash Powder: {use: {shape: around, range: 6, do: [{damage: 10}, stun]}}
  War Horn: {use: {shape: arc, range: 3, damage: 10, push: 4}}
  Blink Stone: {use: [{shape: line, range: 6, do: leap}, {do: ward}]}
  Ice Flask: {use: {shape: arc, do: [{damage: 25}, stun, {summon: {"=": 3}}]}}
  Ward Charm: {use: {ward: 4}}
  Caltrops: {use: {shape: arc, range: 2, summon: {"^": 8}}}
  Powder Keg: {use: {shape: line, range: 3, summon: "0"}}
  Tonic: {use: [restock, {hasten: 9}, {heal: 25}]}
  Thunderstone: {use: {shape: around, range: 6, pick: nearest, hits: 3, damage: 30}}

  Potion: {use: {heal: 60}}
  Soul: {about: "The stairs take their toll in these. What is left goes down with you, or buys from a stall."}
  Prize: {hidden: true}
