format: 1
id: dice-pool-soak
title: A dice pool with soak
about: Both sides roll pools of d6 and count 5s and 6s. Net hits add to the damage, and the target soaks what it can. Wounds or stun can fell.

stats:
  hp: { default: 10, label: Wound track, note: The boxes that are left. }
  stun: { default: 10, main: true, label: Stun track, note: The boxes that are left. }
  attackDice: { default: 6, range: 0..40, main: true, label: Attack dice }
  accuracy: { default: 5, range: 1.., label: Accuracy, note: The most hits that count with this weapon. }
  damage: { default: 6, range: 0.., main: true, label: Weapon damage }
  defenceDice: { default: 6, range: 0..40, main: true, label: Defence dice }
  armour: { default: 0, range: 0.., main: true, label: Armour, note: Damage that doesn't reach it only stuns. }
  soakDice: { default: 3, range: 0..60, main: true, label: Soak dice, note: Include any dice that armour gives. }
  initiative: { default: 1d6+6, label: Initiative }

falls: self.hp <= 0 or self.stun <= 0

situation:
  attackModifier: { default: 0, range: -40..20, label: Extra attack dice }
  defenceModifier: { default: 0, range: -40..20, label: Extra defence dice }

formulas:
  hitsIn(pool): { is: "count(die in pool, die >= 5)", label: Hits in a pool }

actions:
  attack:
    rolls:
      attack: { is: (poolSize)d6, label: Attack pool }
      defence: { is: "(max(0, target.defenceDice + defenceModifier))d6", label: Defence pool }
      soak: { is: (target.soakDice)d6, label: Soak pool }
    steps:
      poolSize: max(0, attacker.attackDice + attackModifier)
      attackHits: { is: "min(hitsIn(attack), attacker.accuracy)", label: Attack hits }
      glitch:
        is: count(die in attack, die = 1) > poolSize / 2
        say: More than half the dice show 1, which is a glitch
        assumed: A glitch changes no number. The game master says what goes wrong.
      defenceHits: { is: hitsIn(defence), label: Defence hits }
      netHits: attackHits - defenceHits
      blow: { is: attacker.damage + netHits, label: Damage }
      stopped: { is: blow < target.armour, label: Stopped by armour, say: "That is less than armour {target.armour}, so it only stuns" }
      soaked: { is: hitsIn(soak), label: Soaked }
    show:
      - attackHits
      - glitch
      - defenceHits
      - if netHits > 0: [blow, stopped, soaked]
    outcomes:
      miss:
        when: netHits <= 0
        say: "{attacker} misses {target}{glitch |, and glitches |}."
        note: A tie misses.
      soaked:
        when: soaked >= blow
        hit: true
        label: Soaked whole
        say: "{attacker} hits {target} {glitch | with a glitch |}, but all the damage is soaked."
      stun:
        when: stopped
        effects: target.stun -= blow - soaked
        say: "{attacker} hits {target} for {blow - soaked} stun{glitch |, but glitches |}."
      wound:
        effects: target.hp -= blow - soaked
        say: "{attacker} hits {target} for {lost} {lost | wound | wounds}{glitch |, but glitches |}."

turns:
  initiative: self.initiative
  each: round

examples:
  - name: 10 dice capped at 5 against 7, with damage 8 and 12 dice to soak
    attacker: { attackDice: 10, accuracy: 5, damage: 8 }
    target: { defenceDice: 7, soakDice: 12 }
    hits: 0.596539
    mean: 3.647553
  - name: Accuracy caps the hits, and a tie misses
    attacker: { attackDice: 4, accuracy: 2 }
    target: { defenceDice: 2 }
    rolls: { attack: [6, 6, 5, 5], defence: [5, 6] }
    outcome: miss
    values: { attackHits: 2 }
  - name: Damage that reaches the armour wounds
    attacker: { attackDice: 3, damage: 6 }
    target: { defenceDice: 1, armour: 8 }
    rolls: { attack: [6, 5, 2], defence: [3], soak: [5, 1, 2] }
    outcome: wound
    lost: 7
  - name: Damage below the armour stuns
    attacker: { attackDice: 3, damage: 6 }
    target: { defenceDice: 1, armour: 9 }
    rolls: { attack: [6, 5, 2], defence: [3], soak: [5, 1, 2] }
    outcome: stun
    changes: { target: { hp: 10, stun: 3 } }
  - name: Stun alone can fell
    attacker: { attackDice: 1 }
    target: { stun: 1, defenceDice: 0, armour: 20, soakDice: 0 }
    fells: 1/3
  - name: Four dice glitch on three 1s, not on two
    attacker: { attackDice: 4 }
    chances: { glitch: 21/1296 }
