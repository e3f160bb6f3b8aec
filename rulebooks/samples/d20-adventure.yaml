format: 2
id: d20-adventure
title: d20 adventure
about: Whole turns in the style of today's d20 games, with a bonus action, spells, a reaction, conditions and death saves.

walkthrough:
  roll: Roll a d20 and add your attack bonus. With advantage, roll two and keep the higher; with disadvantage, the lower. Having both is like having neither.
  compare: You hit if the total reaches the target's armour class. A natural 1 always misses, and a natural 20 is a critical hit. Against any other hit, the target may spend a Shield spell for +5 to armour class, which counts at once.
  damage: Roll your damage. You may spend a smite to add 2d8. A critical hit rolls twice as many dice, those of the smite too, and adds the bonus once.
  save: If your hits poison, stun or burn, a target that has hit points left rolls a d20 and adds its save bonus. Below your save DC, it gains the condition.
  fall: At 0 hit points, a hero is dying and makes death saves. Anyone else is dead.

stats:
  hp: { default: 10, range: 0..fullHp, restored: true, label: Hit points }
  ac: { default: 10, main: true, headings: [Armor class], label: Armour class }
  attackBonus: { default: 0, main: true, headings: [To hit, Hit bonus, AB], label: Attack bonus }
  damage: { default: 1d6, main: true, headings: [Dam, Dmg, Damage dice], label: Damage }
  attacks: { default: 1, range: 1..10, headings: [Atk, No. attacks, No. of attacks, Number of attacks], label: Attacks, note: How many attempts one Attack action has. }
  initiative: { default: 0, headings: [Init], label: Initiative bonus }
  save: { default: 0, headings: [Save, Saving throw], label: Save bonus }
  dc: { default: 13, headings: [Spell DC, Spell save DC], label: Save DC, note: What others must reach to save against its effects. }
  rider: { options: [none, poison, stun, burn], default: none, label: Its hits inflict }
  regeneration: { default: 0, range: 0.., headings: [Regen], label: Regeneration }
  fireResistant: { default: false, label: Resists fire, note: "Fire damage is halved, rounded down, after everything else." }
  hero: { default: false, label: Hero, note: At 0 hit points a hero is dying. Anyone else is dead. }
  blast: { default: 8d6, label: Fireball damage }
  smites: { default: 0, range: 0.., restored: true, label: Smites }
  shields: { default: 0, range: 0.., restored: true, label: Shield spells }
  heals: { default: 0, range: 0.., restored: true, label: Healing spells }
  fireballs: { default: 0, range: 0.., restored: true, label: Fireballs }

state:
  successes: { default: 0, range: 0..3, restored: true, label: Death saves made }
  failures: { default: 0, range: 0..3, restored: true, label: Death saves failed }

conditions:
  poisoned:
    label: Poisoned
    note: It attacks with disadvantage. Its save is a d20 plus its save bonus, against the poisoner's save DC.
    remembers: { dc: attacker.dc }
    ends:
      rolls:
        recover: { is: 1d20, label: Save against poison }
      save: recover + self.save >= dc
      on: falls
  stunned:
    label: Stunned
    note: It can't cast Shield, and attacks on it have advantage.
    acts: false
    ends: { turns: 1, of: attacker, on: falls }
  burning:
    label: Burning
    note: It takes fire damage at the start of its turn, and doesn't regenerate.
    ends: { turns: 2, on: falls }
  shielded:
    label: Shielded
    note: +5 to armour class.
    ends: { turns: 1, at: start, on: falls }
  dying: { is: self.hp = 0 and not self.dead and self.successes < 3, means: down, label: Dying, note: "A hero at 0 hit points, who makes a death save in each turn. Any healing brings the hero back up." }
  stable: { is: self.hp = 0 and not self.dead and self.successes = 3, means: down, label: Stable, note: "After three successful death saves, a hero stays at 0 hit points and rolls no more." }
  dead: { is: self.hp = 0 and (not self.hero or self.failures = 3), means: dead, label: Dead, note: "A hero dies of three failed death saves, and anyone else at 0 hit points." }

situation:
  advantage: { default: false, label: Advantage }
  disadvantage: { default: false, label: Disadvantage }

formulas:
  fire(victim, amount):
    is: if victim.fireResistant then floor(amount / 2) else amount
    label: Fire damage taken

