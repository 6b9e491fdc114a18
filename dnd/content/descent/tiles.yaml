# The Descent's ground and things, written as a level's tiles are.
tiles:
  "+": door
  "~": water
  ":": {like: chasm, color: magenta}
  '"': {like: grass, when: {kindled: {become: "%"}}}
  "%":
    name: Fire
    color: red
    background: orange
    about: It burns for three turns, and spreads to grass and kegs.
    every:
      - {turns: 1, do: [{damage: 10, ignite: 2}, {shape: burst, do: kindle}]}
      - {turns: 3, do: {become: "."}}
  "0":
    like: barrel
    name: Keg
    about: A shot, a blast, fire or anyone thrown against it sets it off.
    when:
      hit: &blast {shape: burst, do: [{say: "A keg goes off!"}, {damage: 40}, kindle, {become: "."}]}
      kindled: *blast
      rammed: *blast
  "^": {name: Snare, color: red, when: {trodden: {damage: 20, root: 2, become: "."}}}
  ";": {name: Web, color: white, when: {trodden: {root: 2, become: "."}, kindled: {become: "%"}}}
  "=":
    name: Ice
    color: cyan
    background: cyan
    blocks: [walking, shots]
    every: {turns: 5, do: {become: "."}}
  ",":
    name: Bones
    color: white
    when: {entered: {become: "."}}
    every: {turns: 3, do: {become: v}}
  "'": {like: ",", symbol: ",", every: {turns: 3, do: {become: z}}}
  "<": {name: Grate, color: blue, about: Shades come up through it when your time runs out.}
  "]": {like: exit, name: Stairs, symbol: ">", about: Each enemy that you find here has one soul.}

  # Prizes, and the stalls that sell the like. Each floor sets its own prices.
  "?": {name: Tome, item: Prize, color: yellow, when: {entered: offer}}
  "$": {name: Heartstone, item: Prize, color: yellow, when: {entered: {gain: {health: 20}}}}
  "{": {like: potion, name: Potion stall, symbol: "!", color: yellow}
  "}": {like: "?", name: Tome stall, symbol: "?"}
  "/": {like: "$", name: Heartstone stall, symbol: "$"}

  "1": {item: Firebomb, symbol: "("}
  "2": {item: Javelin, symbol: "("}
  "3": {item: Net, symbol: "("}
  "4": {item: Flash Powder, symbol: "("}
  "5": {item: War Horn, symbol: "("}
  "6": {item: Blink Stone, symbol: "("}
  "7": {item: Ice Flask, symbol: "("}
  "8": {item: Ward Charm, symbol: "("}
  "9": {item: Caltrops, symbol: "("}
  "(": {item: Powder Keg}
  ")": {item: Tonic, symbol: "("}
  "[": {item: Thunderstone, symbol: "("}
