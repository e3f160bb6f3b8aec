format: 1
title: The gate of the mages' tower
rules: armour-tiers
combatants:
  - { name: Ratibor, side: heroes, hp: 120, skill: 3, weaponTier: epic, damage: 6d10, armourTier: rare, armourWard: contramagum, shield: mundane, shieldSkill: 3 }
  - name: Zlata
    side: heroes
    skill: 4
    armourTier: rare
    weapons:
      Contramagum arrows: { attackKind: ranged, weaponTier: rare, contramagum: true, damage: 5d10 }
      Hunting knife: { attackKind: melee, skill: 2, damage: 4d10 }
  - { name: Vesna, side: heroes, hp: 80, attackKind: magic, skill: 2, damage: 3d20+10, armourTier: none, shield: magic }
  - { name: Guard, side: foes, count: 2, hp: 80, skill: 2, damage: 5d10, shield: mundane, shieldSkill: 2 }
  - { name: Archmage, side: foes, hp: 90, attackKind: magic, skill: 3, highMage: true, damage: 3d20+10, armourTier: none, shield: magic }
