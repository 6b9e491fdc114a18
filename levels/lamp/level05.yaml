# Shows: a shop, which is items that "need" coins; a service; and a secret door.
# Teaches the player: buying, and looking before buying.
name: The Night Market
palette: fort
intro: It is dark in here, and you see only what is in line of sight. The smugglers want the lamp lit as much as anyone, but not enough to lower their prices. Look (x) at a ware, or step onto it to buy.
ending: The back door of the market opens on wind, and a great deal of nothing.
undo: true
map: |
  ###############################
  #####.A.######.N.#####..$.$...#
  ###.F.F.n.####.y.#####.$..a...#
  ###.......###.....#########%###
  #..........................'..#
  #.@....................'.'....#
  #.......D.........'.'......#B##
  ####.......###...###.......#..#
  ####.~~~...###.K.###.......#.>#
  ###############################
tiles:
  F: {like: f, needs: {Coin: 3}, symbol: f}
  n: {item: Net, needs: {Coin: 2}, color: green}
  y: {like: "!", needs: {Coin: 3}, symbol: "!"}
  A:
    like: P
    name: Auntie Sal
    when:
      bumped:
        say:
          - '"Firepots, three coins. Nets, two. Firepots are very good on moths, I don''t know why I mention it."'
          - '"No refunds. Well, there is u."'
  N:
    like: P
    name: The Doctor
    when: {bumped: {say: '"Three coins. It is mostly rum."'}}
  K:
    like: P
    name: Knife Grinder
    about: "For six coins he will put an edge on your knives: +8 attack."
    when:
      bumped:
        # He names his price first, so that talking to him costs nothing.
        once: true
        say: '"Six coins for a proper edge, and +8 attack. Nudge me again if you want it."'
        else:
          if: {has: {Coin: 6}}
          take: {Coin: 6}
          say: '"There. Don''t test it with your thumb."'
          gain: {attack: 8}
          else:
            say: '"Six coins. Come back when you have them."'
  D:
    like: P
    name: Drunk
    when:
      bumped:
        say:
          - '"I saw it land on the lighthouse. Wings like mainsails. Then it laid something, and died."'
          - '"Nobody believes me about the cat, either. Follow his feet."'
  B:
    like: P
    name: Bosun
    when:
      bumped:
        say: |
          "The cliff path? There are things up there that you can't cut. So don't cut them. Tip them off.

          Take my boathook, and bring it back or don't."
        give: Boathook
        become: "."
  "'": {name: Paw prints, symbol: ";", about: "Small, wet, and going somewhere.", color: grey}
  "%":
    name: Cat flap
    like: door
    looks_like: "#"
    when: {entered: {once: true, say: "The wall is painted canvas."}}
  a:
    item: Keeper's Cat
    color: cyan
    when: {entered: {say: "A large grey cat is lying on the smugglers' savings. He climbs onto your shoulders."}}
fog: true    # Or the room behind the wall would be no secret.