actions:
  attack:
    label: Attack
    attempts: attacker.attacks
    rolls:
      hit:
        label: Roll to hit
        is:
          - if favoured = hindered: 1d20
          - if favoured: 2d20kh1
          - else: 2d20kl1
      damage: { is: "multiplyDice(attacker.damage, if critical then 2 else 1)", label: Damage }
      smiteDamage: { is: "multiplyDice(2d8, if critical then 2 else 1)", label: Smite damage }
      resist: { is: 1d20, by: target, label: Roll to save }
    steps:
      favoured: advantage or target.stunned
      hindered: disadvantage or attacker.poisoned
      total: { is: hit + attacker.attackBonus, label: Total }
      armour: { is: target.ac + (if target.shielded then 5 else 0), label: Armour class, say: "Needs {armour} or more" }
      critical: { is: hit = 20, label: Natural 20, say: A natural 20 rolls twice as many dice }
      reaches: hit > 1 and total >= armour
      lands: critical or (reaches and not (shield and total < armour + 5))
      dealt: damage + (if smite then smiteDamage else 0)
      mustSave:
        is: attacker.rider <> "none" and lands and target.hp > max(0, dealt)
        label: Must save
        say: "{target} must save against DC {attacker.dc}"
    choices:
      shield:
        label: Shield
        by: target
        when: reaches and not critical and target.stands and not target.stunned and not target.shielded
        cost: target.shields -= 1
        effects: target gains shielded
        usually: total < armour + 5
        say: "{target} casts Shield"
        assumed: One who is down can't cast it.
      smite:
        label: Smite
        when: lands
        cost: attacker.smites -= 1
        usually: critical or attacker.hp <= attacker.fullHp / 2
        say: "{attacker} smites"
    show:
      - armour
      - if total <> hit: total
      - critical
      - mustSave
    always:
      - if mustSave and resist + target.save < attacker.dc:
          - if attacker.rider = "poison": target gains poisoned
          - if attacker.rider = "stun": target gains stunned
          - if attacker.rider = "burn": target gains burning
    outcomes:
      critical:
        when: critical
        effects: target.hp -= dealt
        label: Critical hit
        say: "{attacker} hits {target} critically for {lost} damage."
      hit:
        when: lands
        effects: target.hp -= dealt
        label: Hit
        say: "{attacker} hits {target} for {lost} damage."
      miss:
        label: Miss
        say: "{attacker} misses {target}."

  fireball:
    label: Fireball
    note: Roll your fireball damage once, for up to six targets. Each rolls a d20 and adds its save bonus. One who reaches your save DC takes half, rounded down.
    cost: attacker.fireballs -= 1
    targets: 6
    rolls:
      blast: { is: attacker.blast, each: action, label: Blast }
      dodge: { is: 1d20, by: target, label: Roll to save }
    outcomes:
      saved:
        when: dodge + target.save >= attacker.dc
        effects: target.hp -= fire(target, floor(blast / 2))
        label: Saved
        say: "{target} dives from {attacker}'s fireball, and takes {lost} damage."
      burnt:
        effects: target.hp -= fire(target, blast)
        label: Burnt
        say: "{attacker}'s fireball burns {target} for {lost} damage."

  heal:
    label: Heal
    note: The target regains 1d4+3 hit points.
    takes: bonus
    cost: attacker.heals -= 1
    aims: allies
    rolls:
      healing: { is: 1d4+3, label: Healing }
    effects: target.hp += healing
    say: "{attacker} heals {target} for {gained}."

