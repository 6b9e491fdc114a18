# Shows: people who talk, a key and its door, and a guard who wants to see an item.
# Teaches the player: step into things.
name: The Quay
intro: |
  You are a hired blade, wintering somewhere cheap, and somebody is hammering on your door. It is past midnight, and the window, which should flash white every ten seconds, is black.

  You are the @. The arrows move you, and to deal with anything, you step into it: a door, a person, a crab.
ending: The pier ends in wet sand. Across the bay, the lighthouse is a hole in the stars.
undo: true
map: |
  #######################~~~~~~~~~~~~
  #.....#.......#...#...#~~~~~~~~~~~~
  #.@...+...H...#.o.#.$.#~~~~~~~~~~~~
  #.....#.......#...#...#~~~~~~~~~~~~
  #######.......##=###+##~~~~~~~~~~~~
  #"""".................#~~~~~~~~~~~~
  #""p".................T.........>~~
  #""""......~~~~~~.....#~~~~~~~~~~~~
  ###########~~~~~~######~~~~~~~~~~~~
tiles:
  H:
    like: P
    name: Harbourmistress
    when:
      bumped:
        # "once" is spent the first time, and "else" runs after that.
        once: true
        say: |
          "The lamp on Gannet Rock is out, and fourteen boats are due on the night tide. Everyone who can row is in them. That leaves you.

          Here is the key to the store. Take the oil, go out along the pier, and light that lamp."
        give: Store Key
        else:
          # A list says the next line each time, and then keeps to the last.
          say:
            - '"The store is the left of the two doors. Then east, along the pier."'
            - '"Fourteen boats."'
  p:
    like: P
    name: Pip
    when:
      bumped:
        say:
          - '"I am not out of bed. I am looking for Admiral. He is the lighthouse cat."'
          - '"He steals fish at the smugglers'' market. He walks right through the wall, I have seen him."'
          - '"If you find him, take him home. He likes the lamp."'
  T:
    like: P
    name: Old Tolly
    when:
      bumped:
        if: {has: Lamp Oil}
        say: '"That is the stuff. Mind the crabs." He shuffles off home.'
        become: "."
        else:
          say: '"No sense going out there with no oil. See the Harbourmistress."'
  "=": {like: door, name: Store door, needs: Store Key}
  o: {item: Lamp Oil}
