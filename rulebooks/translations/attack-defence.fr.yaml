# A model-made translation of attack-defence into French.
title: Attaque et Défense
about: Obtenez au d20 au plus l'Attaque moins la Défense, avec critiques et maladresses. Mêlée, tir et poings suivent la même règle.

walkthrough:
  find: Retranchez la Défense de la cible de votre Attaque. C'est votre chance réelle de toucher. La Défense est la somme de la défense active, de la dextérité, de la parade, du bouclier et d'au plus 1 pour une seconde arme, moins l'armure lourde et les blessures.
  roll: Lancez un d20. Vous touchez si vous obtenez ce nombre ou moins. Un 1 touche toujours, et un 20 échoue toujours.
  damage: Lancez les dégâts. Un coup dans votre marge critique, d'ordinaire un 1, les double, mais seulement si vous aviez une chance réelle de toucher.
  fumble: "Un 20 est une maladresse, et vous subissez vos propres dégâts. Avec une chance supérieure à 20, relancez : seul un second 20 est une maladresse."

stats:
  hp:
    label: Points de vie
    assumed: Un combattant a 10 points de vie, sauf si vous indiquez un nombre.
  class:
    label: Classe
    note: Une créature sans classe doit avoir sa propre valeur d'Attaque.
  level: Niveau
  attack:
    label: Attaque
    note: Elle dépend de la classe et du niveau. Un nombre que vous indiquez l'emporte sur le tableau.
  attackBonus: Bonus d'attaque
  damage:
    label: Dégâts
    assumed: "Une arme inflige 1d6, sauf si vous indiquez ses dés : les règles ne donnent pas de dégâts."
  critBonus:
    label: Bonus de critique
    note: Les capacités, les dons de combat et une bonne arme élargissent la plage de critique.
  critGuard:
    label: Garde anti-critique
    note: Le bouclier et l'armure réduisent la plage de critique des attaques contre ce combattant.
  activeDefence: Défense active
  dexterityBonus: Dextérité
  parry: Parade
  offHandParry: Parade (seconde arme)
  shield: Bouclier
  armourPenalty: Armure lourde
  woundPenalty: Blessures

situation:
  defending:
    label: La cible se défend
    note: À désactiver pour une cible immobile ou passive.
  attackModifier: Modificateur d'attaque
  defenceModifier:
    label: Modificateur de défense
    note: De mauvaises conditions donnent un nombre négatif.
  critModifier:
    label: Coup visé
    note: Il élargit la plage de critique.

rulings:
  offHandCap: Défense max. de la seconde arme
  critMultiplier:
    label: Multiplicateur de critique
    assumed: Un coup critique double les dégâts.
  fumbles:
    label: Maladresses
    assumed: Selon les règles, un 20 peut être une maladresse. Ici, c'en est une, sauf si vous désactivez les maladresses.

tables:
  attackTable: Attaque par classe et par niveau

actions:
  attack:
    label: Attaque
    rolls:
      hit:
        label: Jet pour toucher
        note: Un 1 touche toujours et un 20 échoue toujours.
      confirm:
        label: Jet de confirmation
        note: Avec une chance supérieure à 20, seul un second 20 est une maladresse.
      damage: Dégâts
    steps:
      offHand: Seconde arme
      guard: Garde
      defence:
        label: Défense
        assumed: La Défense ne descend jamais sous 0. Une cible qui ne se défend pas a 0, quels que soient son bouclier et les modificateurs.
      needed:
        label: Chance réelle de toucher
        say: Il faut {needed} ou moins
      criticalRange:
        label: Plage de critique
        assumed: "Chaque point décale la plage de un : une garde de 1 peut donc supprimer tout critique."
        say: Critique sur {criticalRange} ou moins
      passive:
        label: Sans défense
        say: Une cible qui ne se défend pas a une Défense de 0
      automaticHit:
        label: Touche automatique
        say: Un 1 touche toujours, mais un critique exige une chance réelle
      automaticMiss:
        label: Échec automatique
        say: Un 20 échoue toujours
    outcomes:
      fumble:
        label: Maladresse
        assumed: L'attaquant subit tous les dégâts de son arme.
        say: "{attacker} commet une maladresse et subit {attacker.lost} {attacker.lost | point | points} de dégâts."
      critical:
        label: Coup critique
        say: "{attacker} porte un coup critique. {target} subit {lost} {lost | point | points} de dégâts."
      hit:
        label: Touché
        say: "{attacker} touche {target} et lui inflige {lost} {lost | point | points} de dégâts."
      miss:
        label: Raté
        say: "{attacker} rate {target}."

turns:
  label: Tours
  assumed: Les combattants agissent dans l'ordre de la liste.

words:
  warrior: Guerrier
  thief: Voleur
  bard: Barde
  priest: Prêtre
  wizard: Magicien
  assassin: Assassin
  battle-mage: Mage de bataille

encounter:
  The toll bridge: Le pont à péage
  heroes: héros
  foes: ennemis
  Dobrawa: Dobrawa
  Lisek: Lisek
  Wszebor: Wszebor
  Two daggers: Deux dagues
  Short bow: Arc court
  Brigand: Brigand
  Bridge troll: Troll du pont
