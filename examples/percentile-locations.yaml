format: 1
title: Knives at the Drowned Rat
rules: percentile-locations
combatants:
  - { name: Gerlinde, side: watch, hp: 15, skill: 52, damage: 1d10+2, armour: 1, head: 4, body: 5, initiative: 4 }
  - name: Old Matthis
    side: watch
    hp: 12
    body: 2
    weapons:
      Halberd: { skill: 42, damage: 1d10+3 }
      Lantern: { skill: 35, damage: 1d4 }
  - { name: Cutpurse, side: gang, count: 2, hp: 8, skill: 35, damage: 1d6+1, initiative: 5 }
  - { name: Iron Hand, side: gang, hp: 18, skill: 48, damage: 1d10+2, body: 2, leftArm: 6, notes: His left arm is forged from the elbow down. }
