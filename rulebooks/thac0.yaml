format: 2
id: thac0
title: THAC0 with the endless table
about: Roll a d20 against an attack table that repeats its numbers and pays extra damage for easy hits. Lower armour class is better.

walkthrough:
  find: "Find the number needed in the attack table: your row is your class and level, or a monster's hit dice, and the column is the target's armour class. Your THAC0 is the number in the column of armour class 0."
  roll: "Roll a d20 and add your bonuses: +2 from behind, where the target also loses its shield, −4 if you can't see the target, +2 if it is tired, −2 if you are, and −1 if you are larger than a human and it is a halfling."
  compare: You hit if the total reaches the number needed. A natural 1 always misses. Where a row shows 20 five times, a 20 made with bonuses hits only the leftmost. The other four need a natural 20, or a total of 21.
  damage: Roll damage, which is at least 1. If the number needed was 0 or less, only a natural 1 misses, and each point below 0 adds 1 to the damage.
  special: A natural 1, 2, 3, 18, 19 or 20 also has a special effect, which the game master decides.

stats:
  hp: { default: 10, label: Hit points, assumed: A combatant has 10 hit points unless you give a number. }
  class: { options: classes, label: Class, note: An attacker without a class needs its own number in the stat thac0. }
  level: { default: 1, range: 1..36, main: true, headings: [Lvl], label: Level, note: "For a level beyond the table, set the stat thac0 instead." }
  hitDice: { type: decimal, default: 1, range: 0.., bonus: hitDiceBonus, headings: [HD, Hit die], label: Hit dice, note: "For monsters. You may write 3+1, 1-1 or 1/2." }
  hitDiceBonus: { default: 0, label: Hit dice bonus }
  thac0: { optional: true, headings: [THACO, To hit AC 0], label: THAC0, note: A number that you give is used as the base and wins over the class. }
  ac: { default: 9, main: true, headings: [Armor class], label: Armour class, note: It includes the shield. }
  shield: { default: 0, label: Shield, note: How much of the armour class the shield gives. }
  hitBonus: { default: 0, headings: [To hit, Attack bonus], label: Bonus to hit }
  damage: { default: 1d6, main: true, headings: [Dam, Dmg, Damage/attack, Damage per attack], label: Damage, note: The dice with their bonuses. }
  large: { default: false, label: Larger than a human }
  tired: { default: false, label: Tired }

checks:
  topLevel:
    that: has(self.thac0) or self.level <= self.class.topLevel
    label: Top level
    note: Nobody is above the top level of their class, unless they have a THAC0 of their own.
    say: This class stops at level {self.class.topLevel}. For a better attack, set the stat thac0.

situation:
  fromBehind: { default: false, label: From behind, note: "+2 to hit, and the target loses its shield." }
  unseen: { default: false, label: Target unseen, note: −4 to hit. }
  modifier: { default: 0, label: Modifier }

rulings:
  table:
    options: [house, cyclopedia, linear]
    default: house
    label: Attack table
    note: In the book and with plain subtraction, a natural 20 always hits. Plain subtraction repeats no number and gives no extra damage.
    assumed: The house rules give both a table and plain subtraction, which differ outside 2 to 20. The table wins, and no number of extra damage repeats.

tables:
  classes:
    label: Classes
    assumed: The base numbers of characters and monsters, and the top levels, are those of the Rules Cyclopedia.
    rows: |
      |            | levelsPerStep | topLevel |
      | fighter    | 3             | 36       |
      | cleric     | 4             | 36       |
      | thief      | 4             | 36       |
      | druid      | 4             | 36       |
      | magic-user | 5             | 36       |
      | mystic     | 3             | 16       |
      | dwarf      | 3             | 12       |
      | elf        | 3             | 10       |
      | halfling   | 3             | 8        |
      | normal-man | –             | 36       |
      | monster    | –             | 36       |

