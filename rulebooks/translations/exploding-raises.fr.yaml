# A model-made translation of exploding-raises into French.
title: Dés explosifs et prouesses
about: Le meilleur d'un dé de compétence et d'un d6 doit atteindre la Parade, et 4 de plus est une prouesse. Tous les dés explosent. Les dégâts secouent ou blessent, et la quatrième blessure abat.

stats:
  hp: Blessures restantes
  woundLimit:
    label: Limite de blessures
    note: Autant de blessures abattent. Donnez 1 à un ennemi anonyme.
  skill: Dé de compétence
  damage: Dégâts
  parry: Parade
  toughness: Résistance

state:
  shaken: Sous le choc

situation:
  modifier: Modificateur

rulings:
  recovery:
    label: Attaquer dissipe le choc
    assumed: Un combattant sous le choc agit normalement, et le reste jusqu'à ce que le maître de jeu en décide autrement.

actions:
  attack:
    label: Attaque
    rolls:
      skill: Dé de compétence
      luck: Dé de chance
      damage: Dés de dégâts
      bonus: Dé de prouesse
    steps:
      penalty:
        label: Blessures subies
        note: Chaque blessure donne −1 aux attaques.
      total:
        label: Total
        say: "{total} contre Parade {target.parry}"
      lands: Touche
      raise: Prouesse
      blow:
        label: Dégâts
        say: Dégâts {blow} contre Résistance {target.toughness}
      over: Au-delà de la Résistance
      shakes: Secoue
      shakenTwice:
        label: Second choc
        say: Un second choc est une blessure
      wounds: Blessures
      harm: Effet
    outcomes:
      raise:
        label: Touché avec prouesse
        say: "{attacker} touche avec une prouesse, et {target} {harm}."
      hit:
        label: Touché
        say: "{attacker} touche, et {target} {harm}."
      miss:
        label: Raté
        say: "{attacker} rate {target}."
turns: Tours

words:
  wounded: se fait blesser
  shaken: est sous le choc
  unharmed: s'en tire indemne

encounter:
  The night train to Perdition: Le train de nuit pour Perdition
  posse: justiciers
  outlaws: hors-la-loi
  Marshal Quill: Marshal Quill
  Cavalry sabre: Sabre de cavalerie
  Bare knuckles: Poings nus
  Dynamite Dot: Dot la Dynamite
  Dead Eye Amos: Amos l'Œil-Mort
  He was hanged last spring.: On l'a pendu au printemps dernier.
  Rustler: Voleur de bétail
