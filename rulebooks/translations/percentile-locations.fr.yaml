# A model-made translation of percentile-locations into French.
title: Pourcentage et localisation
about: Obtenez au d100 au plus votre compétence. Le même jet, chiffres inversés, dit où porte le coup, et chaque zone a sa propre armure.

stats:
  hp: Points de vie
  skill: Compétence
  damage: Dégâts
  armour:
    label: Armure
    note: Elle couvre toute zone qui n'a pas sa propre valeur.
  head: Armure de tête
  rightArm: Armure du bras droit
  leftArm: Armure du bras gauche
  body: Armure du torse
  rightLeg: Armure de jambe droite
  leftLeg: Armure de jambe gauche
  initiative: Initiative

situation:
  modifier: Modificateur

tables:
  locations: Localisation des coups

actions:
  attack:
    label: Attaque
    rolls:
      hit:
        label: Jet pour toucher
        assumed: Aucun jet ne touche ni ne rate automatiquement.
      damage: Dégâts
    steps:
      needed:
        label: Nombre requis
        say: Il faut {needed} ou moins
      swapped:
        label: Chiffres inversés
        note: Un 7 se lit 07 et devient 70. Les dés affichent 100 comme 00, qui reste 100.
      location:
        label: Zone
        say: "Les chiffres inversés donnent {swapped} : {location}"
    outcomes:
      miss:
        label: Raté
        say: "{attacker} rate {target}."
      head:
        label: Tête
        say: "{attacker} touche {target} à la tête et lui inflige {lost} {lost | point | points} de dégâts."
      right-arm:
        label: Bras droit
        say: "{attacker} touche {target} au bras droit et lui inflige {lost} {lost | point | points} de dégâts."
      left-arm:
        label: Bras gauche
        say: "{attacker} touche {target} au bras gauche et lui inflige {lost} {lost | point | points} de dégâts."
      body:
        label: Torse
        say: "{attacker} touche {target} au torse et lui inflige {lost} {lost | point | points} de dégâts."
      right-leg:
        label: Jambe droite
        say: "{attacker} touche {target} à la jambe droite et lui inflige {lost} {lost | point | points} de dégâts."
      left-leg:
        label: Jambe gauche
        say: "{attacker} touche {target} à la jambe gauche et lui inflige {lost} {lost | point | points} de dégâts."
turns: Tours

words:
  d100: d100
  location: Zone
  head: Tête
  right-arm: Bras droit
  left-arm: Bras gauche
  body: Torse
  right-leg: Jambe droite
  left-leg: Jambe gauche

encounter:
  Knives at the Drowned Rat: Des couteaux au Rat noyé
  watch: guet
  gang: bande
  Gerlinde: Gerlinde
  Old Matthis: Le vieux Matthis
  Halberd: Hallebarde
  Lantern: Lanterne
  Cutpurse: Coupe-bourse
  Iron Hand: Main de Fer
  His left arm is forged from the elbow down.: Son bras gauche est en fer forgé à partir du coude.
