format: 1
id: d20-armour-class
title: A d20 against armour class
about: A d20 plus a bonus must reach the target's armour class. Advantage takes the better of two dice, and a natural 20 doubles the damage dice.

stats:
  hp: { default: 10, label: Hit points }
  ac: { default: 10, main: true, headings: [Armor class], label: Armour class }
  attackBonus: { default: 0, main: true, headings: [To hit, Hit bonus, AB], label: Attack bonus }
  damage: { default: 1d6, main: true, headings: [Dam, Dmg, Damage dice], label: Damage, note: "The dice with their bonus, such as 1d8+3." }
  attacks: { default: 1, range: 1..10, headings: [Atk, No. attacks, No. of attacks], label: Attacks a turn }
  initiative: { default: 0, headings: [Init], label: Initiative bonus }

situation:
  advantage: { default: false, label: Advantage }
  disadvantage: { default: false, label: Disadvantage, note: Advantage and disadvantage cancel out. }
  cover: { options: coverBonus, default: none, label: Cover }

tables:
  coverBonus:
    label: Cover
    rows: |
      |       | bonus |
      | none  | 0     |
      | half  | 2     |
      | heavy | 5     |

actions:
  attack:
    times: attacker.attacks
    rolls:
      hit:
        label: Roll to hit
        is:
          - if advantage and not disadvantage: 2d20kh1
          - if disadvantage and not advantage: 2d20kl1
          - else: 1d20
      damage:
        label: Damage
        is: if hit = 20 then multiplyDice(attacker.damage, 2) else attacker.damage
        note: A critical hit doubles the dice, but not their bonus.
    steps:
      needed: { is: target.ac + cover, say: "Needs {needed} or more" }
      total: hit + attacker.attackBonus
      naturalMiss: { is: hit = 1, label: Natural 1, say: A natural 1 always misses }
    show: [needed, total, naturalMiss]
    outcomes:
      critical:
        when: hit = 20
        effects: target.hp -= damage
        label: Critical hit
        say: "{attacker} lands a critical hit on {target} for {lost} damage."
      hit:
        when: total >= needed and not naturalMiss
        effects: target.hp -= damage
        say: "{attacker} hits {target} for {lost} damage."
      miss:
        say: "{attacker} misses {target}."

turns:
  initiative: 1d20 + self.initiative

words:
  none: None
  half: Half cover
  heavy: Heavy cover
  bonus: Bonus to armour class

examples:
  - name: Meeting the armour class is a hit
    attacker: { attackBonus: 5, damage: 1d8+3 }
    target: { ac: 15 }
    rolls: { hit: [10], damage: [4] }
    outcome: hit
    lost: 7
  - name: A critical hit doubles the dice, but not the bonus
    attacker: { damage: 1d8+3 }
    rolls: { hit: [20], damage: [4, 6] }
    outcome: critical
    lost: 13
  - name: A natural 1 misses whatever the bonus
    attacker: { attackBonus: 20 }
    rolls: { hit: [1] }
    outcome: miss
  - name: +5 against armour class 15 hits 11 times in 20
    attacker: { attackBonus: 5, damage: 1d8+3 }
    target: { ac: 15 }
    hits: 11/20
    mean: 4.35
  - name: With advantage, both dice must fail
    attacker: { attackBonus: 5 }
    target: { ac: 15 }
    situation: { advantage: true }
    odds: { critical: 39/400, miss: 81/400 }
  - name: Half cover adds 2
    target: { ac: 15 }
    situation: { cover: half }
    values: { needed: 17 }
