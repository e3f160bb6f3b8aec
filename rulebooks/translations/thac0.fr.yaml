# A model-made translation of thac0 into French.
title: TAC0 et son tableau sans fin
about: Lancez un d20 contre un tableau d'attaque qui répète ses nombres et accorde des dégâts en plus aux coups faciles. Plus la classe d'armure est basse, mieux c'est.

walkthrough:
  find: "Cherchez le nombre requis dans le tableau d'attaque : la ligne est votre classe et votre niveau, ou les dés de vie d'un monstre, et la colonne la classe d'armure de la cible. Votre TAC0 est le nombre de la colonne de la classe d'armure 0."
  roll: "Lancez un d20 et ajoutez vos bonus : +2 de dos, où la cible perd aussi son bouclier, −4 si vous ne la voyez pas, +2 si elle est fatiguée, −2 si vous l'êtes, et −1 si un être plus grand qu'un humain frappe un halfelin."
  compare: Vous touchez si le total atteint le nombre requis. Un 1 naturel rate toujours. Quand une ligne porte cinq fois 20, un 20 obtenu avec des bonus ne touche que celui de gauche. Les quatre autres demandent un 20 naturel, ou un total de 21.
  damage: Lancez les dégâts, qui valent au moins 1. S'il fallait 0 ou moins, seul un 1 naturel rate, et chaque point sous 0 ajoute 1 aux dégâts.
  special: Un 1, 2, 3, 18, 19 ou 20 naturel a aussi un effet spécial, que décide le maître de jeu.

stats:
  hp:
    label: Points de vie
    assumed: Un combattant a 10 points de vie, sauf si vous indiquez un nombre.
  class:
    label: Classe
    note: Un attaquant sans classe doit avoir son propre TAC0.
  level:
    label: Niveau
    note: Pour un niveau hors du tableau, indiquez plutôt le TAC0.
  hitDice:
    label: Dés de vie
    note: Pour les monstres. Vous pouvez écrire 3+1, 1-1 ou 1/2.
  hitDiceBonus: Bonus aux dés de vie
  thac0:
    label: TAC0
    note: Le nombre que vous indiquez sert de base et l'emporte sur la classe.
  ac:
    label: Classe d'armure
    note: Bouclier compris.
  shield:
    label: Bouclier
    note: La part de la classe d'armure due au bouclier.
  hitBonus: Bonus pour toucher
  damage:
    label: Dégâts
    note: Les dés avec leurs bonus.
  large: Plus grand qu'un humain
  tired: Fatigue

checks:
  topLevel:
    label: Niveau maximal
    note: Nul ne dépasse le niveau maximal de sa classe, à moins d'avoir son propre TAC0.
    say: Cette classe s'arrête au niveau {self.class.topLevel}. Pour une meilleure attaque, indiquez le TAC0.

situation:
  fromBehind:
    label: Attaque de dos
    note: +2 pour toucher, et la cible perd son bouclier.
  unseen:
    label: Cible invisible
    note: −4 pour toucher.
  modifier: Modificateur

rulings:
  table:
    label: Tableau d'attaque
    note: Dans le livre et avec la simple soustraction, un 20 naturel touche toujours. La simple soustraction ne répète aucun nombre et ne donne pas de dégâts supplémentaires.
    assumed: Les règles maison donnent à la fois un tableau et une simple soustraction, qui diffèrent hors de la plage de 2 à 20. Le tableau l'emporte, et aucune valeur de dégâts supplémentaires ne se répète.

tables:
  classes:
    label: Classes
    assumed: Les nombres de base des personnages et des monstres, ainsi que les niveaux maximaux, sont ceux de la Rules Cyclopedia.

printed:
  characters:
    label: Tableau d'attaque, tous les personnages
    note: Mystiques, nains, elfes et halfelins prennent les lignes du guerrier. Voleurs et druides prennent celles du clerc. Un nombre marqué s'ajoute aux dégâts, sans son signe moins.
  monsters:
    label: Tableau d'attaque, tous les monstres
    note: Un plus, comme dans 3+1, compte pour un dé de vie de plus. Moins d'un dé compte pour 1, et plus de 36 pour 36.