triggers:
  deathSave:
    label: Death save
    note: A dying hero rolls a d20. 10 or more is a success, 2 to 9 a failure, and a 1 two failures. Three successes make the hero stable, and three failures kill. On a 20, the hero rises with 1 hit point.
    on: turnStart
    for: fallen
    when: self.dying
    rolls:
      deathSave: { is: 1d20, label: Death save }
    outcomes:
      rises: { when: deathSave = 20, effects: self.hp += 1, label: Rises, say: "{self} rises with 1 hit point." }
      success: { when: deathSave >= 10, effects: self.successes += 1, label: Success, say: "{self} holds on." }
      failure: { when: deathSave >= 2, effects: self.failures += 1, label: Failure, say: "{self} slips toward death." }
      two-failures: { effects: self.failures += 2, label: Two failures, say: "{self} slips fast toward death." }
  burn:
    label: Burn
    note: One who is burning takes 1d4 fire damage.
    on: turnStart
    when: self.burning
    rolls:
      burn: { is: 1d4, label: Fire damage }
    effects: self.hp -= fire(self, burn)
    say: "{self} burns for {self.lost} damage."
  regenerate:
    label: Regenerate
    note: A creature regains as many hit points as its Regeneration, unless it is burning.
    on: turnStart
    when: self.regeneration > 0 and not self.burning and self.hp < self.fullHp
    effects: self.hp += self.regeneration
    say: "{self} regenerates {self.gained}."
  struckWhileDown:
    label: Hurt while down
    note: Damage to a hero who is already at 0 hit points counts as one failed death save.
    assumed: One who was stable keeps its failures, and needs three new successes.
    on: hurt
    when: (self.dying or self.stable) and not felled
    effects:
      - self.failures += 1
      - if self.stable: self.successes = 0
    say: "{self} is hurt while down, which counts as a failed death save."
  rise:
    label: Back on one's feet
    note: The count of death saves, made and failed, goes back to 0.
    on: rises
    when: self.successes + self.failures > 0
    effects: [self.successes = 0, self.failures = 0]
    say: "{self} is out of danger."

tactic:
  - { do: heal, at: target.dying or target.stable }
  - { do: heal, at: { when: target.stands and target.hp <= target.fullHp / 2, lowest: target.hp } }
  - { do: fireball, when: "count(enemy in enemies, enemy.stands) >= 2" }
  - attack

notes:
  tactic: Where the program plays, it first heals a dying or stable ally, then the ally with the fewest hit points among those at half or less. It casts Fireball if two enemies stand, and otherwise attacks.

turns:
  initiative: 1d20 + self.initiative
  allows:
    action: { label: Action }
    bonus: { label: Bonus action }

words:
  none: Nothing
  poison: Poison
  stun: Stun
  burn: Fire

examples:
  - name: A total that reaches the armour class hits
    attacker: { attackBonus: 3, damage: 1d8+2 }
    target: { ac: 12 }
    rolls: { hit: [10], damage: [4] }
    lost: { target: 6 }
  - name: A shield turns a hit into a miss
    attacker: { attackBonus: 3 }
    target: { ac: 12, shields: 1 }
    rolls: { hit: [10] }
    outcome: miss
    changes: { target: { shields: 0 } }
  - name: A critical smite doubles both kinds of dice, and adds the bonus once
    attacker: { damage: 1d8+4, smites: 1 }
    target: { hp: 40 }
    rolls: { hit: [20], damage: [3, 5], smiteDamage: [1, 2, 3, 4] }
    lost: { target: 22 }
  - name: A save halves a fireball, and resistance halves it again
    action: fireball
    attacker: { fireballs: 1, blast: 3d6 }
    target: { fireResistant: true }
    rolls: { blast: [6, 5, 4], dodge: [13] }
    outcome: saved
    lost: { target: 3 }
  - name: A shield that can't stop the hit is usually saved
    attacker: { attackBonus: 3 }
    target: { ac: 12, shields: 1 }
    rolls: { hit: [14], damage: [2] }
    changes: { target: { hp: 8, shields: 1, shielded: false } }
  - name: A plain hit smites only if told to
    attacker: { smites: 2 }
    choices: { smite: yes }
    rolls: { hit: [10], damage: [1], smiteDamage: [2, 3] }
    changes: { attacker: { smites: 1 }, target: { hp: 4 } }
  - name: Poison gives disadvantage
    attacker: { conditions: poisoned }
    odds: { critical: 1/400 }
    hits: 121/400
  - name: Advantage and disadvantage cancel out
    attacker: { conditions: poisoned }
    target: { conditions: stunned }
    hits: 11/20
  - name: A hit for no damage still inflicts its condition
    attacker: { damage: 1d4-3, rider: stun }
    rolls: { hit: [10], damage: [1], resist: [12] }
    changes: { target: { hp: 10, stunned: true } }
  - name: Each line of the death save
    trigger: deathSave
    self: { hp: 0/10, hero: true }
    odds: { rises: 1/20, success: 1/2, failure: 2/5, two-failures: 1/20 }
  - name: A 1 after one failure is death
    trigger: deathSave
    self: { hp: 0/10, hero: true, failures: 1 }
    rolls: { deathSave: [1] }
    changes: { self: { dead: true } }
