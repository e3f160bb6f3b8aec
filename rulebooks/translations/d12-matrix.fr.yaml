# A model-made translation of d12-matrix into French.
title: Le tableau du d12
about: Obtenez au d12 au plus le nombre de la case où se croisent deux Caractéristiques d'Attaque. La protection se retranche des dégâts.

walkthrough:
  find: "Cherchez le nombre dans le tableau : la colonne est votre Caractéristique d'Attaque, et la ligne celle de l'adversaire. Ajoutez vos points additionnels pour atteindre."
  roll: Lancez 1d12. Vous touchez si vous obtenez ce nombre ou moins.
  damage: Lancez les dégâts de votre arme, et ajoutez vos points additionnels pour Blessures.
  protection: Retranchez les points de l'adversaire pour ignorer les Blessures, son armure et son bouclier. Il perd en PV ce qui reste, s'il reste quelque chose.

stats:
  hp:
    label: Points de vie
    assumed: Un combattant a 10 points de vie, sauf si vous indiquez un nombre.
  attack:
    label: Caractéristique d'Attaque
    note: Un nouveau personnage la tire une seule fois, sur 1d12, et la garde à vie. Il en faut une à l'attaquant comme à la cible.
    assumed: "La valeur du dé peut changer selon l'arme. Les règles n'en citent aucun : ceux qui restent dans le tableau sont proposés."
  damage:
    label: Dégâts
    note: Les mains nues infligent 1d4 et une épée 1d6.
  hitBonus:
    label: Points additionnels pour atteindre
    note: Ils viennent de l'Agilité. Reportez-les tels qu'ils figurent sur la fiche.
  woundBonus:
    label: Points additionnels pour Blessures
    note: Ils viennent de la Force. Une Force de 6 donne +1.
  thrownBonus:
    label: Points additionnels pour armes de jet
    note: Ils comptent pour toucher et pour blesser avec une arme de jet ou de trait.
  weaponHitBonus: Bonus d'arme pour toucher
  weaponDamageBonus: Bonus d'arme aux Blessures
  toughness:
    label: Points additionnels pour ignorer les Blessures
    note: Ils viennent de la Résistance.
  armour:
    label: Armure
    note: Une cotte de mailles vaut 2.
  shield: Bouclier

situation:
  thrown: Arme de jet ou de trait
  modifier: Modificateur

rulings:
  simultaneous:
    label: Tours simultanés
    note: "Quiconque est debout au début d'un round y agit : les deux adversaires peuvent donc tomber."
    assumed: Les adversaires frappent à tour de rôle, et celui qui tombe ne riposte pas. Les règles se lisent dans les deux sens.

tables:
  toHit:
    label: Tableau pour toucher
    note: La colonne est la Caractéristique d'Attaque de l'attaquant, et la ligne celle de la cible.

actions:
  attack:
    label: Attaque
    rolls:
      hit:
        label: Jet pour toucher
        assumed: Aucun jet ne touche ni ne rate automatiquement.
      damage: Dégâts
    steps:
      throwing: Arme de jet
      cell:
        label: Tableau
        say: "Caractéristique d'Attaque {attacker.attack} contre {target.attack} : le tableau donne {cell}"
      needed:
        label: Nombre requis
        assumed: Un bonus augmente le nombre à ne pas dépasser, de sorte qu'il aide.
        say: Il faut {needed} ou moins
      blow: Coup
      protection: Protection
    outcomes:
      hit:
        label: Touché
        note: Un coup que la protection arrête entièrement a tout de même touché.
        say: "{attacker} touche {target}, qui perd {lost} PV."
      miss:
        label: Raté
        say: "{attacker} rate {target}."

turns:
  label: Tours
  assumed: Les combattants agissent dans l'ordre de la liste.

encounter:
  Orcs at the ford: Des Orques au gué
  heroes: héros
  foes: ennemis
  Galaherne: Galaherne
  Maëlis: Maëlis
  Boar spear: Épieu
  Sling: Fronde
  Brother Odon: Frère Odon
  Orc: Orque
  Orc chieftain: Chef orque
