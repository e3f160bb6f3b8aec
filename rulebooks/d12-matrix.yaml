format: 2
id: d12-matrix
title: The d12 matrix
about: Roll a d12 at or under the cell where two Attack scores meet. Protection comes off the damage.

walkthrough:
  find: "Find the number to hit in the table: the column is your Attack, and the row is the target's. Add your bonuses to hit."
  roll: Roll a d12. You hit if it shows that number or less.
  damage: Roll your weapon's damage, and add your bonuses to wound.
  protection: Take away the target's toughness, armour and shield. The target loses what is left, if anything.

stats:
  hp: { default: 10, label: Hit points, assumed: A combatant has 10 hit points unless you give a number. }
  attack:
    range: 1..12
    create: [1d12, 1d10, 1d8, 1d6, 1d4, 2d6]
    label: Attack
    note: A new character rolls it once, on 1d12, and keeps it for life. Attacker and target both need it.
    assumed: A weapon may call for another die. The rules name none, so those that stay within the table are offered.
  damage: { default: 1d4, main: true, label: Damage, note: Bare hands do 1d4 and a sword 1d6. }
  hitBonus: { default: 0, label: Bonus to hit, note: It comes from Agility. Enter it as it stands on the sheet. }
  woundBonus: { default: 0, label: Bonus to wound, note: It comes from Strength. Strength 6 gives +1. }
  thrownBonus: { default: 0, label: Throwing bonus, note: It counts to hit and to wound with a thrown or missile weapon. }
  weaponHitBonus: { default: 0, label: Weapon bonus to hit }
  weaponDamageBonus: { default: 0, label: Weapon bonus to wound }
  toughness: { default: 0, label: Toughness, note: The bonus to ignore wounds. It comes from Resistance. }
  armour: { default: 0, main: true, label: Armour, note: Chain mail is 2. }
  shield: { default: 0, label: Shield }

situation:
  thrown: { default: false, label: Thrown or shot }
  modifier: { default: 0, label: Modifier }

rulings:
  simultaneous:
    default: false
    label: Simultaneous turns
    note: Everyone who stands at the start of a round acts in it, so both fighters can fall.
    assumed: The fighters take turns, and one who falls doesn't strike back. The rules can be read either way.

tables:
  toHit:
    label: Number to hit
    note: The column is the attacker's Attack, and the row is the target's.
    rows: |
      |    | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 |
      | 1  | 3 | 3 | 4 | 4 | 5 | 6 | 6 | 7 | 8 | 9  | 10 | 11 |
      | 2  | 3 | 3 | 3 | 4 | 4 | 5 | 6 | 6 | 8 | 9  | 10 | 10 |
      | 3  | 3 | 3 | 3 | 3 | 4 | 5 | 5 | 6 | 7 | 8  | 9  | 10 |
      | 4  | 2 | 3 | 3 | 3 | 4 | 4 | 5 | 5 | 6 | 8  | 9  | 9  |
      | 5  | 2 | 2 | 3 | 3 | 3 | 4 | 4 | 5 | 6 | 8  | 9  | 9  |
      | 6  | 2 | 2 | 3 | 3 | 3 | 3 | 4 | 4 | 5 | 7  | 8  | 8  |
      | 7  | 2 | 2 | 2 | 3 | 3 | 3 | 3 | 4 | 4 | 6  | 7  | 8  |
      | 8  | 2 | 2 | 2 | 2 | 3 | 3 | 3 | 3 | 4 | 5  | 6  | 7  |
      | 9  | 2 | 2 | 2 | 2 | 2 | 3 | 3 | 3 | 3 | 4  | 5  | 6  |
      | 10 | 2 | 2 | 2 | 2 | 2 | 2 | 3 | 3 | 3 | 3  | 4  | 5  |
      | 11 | 2 | 2 | 2 | 2 | 2 | 2 | 2 | 3 | 3 | 3  | 3  | 4  |
      | 12 | 2 | 2 | 2 | 2 | 2 | 2 | 2 | 2 | 3 | 3  | 3  | 3  |

actions:
  attack:
    label: Attack
    rolls:
      hit: { is: 1d12, label: Roll to hit, assumed: No roll hits or misses automatically. }
      damage: { is: attacker.damage, label: Damage }
    steps:
      throwing: if thrown then attacker.thrownBonus else 0
      cell:
        is: toHit[target.attack, attacker.attack]
        label: Table
        say: Attack {attacker.attack} against Attack {target.attack} is {cell} in the table
      needed:
        is: cell + attacker.hitBonus + attacker.weaponHitBonus + throwing + modifier
        label: Number needed
        say: Needs {needed} or less
        assumed: A bonus raises the number to roll under, so that it helps.
      blow: damage + attacker.woundBonus + attacker.weaponDamageBonus + throwing
      protection: target.toughness + target.armour + target.shield
    show: [cell, needed]
    outcomes:
      hit:
        when: hit <= needed
        effects: target.hp -= blow - protection
        label: Hit
        say: "{attacker} hits {target} for {lost} damage."
        note: A blow that protection stops whole is still a hit.
      miss:
        label: Miss
        say: "{attacker} misses {target}."

turns:
  simultaneous: simultaneous
  assumed: Combatants act in the listed order.

examples:
  - name: A sword against an orc in chain mail
    attacker: { attack: 4, damage: 1d6, woundBonus: 1 }
    target: { attack: 3, armour: 2 }
    rolls: { hit: [3], damage: [5] }
    outcome: hit
    values: { needed: 3 }
    lost: { target: 4 }
  - name: The best against the worst
    attacker: { attack: 12 }
    target: { attack: 1 }
    values: { needed: 11 }
    odds: { hit: 11/12 }
  - name: The worst against the best
    attacker: { attack: 1 }
    target: { attack: 12 }
    values: { needed: 2 }
