# What earlier releases called things, in any language, by rulebook and path. People's files still use these words:
# a former label is accepted as input, and a stored rulebook that has a former English text is still translated.
thac0:
  actions.attack.steps.base.label: [Base number]
  words.fighter: [Taistelija]
  words.house: [Talon taulukko]

d12-matrix:
  stats.attack.label: [Attaque]
  stats.hitBonus.label: [Bonus pour toucher]
  stats.woundBonus.label: [Bonus aux Blessures]
  stats.thrownBonus.label: [Bonus aux armes de jet]
  stats.toughness.label: [Bonus de Résistance]

armour-tiers:
  stats.skill.label: [Навык]
  stats.armourWard.label: [Антимагия брони]
  stats.shieldWard.label: [Антимагия щита]

thac0-dungeon:
  state.moraleChecks.label: [Tehdyt moraaliheitot]
  formulas.checksDue.label: [Vaaditut moraaliheitot]
  triggers.morale.label: [Moraalin testaus]
  actions.attack.rolls.save.label: [Save]
  actions.fireball.rolls.save.label: [Save]
  actions.sleep.note: ["Its hit dice are spent on the targets from the fewest up. It passes over the undead, and anyone above 4+1."]
  triggers.morale.note: ["A side checks when its first member stops standing, and when half have. The game master can call for a check at any time."]

d20-adventure:
  actions.attack.steps.favoured.label: ["A l'avantage"]
  actions.attack.steps.hindered.label: [A un désavantage]
  triggers.struckWhileDown.label: [Ferimento no chão]
  conditions.dying.label: [Umiera]
  actions.attack.steps.critical.label: [Naturalne 20]
  actions.attack.steps.reaches.label: [Sięga]
  actions.attack.rolls.resist.label: [Save]
  actions.fireball.rolls.dodge.label: [Save]
  conditions.poisoned.note: [It attacks with disadvantage.]
