format: 1
title: The barrow under the pines
rules: thac0
combatants:
  - name: Aino
    side: heroes
    hp: 24
    class: fighter
    level: 4
    weapons:
      Sword and shield: { damage: 1d8+1, hitBonus: 1, ac: 3, shield: 1 }
      Longbow: { damage: 1d6, ac: 4 }
  - { name: Väinö, side: heroes, hp: 9, class: magic-user, level: 3, ac: 9, damage: 1d4 }
  - { name: Tuuli, side: heroes, hp: 14, class: halfling, level: 3, ac: 5, hitBonus: 1, damage: 1d6 }
  - { name: Ilmari, side: heroes, hp: 17, class: cleric, level: 4, ac: 4, shield: 1, damage: 1d6+1 }
  - { name: Orc, side: foes, count: 3, hp: 6, class: monster, hitDice: 1, ac: 6, shield: 1, damage: 1d8 }
  - { name: Ogre, side: foes, hp: 26, class: monster, hitDice: 4+1, ac: 5, damage: 2d6+2, large: true }
