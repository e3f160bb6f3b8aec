format: 1
id: exploding-raises
title: Exploding dice and raises
about: The better of a skill die and a d6 must reach Parry, and 4 over is a raise. Every die explodes. Damage shakes or wounds, and the fourth wound fells.

stats:
  hp: { default: self.woundLimit, label: Wounds left }
  woundLimit: { default: 4, range: 1.., label: Wounds that fell, note: Give a nameless foe 1. }
  skill: { default: 1d6, main: true, label: Skill die }
  damage: { default: 2d6, main: true, label: Damage }
  parry: { default: 5, main: true, label: Parry }
  toughness: { default: 5, main: true, label: Toughness }

state:
  shaken: { default: false, label: Shaken }

situation:
  modifier: { default: 0, label: Modifier }

rulings:
  recovery:
    default: false
    label: Attacking ends being shaken
    assumed: A shaken combatant acts as usual, and stays shaken until the game master says otherwise.

actions:
  attack:
    rolls:
      skill: { is: explode(attacker.skill), label: Skill die }
      luck: { is: 1d6!, label: Luck die }
      damage: { is: explode(attacker.damage), label: Damage dice }
      bonus: { is: 1d6!, label: Raise die }
    steps:
      penalty: { is: "max(0, attacker.woundLimit - attacker.hp)", label: Wounds taken, note: Each wound is −1 to attacks. }
      total: { is: "max(skill, luck) + modifier - penalty", say: "{total} against Parry {target.parry}" }
      lands: total >= target.parry
      raise: total >= target.parry + 4
      blow:
        is: damage + (if raise then bonus else 0)
        label: Damage
        say: "Damage {blow} against Toughness {target.toughness}"
      over: { is: blow - target.toughness, label: Over Toughness }
      shakes: over >= 0
      shakenTwice: { is: over in 0..3 and target.shaken, say: Shaken twice is a wound }
      wounds:
        - if not shakes: 0
        - if shakenTwice: 1
        - else: floor(over / 4)
      harm:
        - if wounds > 0: "wounded"
        - if shakes: "shaken"
        - else: "unharmed"
    show:
      - total
      - if lands: [blow, shakenTwice]
    always:
      - if lands and shakes:
          - target.shaken = true
          - target.hp -= wounds
      - if recovery: attacker.shaken = false
    outcomes:
      raise:
        when: raise
        hit: true
        label: Hit with a raise
        say: "{attacker} hits with a raise, and {target} is {harm}."
      hit:
        when: lands
        hit: true
        say: "{attacker} hits, and {target} is {harm}."
      miss:
        say: "{attacker} misses {target}."

words:
  wounded: wounded
  shaken: shaken
  unharmed: unharmed

examples:
  - name: A d8 against Parry 6, with 2d6 against Toughness 6
    attacker: { skill: 1d8, damage: 2d6 }
    target: { parry: 6, toughness: 6 }
    hits: 23/48
    odds: { raise: 47/256 }
    damage: { 1+: 0.212285 }
  - name: Reaching Toughness only shakes
    rolls: { skill: [5], luck: [1], damage: [2, 3] }
    outcome: hit
    changes: { target: { hp: 4, shaken: true } }
  - name: Shaken twice is a wound
    target: { shaken: true }
    rolls: { skill: [5], luck: [1], damage: [2, 3] }
    lost: 1
  - name: The luck die explodes into a raise, and 8 over Toughness is two wounds
    rolls: { skill: [2], luck: [6, 3], damage: [4, 5], bonus: [4] }
    outcome: raise
    lost: 2
  - name: Each wound is −1 to attacks
    attacker: { hp: 2 }
    rolls: { skill: [5], luck: [1] }
    outcome: miss
    values: { total: 3 }
