format: 2
id: thac0-dungeon
extends: thac0
title: THAC0 in the dungeon
about: A d20 against the endless attack table, with what a table needs around it. Monsters have routines and morale, and casters have four spells.

walkthrough:
  paralysis: If your hits paralyse, a target that has hit points left rolls a d20, and is paralysed if it rolls less than its save against paralysis. Elves and the undead are immune. Any attack hits one who is paralysed or asleep.

stats:
  hp:
    range: ..fullHp
    rolled:
      - if not isMonster(self): 10
      - if self.hitDice <= 1/2: max(1, 1d4 + self.hitDiceBonus)
      - else: max(1, (ceil(self.hitDice))d8 + self.hitDiceBonus)
    default:
      - if not isMonster(self): 10
      - if self.hitDice <= 1/2: max(1, 2 + self.hitDiceBonus)
      - else: max(1, floor(4.5 * ceil(self.hitDice)) + self.hitDiceBonus)
    assumed: A monster without hit points rolls a d8 for each hit die when it joins, or a d4 for half of one. Odds take the average. Anyone else has 10.
  class: { default: monster, defaultIf: given(self.hitDice) }
  damage: { several: routine }
  routine: { type: list, optional: true, headings: [Routine], label: Attack routine, note: "Its attacks in one action, such as 1d3/1d3/1d6." }
  attacks: { default: 1, range: 1..100, headings: [Atk, Att, "#AT", No. attacks, No. of attacks, Number of attacks], label: Attacks, note: "Without a routine, it makes this many attempts with its damage." }
  saveParalysis: { default: 14, headings: [Paralysis], label: Save against paralysis, note: A save succeeds on 1d20 at or over the number. }
  saveSpells: { default: 16, label: Save against spells }
  paralyses: { default: false, label: Paralyses }
  undead: { default: false, label: Undead }
  regeneration: { default: 0, range: 0.., headings: [Regen], label: Regeneration }
  morale: { default: 12, range: 2..12, headings: [ML], label: Morale, note: At 12 it never flees. }
  xp: { default: 0, range: 0.., reward: true, headings: [XP value, Exp, Experience], label: Experience points }
  cures: { default: 0, range: 0.., restored: true, label: Cure spells }
  sleeps: { default: 0, range: 0.., restored: true, label: Sleep spells }
  missiles: { default: 0, range: 0.., restored: true, label: Missile spells }
  fireballs: { default: 0, range: 0.., restored: true, label: Fireballs }

state:
  began: { default: true, label: Stood when the fight began }
  moraleChecks: { default: 0, range: 0..2, label: Morale checks made }

conditions:
  paralysed: { means: down, ends: fightEnd, label: Paralysed, note: Any attack on it hits. A cure ends it sooner. }
  asleep: { means: down, ends: [hurt, fightEnd], label: Asleep, note: Any attack on it hits. It can also be woken. }
  fled: { means: fled, ends: fightEnd, label: Fled }

formulas:
  isMonster(who): { is: has(who.class) and who.class = "monster", label: Is a monster }
  levels(who): { is: if isMonster(who) then who.hitDice else who.level, label: Hit dice or level }
  rank(who):
    is: levels(who) + (if isMonster(who) then who.hitDiceBonus / 100 else 0)
    label: Place in Sleep's order
    note: Each point of bonus counts a hundredth, so that 4+1 comes just after 4.
  canSleep(who): { is: who.hp > 0 and not who.undead and rank(who) <= 4.01, label: Sleep can affect it }
  sleepCost(who): { is: "if canSleep(who) then max(1, floor(levels(who))) else 0", label: Hit dice that Sleep spends on it }
  losses: { is: "count(member in side, member.began and not member.stands)", label: Members who stopped standing }
  checksDue:
    label: Morale checks due
    is: if 2 * losses >= count(member in side, member.began) then 2 else min(1, losses)

