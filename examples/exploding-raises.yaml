format: 1
title: The night train to Perdition
rules: exploding-raises
combatants:
  - name: Marshal Quill
    side: posse
    parry: 6
    toughness: 6
    weapons:
      Cavalry sabre: { skill: 1d8, damage: 2d6 }
      Bare knuckles: { skill: 1d10, damage: 1d6 }
  - { name: Dynamite Dot, side: posse, skill: 1d6, damage: 1d8+1d4, parry: 5, toughness: 5 }
  - { name: Dead Eye Amos, side: outlaws, skill: 1d10, damage: 1d8+1d6, parry: 6, toughness: 6, notes: He was hanged last spring. }
  - { name: Rustler, side: outlaws, count: 2, woundLimit: 1, skill: 1d4, damage: 1d6+1d4, parry: 4, toughness: 5 }