printed:
  characters:
    label: Attack table, all characters
    note: Mystics, dwarves, elves and halflings use the fighter's rows. Thieves and druids use the cleric's. Where the number is marked, add it to the damage without its minus sign.
    cell: needed
    mark: extraDamage
    columns: { target.ac: 19..-20 }
    rows:
      - attacker.class: [normal-man]
      - { attacker.class: [fighter, cleric, magic-user], attacker.level: 1..36 }
  monsters:
    label: Attack table, all monsters
    note: A plus, as in 3+1, counts as one more hit die. Less than one counts as 1, and more than 36 as 36.
    cell: needed
    mark: extraDamage
    columns: { target.ac: 19..-20 }
    rows: { attacker.class: monster, attacker.hitDice: 1..36 }

formulas:
  monsterBase(dice):
    label: A monster's base number
    is:
      - if dice <= 9: 20 - max(1, ceil(dice))
      - else: max(-3, 11 - ceil((dice - 9) / 2))
  cell(position):
    label: Number needed at a position
    note: The position is the base number minus the armour class. The 2 and every multiple of ten from 20 up stand five times.
    is:
      - if table = "linear" or position in 3..19: position
      - if position >= 20: 20 + 10 * floor((position - 20) / 14) + max(0, mod(position - 20, 14) - 4)
      - if position >= -2: 2
      - if table = "cyclopedia" and position <= -14: min(-10, position + 8)
      - else: position + 4
  hits(position, natural, result):
    label: Whether a roll hits
    note: A natural 20 hits all five 20s. Under the house table, a total of exactly 20 reaches only the first of them.
    is:
      - if natural = 1: false
      - if table <> "linear" and cell(position) <= 0: true
      - if natural = 20 and (table <> "house" or cell(position) <= 20): true
      - if table = "house" and result = 20: position <= 20
      - else: result >= cell(position)

actions:
  attack:
    label: Attack
    note: The same roll settles parries and disarms, for which there are no further rules.
    rolls:
      hit: { is: 1d20, label: Roll to hit }
      damage: { is: attacker.damage, label: Damage }
    steps:
      base:
        label: THAC0
        is:
          - if has(attacker.thac0): attacker.thac0
          - if attacker.class = "normal-man": 20
          - if attacker.class = "monster": monsterBase(attacker.hitDice + (if attacker.hitDiceBonus > 0 then 1/100 else 0))
          - if attacker.class.levelsPerStep = 4 and attacker.level = 36: 1
          - else: 19 - 2 * floor((attacker.level - 1) / attacker.class.levelsPerStep)
      lostShield: { is: if fromBehind then target.shield else 0, label: Shield lost from behind }
      position: base - target.ac - lostShield
      repeats: { is: cell(position) - position, label: Repeats in the table }
      needed: { is: position + repeats, label: Number needed, say: "Needs {needed} or more" }
      smallTarget:
        is: if attacker.large and has(target.class) and target.class = "halfling" then -1 else 0
        label: Large against a halfling
      total:
        label: Total
        is: >
          hit + attacker.hitBonus + modifier + smallTarget + (if fromBehind then 2 else 0) - (if unseen then 4 else 0)
          + (if target.tired then 2 else 0) - (if attacker.tired then 2 else 0)
      lands: hits(position, hit, total)
      extraDamage: { is: if table <> "linear" and needed < 0 then -needed else 0, label: Extra damage }
      special:
        is: hit in [1..3, 18..20]
        label: Special roll
        say: "A natural {hit} has a special effect: the game master decides which"
        note: The rules list no special effects, so none is applied.
      bestAc:
        is: first(ac in base - 2 * max(total, 20) - 10..base + max(4, -total), hits(base - ac, hit, total))
        tells: attacker
        label: Best armour class hit
        say: This roll hits armour class {bestAc} or worse
        note: It lets the game master keep the real one secret. From behind, compare it with the armour class without the shield.
      naturalMiss: { is: hit = 1 and total >= needed, label: Natural 1, say: A natural 1 always misses }
      cannotMiss: { is: lands and total < needed and hit < 20, label: Sure hit, say: "At 0 or less, only a natural 1 misses" }
      naturalHit: { is: lands and total < needed and hit = 20, label: Natural 20, say: A natural 20 hits in spite of the total }
      firstTwenty:
        is: hit > 1 and total = 20 and needed = 20 and not lands
        label: Modified 20
        say: A modified 20 reaches only the first of the five 20s
    show:
      - needed
      - if total <> hit: total
      - if naturalMiss: naturalMiss
      - if cannotMiss: cannotMiss
      - if naturalHit: naturalHit
      - if firstTwenty: firstTwenty
      - if hit > 1 and (hit < 20 or table = "house"): bestAc
      - special
    outcomes:
      hit:
        when: lands
        effects: target.hp -= max(1, damage) + extraDamage
        label: Hit
        say: "{attacker} hits {target} for {lost} damage."
        assumed: A hit does at least 1 damage, as in the Rules Cyclopedia.
      miss:
        label: Miss
        say: "{attacker} misses {target}."

  parry:
    like: attack
    label: Parry
    assumed: The roll is made against the opponent's armour class. It changes nothing, and the game master says what follows.
    outcomes:
      success: { when: lands, hit: true, label: Success, say: "{attacker} parries {target}." }
      failure: { label: Failure, say: "{attacker} fails to parry {target}." }

  disarm:
    like: attack
    label: Disarm
    assumed: The roll is made against the opponent's armour class. It changes nothing, and the game master says what follows.
    outcomes:
      success: { when: lands, hit: true, label: Success, say: "{attacker} disarms {target}." }
      failure: { label: Failure, say: "{attacker} fails to disarm {target}." }

