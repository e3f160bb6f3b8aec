format: 1
title: The server room on the ninetieth floor
rules: dice-pool-soak
combatants:
  - name: Static
    side: crew
    defenceDice: 8
    armour: 9
    soakDice: 12
    initiative: 2d6+8
    weapons:
      Heavy pistol: { attackDice: 10, accuracy: 5, damage: 8 }
      Shock baton: { attackDice: 8, accuracy: 4, damage: 6 }
  - { name: Mother Brick, side: crew, hp: 13, attackDice: 9, accuracy: 6, damage: 10, defenceDice: 5, armour: 12, soakDice: 18 }
  - { name: Guard, side: security, count: 2, attackDice: 8, accuracy: 5, damage: 7, defenceDice: 7, armour: 10, soakDice: 12 }
  - { name: Sentry drone, side: security, hp: 8, stun: 20, attackDice: 9, accuracy: 6, damage: 9, defenceDice: 4, armour: 6, soakDice: 8, initiative: 3d6+6 }
