"""Made by `python -m dnd.content`. Edit the YAML there, and not this."""

# ruff: noqa: E501, I001
# fmt: off

from dnd.rules.content import Ability, Behaviour, Boon, Content, EnemyKind, HeroClass, HeroKind, Item, Role
from dnd.rules.parts import Amount, Become, Blow, Damage, Deed, Figure, Heal, Measure, Modifier, Movement, Pick, Push, Recharge, Regain, Restock, Say, Shape, Stun, Trigger, Windup
from dnd.rules.tiles import Passage, TileKind

BESTIARY = {
    's': EnemyKind(tile='s', name='Soldier', role=Role.MONSTER, health=80, attack=8, defense=3, xp=25, vision=3),
    'k': EnemyKind(tile='k', name='Knight', role=Role.MONSTER, health=200, attack=14, defense=8, xp=50, vision=4),
    'q': EnemyKind(tile='q', name='Royal Guard', role=Role.MONSTER, health=400, attack=20, defense=15, xp=100, vision=5),
    'z': EnemyKind(tile='z', name='Zombie', role=Role.MONSTER, health=600, attack=30, defense=15, xp=100, vision=3),
    'b': EnemyKind(tile='b', name='Dire Bear', role=Role.MONSTER, health=1000, attack=75, defense=30, xp=250, vision=4),
    'g': EnemyKind(tile='g', name='Giant', role=Role.MONSTER, health=1500, attack=100, defense=40, xp=500, vision=5),
    'w': EnemyKind(tile='w', name='Wraith', role=Role.MONSTER, health=2000, attack=150, defense=50, xp=1000, vision=6),
    'M': EnemyKind(tile='M', name='Mauler', role=Role.BOSS, health=1000, attack=60, defense=25, xp=500, vision=6, charges=5),
    'C': EnemyKind(tile='C', name='Countess', role=Role.BOSS, health=100, attack=10, defense=10, xp=1000, vision=1, charges=8),
    'K': EnemyKind(tile='K', name='Barrow King', role=Role.BOSS, health=5000, attack=300, defense=150, xp=5000, vision=8, charges=3),
    'B': EnemyKind(tile='B', name='Bonus Trap', role=Role.TRAP, health=1, attack=1, defense=1, xp=250, hidden=5),
    'Q': EnemyKind(tile='Q', name='Spike Trap', role=Role.TRAP, health=250, attack=50, defense=10, xp=100, visible=3, hidden=7),
    'D': EnemyKind(tile='D', name='Death Trap', role=Role.TRAP, health=500, attack=100, defense=20, xp=250, hidden=10),
}

PARTS = {
    'door': TileKind(name='Door', blocks=frozenset((Passage.SHOTS, Passage.SIGHT)), color='yellow'),
    'water': TileKind(name='Water', blocks=frozenset((Passage.WALKING,)), color='blue', background='blue'),
    'chasm': TileKind(name='Chasm', blocks=frozenset((Passage.WALKING,)), color='blue', when={Trigger.RAMMED: (Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.MAX_HEALTH)),)),)}, background='black'),
    'grass': TileKind(name='Tall grass', blocks=frozenset((Passage.SIGHT,)), color='green', background='green'),
    'bars': TileKind(name='Bars', blocks=frozenset((Passage.WALKING,))),
    'spikes': TileKind(name='Spikes', color='red', when={Trigger.TRODDEN: (Deed(do=(Damage(amount=Amount(number=20)),)),)}),
    'ice': TileKind(name='Ice', color='cyan', when={Trigger.ENTERED: (Deed(do=(Push(cells=Amount(number=1)),)),)}, background='cyan'),
    'crate': TileKind(name='Crate', color='yellow', pushable=True),
    'barrel': TileKind(name='Barrel', blocks=frozenset((Passage.SHOTS,)), color='red', pushable=True, when={Trigger.HIT: (Deed(do=(Damage(amount=Amount(number=40)), Become(tile='.')), shape=Shape.BURST),)}),
    'lever': TileKind(name='Lever', blocks=frozenset((Passage.WALKING,)), color='cyan'),
    'sign': TileKind(name='Sign', blocks=frozenset((Passage.WALKING,)), color='cyan', when={Trigger.BUMPED: (Deed(do=(Say(),)),)}),
}

