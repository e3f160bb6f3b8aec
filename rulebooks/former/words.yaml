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