formulas:
  monsterBase: Nombre de base d'un monstre
  cell:
    label: Nombre requis à une position
    note: La position est le nombre de base moins la classe d'armure. Le 2 et chaque multiple de dix à partir de 20 figurent cinq fois.
  hits:
    label: Le jet touche-t-il ?
    note: Un 20 naturel atteint les cinq 20. Avec le tableau maison, un total d'exactement 20 n'atteint que le premier.

actions:
  attack:
    label: Attaque
    note: Le même jet règle les parades et les désarmements, pour lesquels il n'y a pas d'autres règles.
    rolls:
      hit: Jet pour toucher
      damage: Dégâts
    steps:
      base: TAC0
      lostShield: Bouclier perdu de dos
      position: Position
      repeats: Répétitions du tableau
      needed:
        label: Nombre requis
        say: Il faut {needed} ou plus
      smallTarget: Grand contre un halfelin
      total: Total
      lands: Touche
      extraDamage: Dégâts supplémentaires
      special:
        label: Jet spécial
        note: "Les règles ne citent aucun effet spécial : aucun n'est donc appliqué."
        say: "Un {hit} naturel a un effet spécial : au maître de jeu de le choisir"
      bestAc:
        label: Meilleure classe d'armure touchée
        note: Le maître de jeu peut ainsi garder la vraie secrète. De dos, comparez-la à la classe d'armure sans le bouclier.
        say: Ce jet touche une classe d'armure de {bestAc} ou pire
      naturalMiss:
        label: 1 naturel
        say: Un 1 naturel rate toujours
      cannotMiss:
        label: Coup assuré
        say: À 0 ou moins, seul un 1 naturel rate
      naturalHit:
        label: 20 naturel
        say: Un 20 naturel touche malgré le total
      firstTwenty:
        label: 20 modifié
        say: Un 20 modifié n'atteint que le premier des cinq 20
    outcomes:
      hit:
        label: Touché
        assumed: Un coup qui touche inflige au moins 1 point de dégâts, comme dans la Rules Cyclopedia.
        say: "{attacker} touche {target} et lui inflige {lost} {lost | point | points} de dégâts."
      miss:
        label: Raté
        say: "{attacker} rate {target}."
  parry:
    label: Parade
    assumed: Le jet se fait contre la classe d'armure de l'adversaire. Il ne change rien, et le maître de jeu décide de la suite.
    outcomes:
      success:
        label: Réussite
        say: "{attacker} pare le coup que porte {target}."
      failure:
        label: Échec
        say: "{attacker} ne pare pas le coup que porte {target}."
  disarm:
    label: Désarmement
    assumed: Le jet se fait contre la classe d'armure de l'adversaire. Il ne change rien, et le maître de jeu décide de la suite.
    outcomes:
      success:
        label: Réussite
        say: "{attacker} désarme {target}."
      failure:
        label: Échec
        say: "{attacker} ne parvient pas à désarmer {target}."

turns:
  label: Tours
  assumed: L'initiative est celle de la Rules Cyclopedia.

words:
  fighter: Guerrier
  cleric: Clerc
  thief: Voleur
  druid: Druide
  magic-user: Magicien
  mystic: Mystique
  dwarf: Nain
  elf: Elfe
  halfling: Halfelin
  normal-man: Humain ordinaire
  monster: Monstre
  levelsPerStep: Niveaux par −2
  topLevel: Niveau maximal
  house: Tableau maison
  cyclopedia: Comme dans le livre
  linear: Simple soustraction

notes:
  slips: Trois coquilles des règles maison sont corrigées. Leur tableau s'arrête à la classe d'armure −20, et non 20. Un TAC0 de 9 demande 13 contre une classe d'armure de −4, et non 4. Avec un TAC0 de 9, un 15 touche la classe d'armure −6, et non −7.

encounter:
  The barrow under the pines: Le tertre sous les pins
  heroes: héros
  foes: ennemis
  Aino: Aino
  Väinö: Väinö
  Tuuli: Tuuli
  Ilmari: Ilmari
  Sword and shield: Épée et bouclier
  Longbow: Arc long
  Orc: Orque
  Ogre: Ogre
