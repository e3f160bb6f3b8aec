# A model-made translation of d20-armour-class into French.
title: Un d20 contre la classe d'armure
about: Un d20 plus un bonus doit atteindre la classe d'armure de la cible. L'avantage garde le meilleur de deux dés, et un 20 naturel double les dés de dégâts.

stats:
  hp: Points de vie
  ac: Classe d'armure
  attackBonus: Bonus d'attaque
  damage:
    label: Dégâts
    note: Les dés avec leur bonus, par exemple 1d8+3.
  attacks: Attaques par tour
  initiative: Bonus d'initiative

situation:
  advantage: Avantage
  disadvantage:
    label: Désavantage
    note: Avantage et désavantage s'annulent.
  cover: Abri

tables:
  coverBonus: Abri

actions:
  attack:
    label: Attaque
    rolls:
      hit: Jet pour toucher
      damage:
        label: Dégâts
        note: Un coup critique double les dés, mais pas leur bonus.
    steps:
      needed:
        label: Nombre requis
        say: Il faut {needed} ou plus
      total: Total
      naturalMiss:
        label: 1 naturel
        say: Un 1 naturel rate toujours
    outcomes:
      critical:
        label: Coup critique
        say: "{attacker} porte un coup critique. {target} subit {lost} {lost | point | points} de dégâts."
      hit:
        label: Touché
        say: "{attacker} touche {target} et lui inflige {lost} {lost | point | points} de dégâts."
      miss:
        label: Raté
        say: "{attacker} rate {target}."
turns: Tours

words:
  none: Aucun
  half: Abri partiel
  heavy: Abri important
  bonus: Bonus à la classe d'armure

encounter:
  The toll at Gallows Bridge: Le péage du pont du Gibet
  heroes: héros
  foes: ennemis
  Brannoch: Brannoch
  Longsword and shield: Épée longue et bouclier
  Maul: Maillet d'armes
  Wren: Wren
  Sister Odile: Sœur Odile
  Goblin: Gobelin
  Bridge troll: Troll du pont
  It will take a riddle instead of the toll.: Il accepte une énigme en guise de péage.