CONTENT = Content(
    heroes={
        'warrior': HeroKind(class_name='Warrior', max_health=300, attack=30, defense=4, resource=3, cost=3, range=3, pool=3),
        'mage': HeroKind(class_name='Mage', max_health=100, attack=5, defense=1, resource=75, cost=30, range=6, pool=300, spell_power=15, hits=5),
        'rogue': HeroKind(class_name='Rogue', max_health=150, attack=40, defense=2, resource=100, cost=20, range=2, pool=100),
        'guardian': HeroKind(class_name='Warrior', max_health=400, attack=20, defense=6, resource=5, cost=5, range=3, pool=5),
        'battlemage': HeroKind(class_name='Mage', max_health=250, attack=25, defense=4, resource=37, cost=20, range=4, pool=150, spell_power=20, hits=3),
        'mercenary': HeroKind(class_name='Rogue', max_health=250, attack=35, defense=3, resource=100, cost=50, range=2, pool=100),
        'hunter': HeroKind(class_name='Hunter', max_health=220, attack=30, defense=2, resource=10, cost=1, range=6),
    },
    classes={
        'Warrior': HeroClass(ability='shield', resource='cooldown', regain=Amount(number=1), growth={Figure.MAX_HEALTH: 15, Figure.ATTACK: 6, Figure.DEFENSE: 2}),
        'Mage': HeroClass(ability='blizzard', resource='mana', regain=Amount(number=100, percent_of=Figure.LEVEL), growth={Figure.MAX_HEALTH: 10, Figure.ATTACK: 4, Figure.DEFENSE: 1, Figure.POOL: 25, Figure.SPELL_POWER: 10}),
        'Rogue': HeroClass(ability='knives', resource='energy', regain=Amount(number=10), growth={Figure.MAX_HEALTH: 10, Figure.ATTACK: 7, Figure.DEFENSE: 1}),
        'Hunter': HeroClass(ability='shoot', resource='arrows', regain=Amount(number=100, percent_of=Figure.LEVEL), growth={Figure.MAX_HEALTH: 10, Figure.ATTACK: 6, Figure.DEFENSE: 2, Figure.RESOURCE: 10}, every=10),
    },
    abilities={
        'shield': Ability(name="Avenger's Shield", use=(Deed(do=(Heal(amount=Amount(number=1000, percent_of=Figure.DEFENSE)),)), Deed(do=(Damage(amount=Amount(number=10, percent_of=Figure.MAX_HEALTH)),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.RANGE), pick=Pick.RANDOM, hits=Amount(number=100, percent_of=Figure.HITS)))),
        'whirling shield': Ability(name="Avenger's Shield", use=(Deed(do=(Heal(amount=Amount(number=1000, percent_of=Figure.DEFENSE)),)), Deed(do=(Damage(amount=Amount(number=10, percent_of=Figure.MAX_HEALTH)),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.RANGE)))),
        'blizzard': Ability(name='Blizzard', use=(Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.SPELL_POWER)),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.RANGE), pick=Pick.RANDOM, hits=Amount(number=100, percent_of=Figure.HITS)),)),
        'knives': Ability(name='Fan of Knives', use=(Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.ATTACK)),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.RANGE)),)),
        'shoot': Ability(name='Shoot', use=(Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.ATTACK)),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.RANGE), inclusive=True, pick=Pick.NEAREST, hits=Amount(number=100, percent_of=Figure.HITS)),)),
    },
    boons={
        'bash': Boon(name='Shield Bash', about='The Shield knocks back 2 cells, and spoils aim. Traps stand firm.', class_name='Warrior', when={Trigger.ABILITY_HITS: (Deed(do=(Push(cells=Amount(number=2)),), shape=Shape.TARGET),)}),
        'whirlwind': Boon(name='Whirlwind', about='The Shield hits every enemy in range.', class_name='Warrior', ability='whirling shield'),
        'spikes': Boon(name='Spiked Armour', about='Whoever rolls a blow at you loses 6. Lines and shots do not count.', class_name='Warrior', when={Trigger.STRUCK: (Deed(do=(Damage(amount=Amount(number=6)),), shape=Shape.TARGET),)}),
        'freeze': Boon(name='Deep Freeze', about='Blizzard stuns for a turn, but not bosses or traps. It costs 10 more.', class_name='Mage', gain={Figure.COST: 10}, when={Trigger.ABILITY_HITS: (Deed(do=(Stun(),), shape=Shape.TARGET),)}),
        'siphon': Boon(name='Soul Siphon', about='Each kill of yours gives back 10 mana.', class_name='Mage', when={Trigger.KILLS: (Deed(do=(Regain(amount=Amount(number=10)),)),)}),
        'staff': Boon(name='Frost Staff', about='Your ordinary blows add your spell power.', class_name='Mage', changes=(Modifier(of=Measure.BLOWS, add=Amount(number=100, percent_of=Figure.SPELL_POWER)),)),
        'long': Boon(name='Long Knives', about='Fan of Knives reaches one cell further.', class_name='Rogue', gain={Figure.RANGE: 1}),
        'bloodlust': Boon(name='Bloodlust', about='Each kill of yours gives back 15 energy.', class_name='Rogue', when={Trigger.KILLS: (Deed(do=(Regain(amount=Amount(number=15)),)),)}),
        'poison': Boon(name='Numbing Venom', about='Your knives stun for a turn, but not bosses or traps.', class_name='Rogue', when={Trigger.ABILITY_HITS: (Deed(do=(Stun(),), shape=Shape.TARGET),)}),
        'twin': Boon(name='Twin Shot', about='Each arrow hits the two nearest enemies.', class_name='Hunter', gain={Figure.HITS: 1}),
        'scavenger': Boon(name='Scavenger', about='Each kill of yours gives back an arrow.', class_name='Hunter', when={Trigger.KILLS: (Deed(do=(Regain(amount=Amount(number=1)),)),)}),
        'draw': Boon(name='Heavy Draw', about='Arrows knock back 1 cell, and spoil aim. Traps stand firm.', class_name='Hunter', when={Trigger.ABILITY_HITS: (Deed(do=(Push(cells=Amount(number=1)),), shape=Shape.TARGET),)}),
        'cleave': Boon(name='Cleave', about='Your blows also hit every other enemy beside you, diagonals too.', when={Trigger.STRIKES: (Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.DAMAGE)),), shape=Shape.AROUND, range=Amount(number=2), pick=Pick.OTHERS),)}),
        'opening': Boon(name='Opportunist', about='Double damage to an enemy that is asleep, or has marked a line.', changes=(Modifier(of=Measure.BLOWS, percent=200, if_off_guard=True), Modifier(of=Measure.ABILITY_DAMAGE, percent=200, if_off_guard=True))),
        'dancer': Boon(name='Dancer', about='Stepping off a marked line recharges your ability like 3 attacks.', when={Trigger.DODGES: (Deed(do=(Recharge(turns=Amount(number=3)),)),)}),
        'vampire': Boon(name='Red Thirst', about='Each kill of yours heals you by 4% of your max health.', when={Trigger.KILLS: (Deed(do=(Heal(amount=Amount(number=4, percent_of=Figure.MAX_HEALTH)),)),)}),
        'alchemist': Boon(name='Alchemist', about='Gain a potion. Potions also recharge your ability in full.', give={'Potion': 1}, when={Trigger.DRINKS: (Deed(do=(Restock(),)),)}),
        'quiet': Boon(name='Soft Boots', about='Enemies notice you at half the distance. Lines reach as far as ever.', changes=(Modifier(of=Measure.ENEMY_VISION, percent=50, rounds_up=True),)),
        'hide': Boon(name='Thick Hide', about='Marked lines do half damage to you.', changes=(Modifier(of=Measure.MARKED_DAMAGE_TAKEN, percent=50),)),
        'giant': Boon(name="Giant's Blood", about='+50 max health.', gain={Figure.MAX_HEALTH: 50}),
    },
    items={
        'Potion': Item(use=(Deed(do=(Heal(amount=Amount(number=50, percent_of=Figure.MAX_HEALTH)),)),)),
    },
    behaviours={
        'trap': Behaviour(attacks=(Deed(do=(Blow(),), shape=Shape.AROUND, range=Amount(number=2)),), moves=Movement.STILL),
        'boss': Behaviour(attacks=(Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.ATTACK), defended=True),), shape=Shape.AROUND, range=Amount(number=100, percent_of=Figure.VISION), windup=Windup.CHARGES),)),
        'reach': Behaviour(attacks=(Deed(do=(Damage(amount=Amount(number=100, percent_of=Figure.ATTACK)),), shape=Shape.LINE, range=Amount(number=100, percent_of=Figure.REACH), windup=Windup.MARKS),)),
        'hunts': Behaviour(moves=Movement.HUNTS),
        'chases': Behaviour(moves=Movement.CHASES),
        'hits back': Behaviour(attacks=(Deed(do=(Blow(),), shape=Shape.AROUND, range=Amount(number=1), inclusive=True),)),
        'still': Behaviour(moves=Movement.STILL),
        'keeps away': Behaviour(moves=Movement.KEEPS_AWAY),
    },
)