actions:
  attack:
    attempts: if has(attacker.routine) then size(attacker.routine) else attacker.attacks
    rolls:
      damage: if has(attacker.routine) then attacker.routine[attempt] else attacker.damage
      save: { is: 1d20, by: target, label: Roll against paralysis }
    steps:
      helpless: { is: target.paralysed or target.asleep, label: Helpless target, say: Any attack on the helpless hits }
      lands: helpless or hits(position, hit, total)
      dealt: max(1, damage) + extraDamage
      immune: target.undead or (has(target.class) and target.class = "elf")
      mustSave:
        is: attacker.paralyses and not immune and not target.paralysed and lands and target.hp > dealt
        label: Must save
        say: "{target} needs {target.saveParalysis} or more against paralysis"
        note: After a hit, a target that still stands saves. Elves and the undead are immune.
    show:
      - if helpless: helpless
      - else:
          - needed
          - if total <> hit: total
          - if naturalMiss: naturalMiss
          - if cannotMiss: cannotMiss
          - if naturalHit: naturalHit
          - if firstTwenty: firstTwenty
          - if hit > 1 and (hit < 20 or table = "house"): bestAc
          - special
      - mustSave
    outcomes:
      hit:
        effects:
          - target.hp -= dealt
          - if mustSave and save < target.saveParalysis: target gains paralysed

  cure:
    label: Cure
    note: The target regains 1d6+1 hit points, or is freed from paralysis instead. It is too late for one at 0 hit points or less.
    cost: attacker.cures -= 1
    aims: allies
    rolls:
      healing: { is: 1d6+1, label: Healing }
    choices:
      lift: { when: target.paralysed and target.hp > 0, usually: true, label: Lift the paralysis instead }
    outcomes:
      wasted: { when: target.hp <= 0, label: Too late, say: "The cure does nothing for {target}." }
      freed: { when: lift, effects: target loses paralysed, label: Freed, say: "{attacker} frees {target} from paralysis." }
      healed: { effects: target.hp += healing, label: Healed, say: "{attacker} heals {target} for {gained}." }

  sleep:
    label: Sleep
    note: Roll 2d8. That many hit dice or levels fall asleep, the weakest targets first, with no save. It passes over the undead, and anyone above 4+1 hit dice. Here 3+1 counts as 3, and less than one as 1. Take each sleeper's hit dice off the roll. One who has more than are left stays awake.
    cost: attacker.sleeps -= 1
    aims: { at: anyone, lowest: rank(target) }
    targets: all
    rolls:
      power: { is: 2d8, each: action, label: Hit dice put to sleep }
    steps:
      beyond: { is: not canSleep(target), label: "Sleep can't touch the undead, the fallen, or anyone above 4+1 hit dice" }
      before: { is: "sum(other in earlier, sleepCost(other))", label: Earlier targets }
      spent: { is: sleepCost(target) + before, label: Hit dice needed }
    show:
      - if beyond: beyond
      - else: spent
    outcomes:
      asleep: { when: canSleep(target) and spent <= power, effects: target gains asleep, label: Asleep, say: "{target} falls asleep." }
      awake: { label: Awake, say: "Sleep passes over {target}." }

  missile:
    label: Magic missile
    note: It always hits, for 1d6+1 damage, with no save.
    cost: attacker.missiles -= 1
    rolls:
      damage: { is: 1d6+1, label: Damage }
    effects: target.hp -= damage
    say: "{attacker}'s missile strikes {target} for {lost} damage."

  fireball:
    label: Fireball
    note: Roll a d6 for each of your levels, at most 20, once for all targets. Each rolls a d20. One who reaches its save against spells takes half, rounded down.
    cost: attacker.fireballs -= 1
    aims: anyone
    targets: all
    rolls:
      blast: { is: "(min(20, attacker.level))d6", each: action, label: Blast }
      save: { is: 1d20, by: target, label: Roll to save }
    outcomes:
      saved:
        when: save >= target.saveSpells
        effects: target.hp -= floor(blast / 2)
        label: Saved
        say: "{target} dives from {attacker}'s fireball, and takes {lost} damage."
      burnt:
        effects: target.hp -= blast
        label: Burnt
        say: "{attacker}'s fireball burns {target} for {lost} damage."

  wake:
    label: Wake
    note: One sleeper wakes up.
    aims: { at: anyone, when: target.asleep }
    effects: target loses asleep
    say: "{attacker} wakes {target}."

