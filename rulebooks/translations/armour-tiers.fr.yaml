# A model-made translation of armour-tiers into French.
title: Rangs d'armure
about: Un dé fois un multiplicateur bloque les dégâts. La rareté de l'arme, de l'armure et du bouclier fixe le multiplicateur, et la magie exige une protection à part.

walkthrough:
  damage: Toute attaque porte. Lancez ses dégâts.
  armour: Le multiplicateur part de 5. Ajoutez 1 par rang de l'armure au-dessus de l'attaque, et retirez 1 par rang en dessous. Le rang d'un sort est son cercle moins 1. Le multiplicateur vaut 0 sans armure, et contre la magie si l'armure n'est ni enchantée ni doublée de contramagum.
  shield: Si la cible a un bouclier, cherchez dans le tableau sa compétence de bouclier moins la vôtre. Dans un test, chacun additionne ses d20, et le plus haut l'emporte. Un bouclier qui agit ajoute 5 au multiplicateur, ou 10 s'il est magique et pare de la magie, avec le même ajustement par rang.
  block: La cible lance le dé de blocage et le multiplie. Autant de dégâts sont bloqués, et le reste est retranché de sa santé.

stats:
  hp:
    label: Santé
    assumed: Un combattant a 100 points de santé, sauf si vous indiquez un nombre.
  attackKind: Type d'attaque
  skill:
    label: Compétence
    words: { 3: Professionnel }
    note: La compétence à l'arme, ou le cercle de magie. Un professionnel a 3.
    assumed: Armes, boucliers et cercles de magie partagent une même échelle, de 1 à 5.
  weaponTier:
    label: Rang de l'arme
    note: Sans effet pour la magie.
  contramagum:
    label: Arme en contramagum
    note: L'arme ou ses projectiles. Sans effet pour la magie.
  highMage:
    label: Haut mage
    assumed: C'est un titre distinct du cercle. Il ne compte que face à un bouclier magique.
  damage:
    label: Dégâts
    assumed: Les dégâts sont des dés ou un simple nombre. Les règles ne disent pas comment les obtenir.
  armourTier: Rang de l'armure
  armourWard: Antimagie de l'armure
  shield:
    label: Bouclier
    words:
      magic: Magique
  shieldSkill:
    label: Compétence au bouclier
    words: { 3: Professionnel }
    note: La compétence au bouclier, ou le cercle d'un bouclier magique. Celui d'un mage a le cercle du mage.
  shieldTier:
    label: Rang du bouclier
    note: Pour un bouclier ordinaire.
  shieldWard:
    label: Antimagie du bouclier
    note: Pour un bouclier ordinaire.

rulings:
  blockDie:
    label: Faces du dé de blocage
    assumed: Le dé de blocage est un d6.
  twoDice:
    label: Deux dés dans un test
    assumed: Les deux d20 d'un test de bouclier s'additionnent.
  ties:
    label: Une égalité profite à
    assumed: Le défenseur remporte un test de bouclier à égalité.

tables:
  tiers: Rang
  shieldChecks:
    label: Le bouclier agit-il ?
    note: La colonne est la compétence au bouclier de la cible moins la compétence de l'attaquant. Dans un test, le plus haut résultat l'emporte.
    assumed: Un bouclier enchanté suit la ligne ordinaire, et un bouclier de contramagum se passe de test à partir de +3 d'avance.

actions:
  attack:
    label: Attaque
    assumed: Toute attaque touche. Les règles blessent le perdant d'un jet qu'elles ne décrivent pas.
    rolls:
      damage: Dégâts
      shieldCheck: Test du défenseur
      attackCheck: Test de l'attaquant
      block: Dé de blocage
    steps:
      spell: Sort
      twoD20: Deux d20
      attackTier:
        label: Rang de l'attaque
        assumed: Le rang d'un sort est son cercle moins 1.
      unwarded:
        label: Armure sans antimagie
        say: Une armure sans antimagie n'arrête pas la magie
      armourGrade: Rang de l'armure
      armour:
        label: Armure
        assumed: L'absence d'armure donne 0. Contre la magie, un enchantement vaut le contramagum.
      matchup: Bouclier et attaque
      contest:
        label: Test de bouclier
        say: "Compétence au bouclier {target.shieldSkill} contre compétence {attacker.skill} : {contest}"
      shieldWorks: Le bouclier agit
      shieldUseless:
        label: Bouclier sans antimagie
        say: Un bouclier sans antimagie n'arrête pas la magie
      shieldBeaten:
        label: Bouclier déjoué
        say: Le coup passe le bouclier
      magicOnMagic: Bouclier magique contre la magie
      shieldGrade:
        label: Rang du bouclier
        assumed: Le rang d'un bouclier magique est son cercle moins 1.
      shield:
        label: Bouclier
        assumed: Les rangs ajustent aussi le 10 d'un bouclier magique contre la magie. Quand l'armure donne 0, le bouclier s'ajoute à 0.
      multiplier: Multiplicateur
      blocked: Dégâts bloqués
      wound: Blessure
    outcomes:
      wounded:
        label: Blessure
        say: "{attacker} blesse {target} et lui inflige {lost} {lost | point | points} de dégâts."
      blocked:
        label: Blocage
        assumed: Bloquer plus que les dégâts infligés ne soigne rien.
        say: "{attacker} frappe, mais {target} bloque tout le coup."

turns:
  label: Tours
  assumed: Les combattants agissent dans l'ordre de la liste.

words:
  none: Sans
  common: Commun
  rare: Rare
  epic: Épique
  legendary: Légendaire
  divine: Divin
  tier: Rang
  melee: Mêlée
  ranged: À distance
  magic: Magie
  mundane: Ordinaire
  contramagum: Contramagum
  enchanted: Enchantement
  sum: Leur somme
  best: Le meilleur
  defender: La défense
  attacker: L'attaque
  works: agit sans test
  fails: sans effet
  1v1: un d20 chacun
  1v2: un d20 contre deux pour l'attaquant
  2v1: deux d20 contre un pour l'attaquant
  mundane-weapon: Bouclier ordinaire contre une arme
  mundane-spell: Bouclier sans antimagie contre la magie
  enchanted-spell: Bouclier enchanté contre la magie
  contramagum-spell: Bouclier de contramagum contre la magie
  magic-melee: Bouclier magique en mêlée
  magic-ranged: Bouclier magique contre les projectiles
  magic-spell: Bouclier magique contre la magie
  magic-high-mage: Bouclier d'un simple mage contre un haut mage
  magic-contramagum: Bouclier magique contre le contramagum

encounter:
  The gate of the mages' tower: La porte de la tour des mages
  heroes: héros
  foes: ennemis
  Ratibor: Ratibor
  Zlata: Zlata
  Vesna: Vesna
  Contramagum arrows: Flèches en contramagum
  Hunting knife: Couteau de chasse
  Guard: Garde
  Archmage: Archimage
