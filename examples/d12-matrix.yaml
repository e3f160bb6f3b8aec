format: 1
title: Orcs at the ford
rules: d12-matrix
combatants:
  - { name: Galaherne, side: heroes, hp: 14, attack: 4, damage: 1d6, woundBonus: 1 }
  - name: Maëlis
    side: heroes
    hp: 11
    attack: 9
    hitBonus: 1
    thrownBonus: 1
    armour: 1
    weapons:
      Boar spear: { damage: 1d8 }
      Sling: { damage: 1d4 }
  - { name: Brother Odon, side: heroes, hp: 16, attack: 7, damage: 1d6, toughness: 1, shield: 1 }
  - { name: Orc, side: foes, count: 3, hp: 8, attack: 3, damage: 1d6, armour: 2 }
  - { name: Orc chieftain, side: foes, hp: 15, attack: 8, damage: 1d8, woundBonus: 1, armour: 2 }
