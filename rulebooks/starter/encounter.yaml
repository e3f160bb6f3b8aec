# Who fights, under which rules. A stat that is left out takes its default.
format: 1
title: Ambush at the ford
rules: rules.yaml
combatants:
  - { name: Mira, side: heroes, hp: 14, skill: 3, defence: 9, damage: 1d8, armour: mail }
  - { name: Tobin, side: heroes, hp: 9, skill: 2, armour: leather }
  - { name: Bandit, side: foes, count: 3, hp: 6, armour: leather } # Bandit 1, Bandit 2 and Bandit 3