triggers:
  regenerate:
    label: Regenerate
    note: A creature regains as many hit points as its Regeneration, as long as it has any left.
    on: turnStart
    for: anyone
    when: self.regeneration > 0 and self.hp > 0 and self.hp < self.fullHp
    effects: self.hp += self.regeneration
    say: "{self} regenerates {self.gained}."
  muster:
    label: Muster
    note: Morale counts only the losses of this fight. Nobody rolls anything.
    on: fightStart
    for: anyone
    when: self.moraleChecks > 0 or self.began <> self.stands
    effects: [self.moraleChecks = 0, self.began = self.stands]
    say: "For {self}, the count of morale starts afresh."
  morale:
    label: Morale check
    note: A side checks when its first member stops standing, and when half have. It rolls 2d6 once, and every member whose Morale is below the roll flees. The game master can call for a check at any time.
    assumed: Those who flee bring on no second check in the same turn.
    on: turnEnd
    for: side
    when: checksDue > highest(member in side, member.moraleChecks) and count(member in side, member.stands and member.morale < 12) > 0
    aims: { at: allies, when: target.stands and target.morale < 12 }
    targets: all
    rolls:
      nerve: { is: 2d6, each: action, label: Morale roll }
    outcomes:
      flees: { when: nerve > target.morale, effects: target gains fled, label: Flees, say: "{target} flees." }
      holds: { label: Holds, say: "{target} holds firm." }
    afterwards: self.moraleChecks = checksDue
  rest:
    label: A night's rest
    assumed: A rest brings back every spell, and 1d3 hit points.
    on: rest
    when: self.hp > 0 and self.hp < self.fullHp
    rolls:
      healing: { is: 1d3, label: Healing }
    effects: self.hp += healing
    say: "{self} rests, and regains {self.gained}."

tactic:
  - { do: cure, at: target.paralysed and target.hp > 0 }
  - { do: cure, at: { when: target.stands and target.hp <= target.fullHp / 2, lowest: target.hp / target.fullHp } }
  - { do: sleep, when: "count(enemy in enemies, enemy.stands and canSleep(enemy)) >= 2" }
  - { do: fireball, when: "count(enemy in enemies, enemy.stands) >= 3", most: 6 }
  - missile
  - attack

notes:
  tactic: Where the program plays, it first cures the paralysed, then the most wounded ally who is at half hit points or less. Otherwise it casts Sleep if that can affect two enemies, Fireball if three stand, or Magic missile, and attacks when it has none of these.

assumed:
  editions: All but the attack itself follows the basic editions of the same game, simplified. None of it is on the house rules' page.
  wounded: For the tactic, the most wounded ally is the one with the smallest share of its full hit points.

examples:
  - name: A ghoul's claw paralyses on a failed save
    attacker: { hitDice: 2, routine: 1d3/1d3/1d3, paralyses: true }
    target: { class: fighter, ac: 5 }
    rolls: { hit: [13], damage: [2], save: [13] }
    changes: { target: { hp: 8, paralysed: true } }
  - name: An elf needs no save
    attacker: { hitDice: 2, routine: 1d3/1d3/1d3, paralyses: true }
    target: { class: elf, ac: 5 }
    rolls: { hit: [13], damage: [2] }
    changes: { target: { hp: 8, paralysed: false } }
  - name: The third attempt of a routine has the third dice
    attacker: { hitDice: 6+3, routine: 1d6/1d6/1d10 }
    attempt: 3
    rolls: { hit: [10], damage: [10] }
    lost: 10
  - name: A sleeper is hit without a roll
    attacker: { class: normal-man }
    target: { ac: -10, conditions: asleep }
    hits: 1
  - name: Half a hit die is a d4, and odds take its average
    attacker: { hitDice: 1/2 }
    rolls: { hit: [1] }
    changes: { attacker: { hp: 2, class: monster } }
  - name: A cure stops at full hit points
    action: cure
    attacker: { cures: 1 }
    target: { hp: 8/10 }
    rolls: { healing: [6] }
    changes: { attacker: { cures: 0 }, target: { hp: 10 } }
  - name: A cure may heal one who is paralysed, who then stays so
    action: cure
    attacker: { cures: 1 }
    target: { hp: 3/10, conditions: paralysed }
    choices: { lift: no }
    rolls: { healing: [2] }
    changes: { target: { hp: 6, paralysed: true } }
  - name: Sleep takes 4+1 hit dice unless 2d8 show 2 or 3
    action: sleep
    attacker: { sleeps: 1 }
    target: { hitDice: 4+1 }
    odds: { asleep: 61/64 }
  - name: Sleep passes over 4+2
    action: sleep
    attacker: { sleeps: 1 }
    target: { hitDice: 4+2 }
    odds: { asleep: 0 }
  - name: A save halves a fireball, rounded down
    action: fireball
    attacker: { level: 5, fireballs: 1 }
    rolls: { blast: [1, 2, 3, 4, 5], save: [16] }
    lost: 7
  - name: Morale 7 breaks on 8 or more
    trigger: morale
    target: { morale: 7 }
    odds: { flees: 5/12 }
