format: 1
title: The shrine in the marsh
rules: d20-adventure
combatants:
  - { name: Brannoch, side: heroes, hero: true, hp: 44, ac: 18, attackBonus: 7, damage: 1d8+4, attacks: 2, save: 3, smites: 3 }
  - { name: Wren, side: heroes, hero: true, hp: 33, ac: 15, attackBonus: 7, damage: 3d6+4, initiative: 4, save: 4, rider: poison }
  - { name: Sister Odile, side: heroes, hero: true, hp: 38, ac: 16, attackBonus: 5, damage: 1d6+2, save: 3, heals: 3 }
  - { name: Tamsin, side: heroes, hero: true, hp: 27, ac: 12, attackBonus: 7, damage: 2d10, initiative: 2, save: 1, dc: 15, rider: burn, shields: 2, fireballs: 1 }
  - { name: Marsh troll, side: foes, hp: 84, ac: 15, attackBonus: 7, damage: 2d6+4, attacks: 3, save: 2, regeneration: 10, notes: Fire stops its regeneration. }
  - { name: Giant spider, side: foes, count: 2, hp: 26, ac: 14, attackBonus: 5, damage: 1d8+3, initiative: 3, save: 2, dc: 11, rider: poison }
  - { name: Bog witch, side: foes, hp: 45, ac: 14, attackBonus: 6, damage: 2d8+2, save: 2, rider: stun, fireResistant: true, shields: 1 }
