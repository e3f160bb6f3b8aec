format: 1
title: The crypt below the mill
rules: thac0-dungeon
combatants:
  - name: Aino
    side: heroes
    hp: 33
    class: fighter
    level: 5
    saveParalysis: 12
    saveSpells: 14
    weapons:
      Sword and shield: { damage: 1d8+2, hitBonus: 2, ac: 2, shield: 1 }
      Longbow: { damage: 1d6, ac: 3 }
  - { name: Ilmari, side: heroes, hp: 22, class: cleric, level: 5, ac: 2, shield: 1, damage: 1d6+1, saveParalysis: 12, saveSpells: 13, cures: 2 }
  - { name: Väinö, side: heroes, hp: 14, class: magic-user, level: 5, damage: 1d4, saveParalysis: 13, saveSpells: 15, sleeps: 1, missiles: 1, fireballs: 1 }
  - { name: Tuuli, side: heroes, hp: 18, class: halfling, level: 4, ac: 4, hitBonus: 1, damage: 1d6, saveParalysis: 7, saveSpells: 8 }
  - { name: Kielo, side: heroes, hp: 16, class: elf, level: 4, ac: 4, damage: 1d8, saveSpells: 11, missiles: 1 }
  - { name: Ghoul, side: foes, count: 4, hitDice: 2, ac: 6, routine: 1d3/1d3/1d3, paralyses: true, undead: true, morale: 9, xp: 25 }
  - { name: Troll, side: foes, hitDice: 6+3, ac: 4, routine: 1d6/1d6/1d10, large: true, regeneration: 3, saveSpells: 14, morale: 10, xp: 650 }
