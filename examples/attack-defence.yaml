format: 1
title: The toll bridge
rules: attack-defence
combatants:
  - { name: Dobrawa, side: heroes, hp: 26, class: warrior, level: 7, damage: 1d8+2, activeDefence: 2, parry: 1, shield: 2, armourPenalty: 1, critGuard: 1 }
  - name: Lisek
    side: heroes
    hp: 16
    class: thief
    level: 6
    activeDefence: 2
    dexterityBonus: 3
    weapons:
      Two daggers: { damage: 2d4, critBonus: 2, parry: 1, offHandParry: 2 }
      Short bow: { damage: 1d6, attackBonus: 1 }
  - { name: Wszebor, side: heroes, hp: 14, class: battle-mage, level: 5, damage: 1d10, activeDefence: 1, parry: 1 }
  - { name: Brigand, side: foes, count: 3, hp: 11, class: thief, level: 3, activeDefence: 1, shield: 1 }
  - { name: Bridge troll, side: foes, hp: 38, attack: 15, damage: 2d6+1, activeDefence: 1 }