turns:
  initiative: 1d6
  by: side
  each: round
  ties: simultaneous
  assumed: Initiative is that of the Rules Cyclopedia.

words:
  fighter: Fighter
  cleric: Cleric
  thief: Thief
  druid: Druid
  magic-user: Magic-user
  mystic: Mystic
  dwarf: Dwarf
  elf: Elf
  halfling: Halfling
  normal-man: Normal man
  monster: Monster
  levelsPerStep: Levels for each −2
  topLevel: Top level
  house: House table
  cyclopedia: The book as printed
  linear: Plain subtraction

notes:
  slips: >
    Three slips of the house rules are corrected. Their table ends at armour class −20, not 20. THAC0 9 needs 13 against
    armour class −4, not 4. With THAC0 9, a 15 hits armour class −6, not −7.

since:
  2: [actions.parry, actions.disarm, actions.attack.steps.bestAc.tells]

examples:
  - name: THAC0 9 needs 13 against armour class −4, and a 15 hits −6
    attacker: { thac0: 9 }
    target: { ac: -4 }
    rolls: { hit: [15], damage: [3] }
    outcome: hit
    values: { needed: 13, bestAc: -6 }
  - name: 16 + 4 hits the first 20
    attacker: { thac0: 19, hitBonus: 4 }
    target: { ac: -1 }
    rolls: { hit: [16], damage: [3] }
    outcome: hit
  - name: 16 + 4 misses the second 20
    attacker: { thac0: 19, hitBonus: 4 }
    target: { ac: -2 }
    rolls: { hit: [16] }
    outcome: miss
  - name: A natural 20 hits the fifth 20
    attacker: { thac0: 19 }
    target: { ac: -5 }
    rolls: { hit: [20], damage: [3] }
    outcome: hit
    values: { needed: 20, special: true }
  - name: 18 + 3 hits 21
    attacker: { thac0: 19, hitBonus: 3 }
    target: { ac: -6 }
    rolls: { hit: [18], damage: [3] }
    outcome: hit
    values: { needed: 21 }
  - name: Below 0, the number is extra damage
    attacker: { class: fighter, level: 36 }
    target: { ac: 3 }
    rolls: { hit: [2], damage: [3] }
    values: { needed: -2 }
    lost: { target: 5 }
  - name: A parry is the attack's roll, and changes nothing
    action: parry
    attacker: { thac0: 15 }
    target: { ac: 4 }
    rolls: { hit: [11] }
    outcome: success
    lost: 0
