"""The content that the first release had in its code, which its saves therefore lack.

It is stored data: it never changes, whatever becomes of `dnd/content`.
"""

# ruff: noqa: E501
# fmt: off

CONTENT = {
    'heroes': {
        'warrior': {'class_name': 'Warrior', 'max_health': 300, 'attack': 30, 'defense': 4, 'resource': 3, 'cost': 3, 'range': 3, 'pool': 3},
        'mage': {'class_name': 'Mage', 'max_health': 100, 'attack': 5, 'defense': 1, 'resource': 75, 'cost': 30, 'range': 6, 'pool': 300, 'spell_power': 15, 'hits': 5},
        'rogue': {'class_name': 'Rogue', 'max_health': 150, 'attack': 40, 'defense': 2, 'resource': 100, 'cost': 20, 'range': 2, 'pool': 100},
        'guardian': {'class_name': 'Warrior', 'max_health': 400, 'attack': 20, 'defense': 6, 'resource': 5, 'cost': 5, 'range': 3, 'pool': 5},
        'battlemage': {'class_name': 'Mage', 'max_health': 250, 'attack': 25, 'defense': 4, 'resource': 37, 'cost': 20, 'range': 4, 'pool': 150, 'spell_power': 20, 'hits': 3},
        'mercenary': {'class_name': 'Rogue', 'max_health': 250, 'attack': 35, 'defense': 3, 'resource': 100, 'cost': 50, 'range': 2, 'pool': 100},
        'hunter': {'class_name': 'Hunter', 'max_health': 220, 'attack': 30, 'defense': 2, 'resource': 10, 'cost': 1, 'range': 6},
    },
    'classes': {
        'Warrior': {'ability': 'shield', 'resource': 'cooldown', 'regain': '1', 'growth': {'max_health': 15, 'attack': 6, 'defense': 2}},
        'Mage': {'ability': 'blizzard', 'resource': 'mana', 'regain': 'level', 'growth': {'max_health': 10, 'attack': 4, 'defense': 1, 'pool': 25, 'spell_power': 10}},
        'Rogue': {'ability': 'knives', 'resource': 'energy', 'regain': '10', 'growth': {'max_health': 10, 'attack': 7, 'defense': 1}},
        'Hunter': {'ability': 'shoot', 'resource': 'arrows', 'regain': 'level', 'growth': {'max_health': 10, 'attack': 6, 'defense': 2, 'resource': 10}, 'every': 10},
    },
    'abilities': {
        'shield': {'name': "Avenger's Shield", 'use': [{'do': [{'heal': {'amount': '10 x defense'}}]}, {'do': [{'damage': {'amount': '10% of max_health'}}], 'shape': 'around', 'range': 'range', 'pick': 'random', 'hits': 'hits'}]},
        'whirling shield': {'name': "Avenger's Shield", 'use': [{'do': [{'heal': {'amount': '10 x defense'}}]}, {'do': [{'damage': {'amount': '10% of max_health'}}], 'shape': 'around', 'range': 'range'}]},
        'blizzard': {'name': 'Blizzard', 'use': [{'do': [{'damage': {'amount': 'spell_power'}}], 'shape': 'around', 'range': 'range', 'pick': 'random', 'hits': 'hits'}]},
        'knives': {'name': 'Fan of Knives', 'use': [{'do': [{'damage': {'amount': 'attack'}}], 'shape': 'around', 'range': 'range'}]},
        'shoot': {'name': 'Shoot', 'use': [{'do': [{'damage': {'amount': 'attack'}}], 'shape': 'around', 'range': 'range', 'inclusive': True, 'pick': 'nearest', 'hits': 'hits'}]},
    },
    'boons': {
        'bash': {'name': 'Shield Bash', 'about': 'The Shield knocks back 2 cells, and spoils aim. Traps stand firm.', 'class_name': 'Warrior', 'when': {'ability_hits': [{'do': [{'push': {'cells': '2'}}], 'shape': 'target'}]}},
        'whirlwind': {'name': 'Whirlwind', 'about': 'The Shield hits every enemy in range.', 'class_name': 'Warrior', 'ability': 'whirling shield'},
        'spikes': {'name': 'Spiked Armour', 'about': 'Whoever rolls a blow at you loses 6. Lines and shots do not count.', 'class_name': 'Warrior', 'when': {'struck': [{'do': [{'damage': {'amount': '6'}}], 'shape': 'target'}]}},
        'freeze': {'name': 'Deep Freeze', 'about': 'Blizzard stuns for a turn, but not bosses or traps. It costs 10 more.', 'class_name': 'Mage', 'gain': {'cost': 10}, 'when': {'ability_hits': [{'do': [{'stun': {}}], 'shape': 'target'}]}},
        'siphon': {'name': 'Soul Siphon', 'about': 'Each kill of yours gives back 10 mana.', 'class_name': 'Mage', 'when': {'kills': [{'do': [{'regain': {'amount': '10'}}]}]}},
        'staff': {'name': 'Frost Staff', 'about': 'Your ordinary blows add your spell power.', 'class_name': 'Mage', 'changes': [{'of': 'blows', 'add': 'spell_power'}]},
        'long': {'name': 'Long Knives', 'about': 'Fan of Knives reaches one cell further.', 'class_name': 'Rogue', 'gain': {'range': 1}},
        'bloodlust': {'name': 'Bloodlust', 'about': 'Each kill of yours gives back 15 energy.', 'class_name': 'Rogue', 'when': {'kills': [{'do': [{'regain': {'amount': '15'}}]}]}},
        'poison': {'name': 'Numbing Venom', 'about': 'Your knives stun for a turn, but not bosses or traps.', 'class_name': 'Rogue', 'when': {'ability_hits': [{'do': [{'stun': {}}], 'shape': 'target'}]}},
        'twin': {'name': 'Twin Shot', 'about': 'Each arrow hits the two nearest enemies.', 'class_name': 'Hunter', 'gain': {'hits': 1}},
        'scavenger': {'name': 'Scavenger', 'about': 'Each kill of yours gives back an arrow.', 'class_name': 'Hunter', 'when': {'kills': [{'do': [{'regain': {'amount': '1'}}]}]}},
        'draw': {'name': 'Heavy Draw', 'about': 'Arrows knock back 1 cell, and spoil aim. Traps stand firm.', 'class_name': 'Hunter', 'when': {'ability_hits': [{'do': [{'push': {'cells': '1'}}], 'shape': 'target'}]}},
        'cleave': {'name': 'Cleave', 'about': 'Your blows also hit every other enemy beside you, diagonals too.', 'when': {'strikes': [{'do': [{'damage': {'amount': 'damage'}}], 'shape': 'around', 'range': '2', 'pick': 'others'}]}},
        'opening': {'name': 'Opportunist', 'about': 'Double damage to an enemy that is asleep, or has marked a line.', 'changes': [{'of': 'blows', 'percent': 200, 'if_off_guard': True}, {'of': 'ability_damage', 'percent': 200, 'if_off_guard': True}]},
        'dancer': {'name': 'Dancer', 'about': 'Stepping off a marked line recharges your ability like 3 attacks.', 'when': {'dodges': [{'do': [{'recharge': {'turns': '3'}}]}]}},
        'vampire': {'name': 'Red Thirst', 'about': 'Each kill of yours heals you by 4% of your max health.', 'when': {'kills': [{'do': [{'heal': {'amount': '4% of max_health'}}]}]}},
        'alchemist': {'name': 'Alchemist', 'about': 'Gain a potion. Potions also recharge your ability in full.', 'give': {'Potion': 1}, 'when': {'drinks': [{'do': [{'restock': {}}]}]}},
        'quiet': {'name': 'Soft Boots', 'about': 'Enemies notice you at half the distance. Lines reach as far as ever.', 'changes': [{'of': 'enemy_vision', 'percent': 50, 'rounds_up': True}]},
        'hide': {'name': 'Thick Hide', 'about': 'Marked lines do half damage to you.', 'changes': [{'of': 'marked_damage_taken', 'percent': 50}]},
        'giant': {'name': "Giant's Blood", 'about': '+50 max health.', 'gain': {'max_health': 50}},
    },
    'items': {
        'Potion': {'use': [{'do': [{'heal': {'amount': '50% of max_health'}}]}]},
    },
    'behaviours': {
        'trap': {'attacks': [{'do': [{'blow': {}}], 'shape': 'around', 'range': '2'}], 'moves': 'still'},
        'boss': {'attacks': [{'do': [{'damage': {'amount': 'attack', 'defended': True}}], 'shape': 'around', 'range': 'vision', 'windup': 'charges'}]},
        'reach': {'attacks': [{'do': [{'damage': {'amount': 'attack'}}], 'shape': 'line', 'range': 'reach', 'windup': 'marks'}]},
        'hunts': {'moves': 'hunts'},
        'chases': {'moves': 'chases'},
    },
}
