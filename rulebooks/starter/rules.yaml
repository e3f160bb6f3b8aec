# A small game that works as it is. Change one thing at a time, and check it after each change.
format: 2
id: my-rules
title: My rules
about: Two dice plus Skill must reach the target's Defence. Armour comes off the damage.

# The columns of a character sheet. A default shows the type: a number, dice, or true or false.
stats:
  hp: { default: 10, label: Hit points }
  skill: { default: 1, main: true }
  defence: { default: 8, main: true }
  damage: { default: 1d6, main: true }
  armour: { options: armours, default: none, main: true } # one of the rows of the table below

# What can differ from one attack to the next.
situation:
  flanking: false

# Paste a table from a spreadsheet or a wiki. The first column holds words, numbers or ranges such as 1-3.
tables:
  armours: |
    |         | stops |
    | none    | 0     |
    | leather | 1     |
    | mail    | 2     |

actions:
  attack:
    # Dice are thrown only here, and only when something below needs them.
    rolls:
      hit: { is: 2d6, label: Roll to hit }
      damage: attacker.damage
    # Formulas with names, like the cells of a spreadsheet.
    steps:
      total: hit + attacker.skill + (if flanking then 2 else 0)
    # The first outcome whose "when" holds is the result. The last one takes what is left.
    outcomes:
      hit:
        when: total >= target.defence
        effects: target.hp -= damage - target.armour # never less than 0
        say: "{attacker} hits {target} for {lost} damage."
      miss:
        say: "{attacker} misses {target}."

# Cases whose answers you know. Checking the rulebook runs them.
examples:
  - name: Mail stops 2
    target: { armour: mail }
    rolls: { hit: [3, 4], damage: [5] }
    outcome: hit
    lost: 3
  - name: Skill 1 against Defence 8 hits 21 times in 36
    hits: 21/36
