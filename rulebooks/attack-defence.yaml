format: 1
id: attack-defence
title: Attack and Defence
about: Roll a d20 at or under Attack minus Defence, with criticals and fumbles. Melee, missiles and fists all work alike.

walkthrough:
  find: Take the target's Defence from your Attack. That is your real chance to hit. Defence is active defence, dexterity, parry and shield together, with at most 1 for a second weapon, less heavy armour and wounds.
  roll: Roll a d20. You hit if it shows that number or less. A 1 always hits, and a 20 always fails.
  damage: Roll damage. A hit within your critical range, which is usually a 1, doubles it, but only if you had a real chance to hit.
  fumble: "A 20 is a fumble, and you take your own damage. With a chance above 20, roll again: only a second 20 is a fumble."

stats:
  hp: { default: 10, label: Hit points, assumed: A combatant has 10 hit points unless you give a number. }
  class: { options: attackTable, label: Class, note: A creature without a class needs its own number in the stat attack. }
  level: { default: 1, range: 1..20, main: true, label: Level }
  attack:
    type: number
    default: attackTable[self.class, self.level]
    label: Attack
    note: It comes from class and level. A number that you give wins over the table.
  attackBonus: { default: 0, label: Attack bonus }
  damage: { default: 1d6, main: true, label: Damage, assumed: "A weapon does 1d6 unless you give its dice: the rules name no damage." }
  critBonus: { default: 0, label: Critical bonus, note: "Abilities, combat feats and a fine weapon widen the critical range." }
  critGuard: { default: 0, label: Guard against criticals, note: Shield and armour narrow the critical range of attacks against this combatant. }
  activeDefence: { default: 0, main: true, label: Active defence }
  dexterityBonus: { default: 0, label: Dexterity }
  parry: { default: 0, label: Parry }
  offHandParry: { default: 0, label: Parry with a second weapon }
  shield: { default: 0, label: Shield }
  armourPenalty: { default: 0, label: Heavy armour }
  woundPenalty: { default: 0, label: Wounds }

situation:
  defending: { default: true, label: Target defends, note: Turn it off for a motionless or passive target. }
  attackModifier: { default: 0, label: Attack modifier }
  defenceModifier: { default: 0, label: Defence modifier, note: Bad conditions are negative. }
  critModifier: { default: 0, label: Called shot, note: It widens the critical range. }

rulings:
  offHandCap: { default: 1, label: Most Defence from a second weapon }
  critMultiplier: { default: 2, range: 0.., label: Critical multiplier, assumed: A critical hit doubles the damage. }
  fumbles: { default: true, label: Fumbles, assumed: The rules say that a 20 may be a fumble. Here it is one unless you turn fumbles off. }

tables:
  attackTable:
    label: Attack by class and level
    rows: |
      |              | 1 | 2  | 3  | 4  | 5  | 6  | 7  | 8  | 9  | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 |
      | warrior      | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 |
      | thief / bard | 9 | 10 | 10 | 11 | 12 | 12 | 13 | 14 | 14 | 15 | 16 | 16 | 17 | 18 | 18 | 19 | 20 | 20 | 21 | 22 |
      | priest       | 9 | 9  | 9  | 11 | 11 | 11 | 13 | 13 | 13 | 15 | 15 | 15 | 17 | 17 | 17 | 19 | 19 | 19 | 21 | 21 |
      | wizard       | 9 | 9  | 9  | 10 | 10 | 10 | 11 | 11 | 11 | 12 | 12 | 12 | 13 | 13 | 13 | 14 | 14 | 14 | 15 | 15 |
      | assassin     | 9 | 10 | 11 | 11 | 12 | 13 | 14 | 14 | 15 | 16 | 17 | 17 | 18 | 19 | 20 | 20 | 21 | 22 | 23 | 23 |
      | battle-mage  | 9 | 10 | 11 | 11 | 12 | 12 | 13 | 13 | 14 | 15 | 16 | 16 | 17 | 18 | 19 | 19 | 20 | 21 | 22 | 22 |

