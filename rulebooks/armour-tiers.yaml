format: 1
id: armour-tiers
title: Armour tiers
about: A die times a multiplier blocks damage. The rarity of weapon, armour and shield sets the multiplier, and magic needs a ward.

walkthrough:
  damage: Every attack lands. Roll its damage.
  armour: The multiplier starts at 5. Add 1 for each tier that the armour is above the attack, and take 1 off for each below. A spell's tier is its circle minus 1. The multiplier is 0 with no armour, and against magic unless the armour is enchanted or lined with contramagum.
  shield: If the target has a shield, look up its shield skill minus your skill in the table. In a check, each side adds up its d20s, and the higher wins. A shield that works adds 5 to the multiplier, or 10 for a magic shield against magic, moved by tiers in the same way.
  block: The target rolls the block die and multiplies it. That much is blocked, and the rest of the damage comes off health.

stats:
  hp: { default: 100, label: Health, assumed: A combatant has 100 health unless you give a number. }
  attackKind: { options: [melee, ranged, magic], default: melee, main: true, label: Kind of attack }
  skill:
    default: 1
    range: 1..5
    main: true
    words: { 3: Professional }
    label: Skill
    note: Skill with the weapon, or the circle of magic. A professional has 3.
    assumed: Weapons, shields and circles of magic share one scale, from 1 to 5.
  weaponTier: { options: tiers, default: common, main: true, label: Weapon tier, note: Magic doesn't use it. }
  contramagum: { default: false, label: Weapon of contramagum, note: The weapon or its missiles. Magic doesn't use it. }
  highMage: { default: false, label: High mage, assumed: It is a title apart from the circle. It matters only against a magic shield. }
  damage: { default: 4d10, main: true, label: Damage, assumed: Damage is dice or a plain number. The rules don't say how it is found. }
  armourTier: { options: [none, common, rare, epic, legendary, divine], default: common, main: true, label: Armour tier }
  armourWard: { options: [none, contramagum, enchanted], default: none, label: Armour ward }
  shield: { options: [none, mundane, magic], default: none, main: true, label: Shield, words: { magic: Magic } }
  shieldSkill:
    range: 1..5
    default: if self.attackKind = "magic" and self.shield = "magic" then self.skill else 1
    words: { 3: Professional }
    label: Shield skill
    note: Skill with the shield, or the circle of a magic shield. A mage's magic shield has the mage's own circle.
  shieldTier: { options: tiers, default: common, label: Shield tier, note: For a mundane shield. }
  shieldWard: { options: [none, contramagum, enchanted], default: none, label: Shield ward, note: For a mundane shield. }

rulings:
  blockDie: { default: 6, range: 1..1000, label: Sides of the block die, assumed: The block die is a d6. }
  twoDice: { options: [sum, best], default: sum, label: Two dice in a check, assumed: The two d20s of a shield check are added. }
  ties: { options: [defender, attacker], default: defender, label: A tied check goes to, assumed: The defender wins a tied shield check. }

tables:
  tiers:
    label: Tier
    rows: |
      |           | tier |
      | common    | 0    |
      | rare      | 1    |
      | epic      | 2    |
      | legendary | 3    |
      | divine    | 4    |
  shieldChecks:
    label: Whether the shield works
    note: The column is the target's shield skill minus the attacker's skill. In a check, the higher result wins.
    assumed: An enchanted shield follows the ordinary row, and a contramagum shield needs no check from a lead of +3.
    rows: |
      |                      | ≤ −3  | −2    | −1    | 0     | +1    | +2    | ≥ +3  |
      | mundane-weapon       | 1v2   | 1v2   | 1v2   | 1v1   | works | works | works |
      | mundane-spell        | fails | fails | fails | fails | fails | fails | fails |
      | enchanted-spell      | 1v2   | 1v2   | 1v2   | 1v1   | works | works | works |
      | contramagum-spell    | 1v2   | 1v2   | 1v2   | 1v2   | 1v1   | 2v1   | works |
      | magic-melee          | 1v2   | 1v1   | works | works | works | works | works |
      | magic-ranged         | 1v2   | 1v2   | 1v1   | works | works | works | works |
      | magic-spell          | 1v2   | 1v2   | 1v1   | works | works | works | works |
      | magic-high-mage      | 1v2   | 1v2   | 1v2   | works | works | works | works |
      | magic-contramagum    | 1v2   | 1v2   | 1v2   | 1v1   | works | works | works |

actions:
  attack:
    label: Attack
    assumed: Every attack lands. The rules wound the loser of a roll that they don't describe.
    rolls:
      damage: { is: attacker.damage, label: Damage }
      shieldCheck: { is: if contest = "2v1" then twoD20 else 1d20, label: Defender's check }
      attackCheck: { is: if contest = "1v2" then twoD20 else 1d20, label: Attacker's check }
      block: { is: 1d(blockDie), label: Block die }
    steps:
      spell: attacker.attackKind = "magic"
      twoD20: if twoDice = "sum" then 2d20 else 2d20kh1
      attackTier:
        is: if spell then attacker.skill - 1 else attacker.weaponTier
        label: Attack's tier
        assumed: A spell's tier is its circle minus 1.
      unwarded:
        is: spell and target.armourTier <> "none" and target.armourWard = "none"
        label: Armour without a ward
        say: Armour without a ward doesn't stop magic
      armourGrade: { is: "tiers[target.armourTier]", label: Armour's tier }
      armour:
        is:
          - if target.armourTier = "none" or unwarded: 0
          - else: 5 + armourGrade - attackTier
        label: Armour
        assumed: No armour gives 0. Against magic, enchantment serves as contramagum does.
      matchup:
        - if target.shield = "mundane":
            - if not spell: "mundane-weapon"
            - if target.shieldWard = "enchanted": "enchanted-spell"
            - if target.shieldWard = "contramagum": "contramagum-spell"
            - else: "mundane-spell"
        - if spell and attacker.highMage and not target.highMage: "magic-high-mage"
        - if spell: "magic-spell"
        - if attacker.contramagum: "magic-contramagum"
        - if attacker.attackKind = "melee": "magic-melee"
        - else: "magic-ranged"
      contest:
        is: shieldChecks[matchup, target.shieldSkill - attacker.skill]
        label: Shield check
        say: "Shield skill {target.shieldSkill} against skill {attacker.skill}: {contest}"
      shieldWorks:
        - if target.shield = "none" or contest = "fails": false
        - if contest = "works": true
        - else: shieldCheck > attackCheck or (shieldCheck = attackCheck and ties = "defender")
      shieldUseless: { is: contest = "fails", label: Shield without a ward, say: A shield without a ward doesn't stop magic }
      shieldBeaten: { is: not shieldWorks, label: Shield beaten, say: The blow gets past the shield }
      magicOnMagic: { is: spell and target.shield = "magic", label: Magic shield against magic }
      shieldGrade:
        is: if target.shield = "magic" then target.shieldSkill - 1 else target.shieldTier
        label: Shield's tier
        assumed: A magic shield's tier is its circle minus 1.
      shield:
        is:
          - if not shieldWorks: 0
          - else: (if magicOnMagic then 10 else 5) + shieldGrade - attackTier
        label: Shield
        assumed: Tiers also adjust the 10 of a magic shield against magic. Where armour gives 0, the shield adds to 0.
      multiplier: { is: armour + shield, label: Multiplier }
      blocked: { is: if multiplier > 0 then block * multiplier else 0, label: Blocked }
      wound: damage - blocked
    show:
      - if unwarded: unwarded
      - else if target.armourTier <> "none": armour
      - if target.shield <> "none":
          - if shieldUseless: shieldUseless
          - else if shieldBeaten: [contest, shieldBeaten]
          - else: [contest, shield]
      - multiplier
      - if multiplier > 0: blocked
    outcomes:
      wounded:
        when: wound > 0
        effects: target.hp -= wound
        label: Wounded
        say: "{attacker} wounds {target} for {lost} damage."
      blocked:
        label: Blocked
        say: "{target} blocks the whole blow from {attacker}."
        assumed: Blocking more than was dealt heals nothing.

turns:
  assumed: Combatants act in the listed order.

words:
  none: None
  common: Common
  rare: Rare
  epic: Epic
  legendary: Legendary
  divine: Divine
  tier: Tier
  melee: Melee
  ranged: Ranged
  magic: Magic
  mundane: Mundane
  contramagum: Lined with contramagum
  enchanted: Enchanted
  sum: Their sum
  best: The better one
  defender: The defender
  attacker: The attacker
  works: no check needed
  fails: no effect
  1v1: one d20 each
  1v2: one d20 against the attacker's two
  2v1: two d20s against the attacker's one
  mundane-weapon: Mundane shield against a weapon
  mundane-spell: Unwarded shield against magic
  enchanted-spell: Enchanted shield against magic
  contramagum-spell: Contramagum shield against magic
  magic-melee: Magic shield against melee
  magic-ranged: Magic shield against missiles
  magic-spell: Magic shield against magic
  magic-high-mage: A lesser mage's shield against a high mage
  magic-contramagum: Magic shield against contramagum

examples:
  - name: Equal tiers multiply by 5
    attacker: { damage: 30 }
    rolls: { block: [3] }
    values: { multiplier: 5 }
    lost: { target: 15 }
  - name: Epic armour against a common weapon multiplies by 7
    target: { armourTier: epic }
    values: { multiplier: 7 }
  - name: Common armour against an epic weapon multiplies by 3
    attacker: { weaponTier: epic }
    values: { multiplier: 3 }
  - name: A common shield adds 3 against an epic weapon
    attacker: { weaponTier: epic }
    target: { armourTier: none, shield: mundane, shieldSkill: 2 }
    values: { multiplier: 3 }
  - name: An epic shield adds 7 against a common weapon
    target: { armourTier: none, shield: mundane, shieldSkill: 2, shieldTier: epic }
    values: { multiplier: 7 }
  - name: Without a ward, magic deals all of its damage
    attacker: { attackKind: magic, damage: 30 }
    target: { armourTier: divine, shield: mundane, shieldSkill: 5 }
    outcome: wounded
    lost: { target: 30 }
