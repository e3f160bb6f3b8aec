format: 1
title: The toll at Gallows Bridge
rules: d20-armour-class
combatants:
  - name: Brannoch
    side: heroes
    hp: 44
    attackBonus: 6
    attacks: 2
    weapons:
      Longsword and shield: { damage: 1d8+3, ac: 18 }
      Maul: { damage: 2d6+3, ac: 16 }
  - { name: Wren, side: heroes, hp: 27, ac: 15, attackBonus: 7, damage: 3d6+4, initiative: 4 }
  - { name: Sister Odile, side: heroes, hp: 33, ac: 16, attackBonus: 4, damage: 1d6+2 }
  - { name: Goblin, side: foes, count: 4, hp: 7, ac: 14, attackBonus: 4, damage: 1d6+2, initiative: 2 }
  - { name: Bridge troll, side: foes, hp: 76, ac: 14, attackBonus: 7, damage: 2d6+4, attacks: 2, notes: It will take a riddle instead of the toll. }