actions:
  attack:
    label: Attack
    rolls:
      hit: { is: 1d20, label: Roll to hit, note: A 1 always hits and a 20 always fails. }
      confirm: { is: 1d20, label: Confirming roll, note: "With a chance above 20, only a second 20 is a fumble." }
      damage: { is: attacker.damage, label: Damage }
    steps:
      offHand: { is: "min(target.offHandParry, offHandCap)", label: Second weapon }
      guard: target.activeDefence + target.dexterityBonus + target.parry + offHand + target.shield
      defence:
        is:
          - if defending: max(0, guard - target.armourPenalty - target.woundPenalty + defenceModifier)
          - else: 0
        label: Defence
        assumed: Defence is never below 0. A target that doesn't defend has 0, whatever its shield and the modifiers.
      needed:
        is: attacker.attack + attacker.attackBonus + attackModifier - defence
        label: Real chance to hit
        say: Needs {needed} or less
      criticalRange:
        is: 1 + attacker.critBonus + critModifier - target.critGuard
        label: Critical range
        say: Critical on {criticalRange} or less
        assumed: Each point moves the range by one, so a guard of 1 can remove criticals altogether.
      passive: { is: not defending, label: No defence, say: A target that doesn't defend has Defence 0 }
      automaticHit: { is: hit = 1 and needed < 1, label: Automatic hit, say: "A 1 always hits, but a critical needs a real chance" }
      automaticMiss: { is: hit = 20 and needed >= 20, label: Automatic failure, say: A 20 always fails }
    show:
      - if passive: passive
      - else if guard > 0 or defence > 0: defence
      - needed
      - if criticalRange <> 1: criticalRange
      - if automaticHit: automaticHit
      - if automaticMiss: automaticMiss
    outcomes:
      fumble:
        when: hit = 20 and fumbles and (needed <= 20 or confirm = 20)
        effects: attacker.hp -= damage
        label: Fumble
        say: "{attacker} fumbles and takes {attacker.lost} damage."
        assumed: The attacker takes the weapon's full damage.
      critical:
        when: hit < 20 and hit <= needed and hit <= criticalRange
        effects: target.hp -= damage * critMultiplier
        label: Critical hit
        say: "{attacker} lands a critical hit on {target} for {lost} damage."
      hit:
        when: hit < 20 and (hit = 1 or hit <= needed)
        effects: target.hp -= damage
        label: Hit
        say: "{attacker} hits {target} for {lost} damage."
      miss:
        label: Miss
        say: "{attacker} misses {target}."

turns:
  assumed: Combatants act in the listed order.

words:
  warrior: Warrior
  thief: Thief
  bard: Bard
  priest: Priest
  wizard: Wizard
  assassin: Assassin
  battle-mage: Battle mage

examples:
  - name: A second weapon adds at most 1 to Defence
    attacker: { class: warrior, level: 7 }
    target: { parry: 2, offHandParry: 3 }
    rolls: { hit: [11], damage: [4] }
    values: { needed: 12 }
  - name: A motionless target has Defence 0
    attacker: { class: wizard }
    target: { shield: 3 }
    situation: { defending: false }
    values: { needed: 9 }
  - name: A 1 hits, but without a real chance it is no critical
    attacker: { class: priest }
    target: { activeDefence: 12 }
    rolls: { hit: [1], damage: [4] }
    outcome: hit
    lost: { target: 4 }
  - name: Above 20, one 20 is only a miss
    attacker: { class: warrior, level: 20 }
    rolls: { hit: [20], confirm: [19] }
    outcome: miss
    odds: { fumble: 1/400 }
  - name: Above 20, a second 20 is a fumble
    attacker: { class: warrior, level: 20 }
    rolls: { hit: [20], confirm: [20], damage: [5] }
    outcome: fumble
    lost: { attacker: 5, target: 0 }
