format: 2
id: thac0-dungeon
extends: thac0
title: THAC0 in the dungeon
about: The endless attack table, with what a table needs around it. Monsters have routines and morale, and casters have four spells.

stats:
  hp:
    range: ..fullHp
    default: if isMonster then max(1, floor(4.5 * hitDice) + self.hitDiceBonus) else 10
    rolled:
      - if not isMonster: 10
      - if self.hitDice <= 1/2: max(1, 1d4 + self.hitDiceBonus)
      - else: max(1, (ceil(self.hitDice))d8 + self.hitDiceBonus)
    assumed: A monster without hit points rolls a d8 for each hit die when it joins, or a d4 for half of one. Odds take the average.
  class: { default: monster, defaultIf: given(self.hitDice) }
  damage: { several: routine }
  routine: { type: list, optional: true, label: Attack routine, note: "Its attacks in one action, such as 1d3/1d3/1d6." }
  attacks: { default: 1, range: 1..100, headings: [Atk, Att, "#AT", No. attacks, No. of attacks, Number of attacks], label: Attacks, note: "Without a routine, it makes this many attempts with its damage." }
  saveParalysis: { default: 14, label: Save against paralysis }
  saveSpells: { default: 16, label: Save against spells }
  paralyses: { default: false, label: Paralyses }
  undead: { default: false, label: Undead }
  regeneration: { default: 0, range: 0.., label: Regeneration }
  morale: { default: 12, range: 2..12, headings: [ML], label: Morale, note: At 12 it never flees. }
  xp: { default: 0, range: 0.., reward: true, headings: [XP value, Exp, Experience], label: Experience points }
  cures: { default: 0, range: 0.., restored: true, label: Cure spells }
  sleeps: { default: 0, range: 0.., restored: true, label: Sleep spells }
  missiles: { default: 0, range: 0.., restored: true, label: Missile spells }
  fireballs: { default: 0, range: 0.., restored: true, label: Fireballs }

state:
  moraleChecks: { default: 0, range: 0..2, restored: true, label: Morale checks made }

conditions:
  paralysed: { means: down, ends: fightEnd, label: Paralysed, note: Any attack on it hits. It lasts until cured. }
  asleep: { means: down, ends: [hurt, fightEnd], label: Asleep, note: Any attack on it hits. It lasts until wounded or woken. }
  fled: { means: fled, ends: fightEnd, label: Fled }

formulas:
  isMonster: { is: has(self.class) and self.class = "monster", label: Is a monster }
  hitDice: { is: if self.hitDice <= 1/2 then 5/9 else ceil(self.hitDice), label: Dice for hit points }
  rank(who):
    is: if has(who.class) and who.class = "monster" then who.hitDice + who.hitDiceBonus / 100 else who.level
    label: Hit dice or level
  sleepCost(who): { is: "max(1, floor(rank(who) + 1/4))", label: Hit dice that Sleep spends }
  canSleep(who): { is: not who.undead and rank(who) <= 4.01 and who.stands, label: Sleep can affect it }
  losses: { is: "count(member in side, not member.stands)", label: Members who don't stand }
  checksDue:
    label: Morale checks due
    is:
      - if losses >= size(side) / 2: 2
      - else: min(1, losses)

actions:
  attack:
    attempts: if has(attacker.routine) then size(attacker.routine) else attacker.attacks
    rolls:
      damage: if has(attacker.routine) then attacker.routine[attempt] else attacker.damage
      save: { is: 1d20, by: target, label: Save against paralysis }
    steps:
      helpless: { is: target.paralysed or target.asleep, label: Helpless target, say: Any attack on the helpless hits }
      lands: helpless or hits(position, hit, total)
      dealt: max(1, damage) + extraDamage
      immune: target.undead or (has(target.class) and target.class = "elf")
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
    outcomes:
      hit:
        effects:
          - target.hp -= dealt
          - if attacker.paralyses and not immune and target.stands and target.hp > dealt and save < target.saveParalysis:
              target gains paralysed

  cure:
    label: Cure
    cost: attacker.cures -= 1
    aims: { at: allies, when: target.hp > 0 }
    rolls:
      healing: { is: 1d6+1, label: Healing }
    choices:
      lift: { when: target.paralysed, usually: true, label: Lift the paralysis instead }
    outcomes:
      freed: { when: lift, effects: target loses paralysed, label: Freed, say: "{attacker} frees {target} from paralysis." }
      healed: { effects: target.hp += healing, label: Healed, say: "{attacker} heals {target} for {gained}." }

  sleep:
    label: Sleep
    note: Its hit dice are spent on the targets from the fewest up. It passes over the undead, and anyone above 4+1.
    cost: attacker.sleeps -= 1
    aims: { at: anyone, lowest: rank(target) }
    targets: all
    rolls:
      power: { is: 2d8, each: action, label: Hit dice put to sleep }
    steps:
      spent:
        is: sleepCost(target) + sum(other in earlier, if other.asleep or canSleep(other) then sleepCost(other) else 0)
        label: Hit dice spent
    outcomes:
      asleep: { when: canSleep(target) and spent <= power, effects: target gains asleep, label: Asleep, say: "{target} falls asleep." }
      awake: { label: Awake, say: "Sleep passes over {target}." }

  missile:
    label: Magic missile
    cost: attacker.missiles -= 1
    rolls:
      damage: { is: 1d6+1, label: Damage }
    effects: target.hp -= damage
    say: "{attacker}'s missile strikes {target} for {lost} damage."

  fireball:
    label: Fireball
    cost: attacker.fireballs -= 1
    targets: 100
    rolls:
      blast: { is: "(min(20, attacker.level))d6", each: action, label: Blast }
      save: { is: 1d20, by: target, label: Save against spells }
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
    aims: { at: anyone, when: target.asleep }
    effects: target loses asleep
    say: "{attacker} wakes {target}."

triggers:
  regenerate:
    label: Regenerate
    on: turnStart
    for: anyone
    when: self.regeneration > 0 and self.hp > 0 and self.hp < self.fullHp
    effects: self.hp += self.regeneration
    say: "{self} regenerates {self.gained}."
  morale:
    label: Morale check
    note: A side checks when its first member stops standing, and when half have. The game master can call for a check at any time.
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
    on: rest
    when: self.hp > 0 and self.hp < self.fullHp
    rolls:
      healing: { is: 1d3, label: Healing }
    effects: self.hp += healing
    say: "{self} rests, and regains {self.gained}."

tactic:
  - { do: cure, at: target.paralysed }
  - { do: cure, at: { when: target.stands and target.hp <= target.fullHp / 2, lowest: target.hp / target.fullHp } }
  - { do: sleep, when: "count(enemy in enemies, canSleep(enemy)) >= 2" }
  - { do: fireball, when: "count(enemy in enemies, enemy.stands) >= 3", most: 6 }
  - missile
  - attack

assumed:
  editions: All but the attack itself follows the basic editions of the same game, simplified. None of it is on the house rules' page.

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
