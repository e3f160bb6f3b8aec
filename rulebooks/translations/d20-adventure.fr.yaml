# A model-made translation of d20-adventure into French.
title: Aventure au d20
about: Des tours complets dans le style des jeux au d20 actuels, avec action bonus, sorts, réaction, états et jets contre la mort.

walkthrough:
  roll: Lancez un d20 et ajoutez votre bonus d'attaque. Avec un avantage, lancez-en deux et gardez le meilleur ; avec un désavantage, le moins bon. L'un annule l'autre.
  compare: Vous touchez si le total atteint la classe d'armure de la cible. Un 1 naturel rate toujours, et un 20 naturel est un coup critique. Contre tout autre coup, la cible peut dépenser un sort de Bouclier, dont le +5 à la classe d'armure compte aussitôt.
  damage: Lancez vos dégâts. Vous pouvez dépenser un châtiment pour ajouter 2d8. Un coup critique double le nombre de dés, ceux du châtiment compris, mais pas le bonus.
  save: Si vos coups empoisonnent, étourdissent ou brûlent, une cible qui a encore des points de vie lance un d20 et ajoute son bonus de sauvegarde. En dessous de votre DD, elle subit l'état.
  fall: À 0 point de vie, un héros agonise et fait des jets contre la mort. Tout autre combattant meurt.

stats:
  hp: Points de vie
  ac: Classe d'armure
  attackBonus: Bonus d'attaque
  damage: Dégâts
  attacks:
    label: Attaques
    note: Le nombre de tentatives d'une action Attaque.
  initiative: Bonus d'initiative
  save: Bonus de sauvegarde
  dc:
    label: DD de sauvegarde
    note: Ce que les autres doivent atteindre pour résister à ses effets.
  rider: Effet de ses coups
  regeneration: Régénération
  fireResistant:
    label: Résiste au feu
    note: Les dégâts de feu sont divisés par deux en dernier, arrondis à l'inférieur.
  hero:
    label: Héros
    note: À 0 point de vie, un héros agonise. Tout autre combattant meurt.
  blast: Dégâts de boule de feu
  smites: Châtiments
  shields: Sorts de bouclier
  heals: Sorts de soins
  fireballs: Boules de feu

state:
  successes: Jets contre la mort réussis
  failures: Jets contre la mort ratés

conditions:
  poisoned:
    label: Empoisonnement
    note: Ses attaques ont un désavantage. Sa sauvegarde est un d20 plus son bonus, contre le DD de l'empoisonneur.
    remembers:
      dc: DD
    ends:
      rolls:
        recover: Sauvegarde contre le poison
  stunned:
    label: Étourdissement
    note: Impossible de lancer Bouclier, et les attaques subies ont un avantage.
  burning:
    label: En feu
    note: Subit des dégâts de feu au début de son tour, et ne se régénère pas.
  shielded:
    label: Sous bouclier
    note: +5 à la classe d'armure.
  dying:
    label: À l'agonie
    note: Un héros à 0 point de vie, qui fait un jet contre la mort à chaque tour. Tout soin le relève.
  stable:
    label: Stable
    note: Après trois jets contre la mort réussis, un héros reste à 0 point de vie et n'en fait plus.
  dead:
    label: Sans vie
    note: Un héros meurt après trois jets contre la mort ratés, et tout autre combattant à 0 point de vie.

situation:
  advantage: Avantage
  disadvantage: Désavantage

formulas:
  fire: Dégâts de feu subis

actions:
  attack:
    label: Attaque
    rolls:
      hit: Jet pour toucher
      damage: Dégâts
      smiteDamage: Dégâts du châtiment
      resist: Jet de sauvegarde
    steps:
      favoured: Avec avantage
      hindered: Avec désavantage
      total: Total
      armour:
        label: Classe d'armure
        say: Il faut {armour} ou plus
      critical:
        label: 20 naturel
        say: Un 20 naturel double le nombre de dés
      reaches: Atteint
      lands: Touche
      dealt: Dégâts infligés
      mustSave:
        label: Sauvegarde requise
        say: "{target} doit réussir une sauvegarde de DD {attacker.dc}"
    choices:
      shield:
        label: Bouclier
        assumed: On ne peut pas le lancer à terre.
        say: "{target} lance Bouclier"
      smite:
        label: Châtiment
        say: "{attacker} inflige un châtiment"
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
  fireball:
    label: Boule de feu
    note: Lancez une fois vos dégâts de boule de feu, pour six cibles au plus. Chacune lance un d20 et ajoute son bonus de sauvegarde. Celle qui atteint votre DD subit la moitié des dégâts, arrondie à l'inférieur.
    rolls:
      blast: Explosion
      dodge: Jet de sauvegarde
    outcomes:
      saved:
        label: Sauvegarde réussie
        say: "{attacker} lance une boule de feu. {target} plonge et subit {lost} {lost | point | points} de dégâts."
      burnt:
        label: Brûlure
        say: "{attacker} lance une boule de feu. {target} subit {lost} {lost | point | points} de dégâts."
  heal:
    label: Soins
    note: La cible récupère 1d4+3 points de vie.
    rolls:
      healing: Points rendus
    say: "{attacker} soigne {target}, qui récupère {gained} {gained | point | points} de vie."

triggers:
  deathSave:
    label: Jet contre la mort
    note: Un héros à l'agonie lance un d20. 10 ou plus est une réussite, 2 à 9 un échec, et 1 deux échecs. Trois réussites le stabilisent, et trois échecs le tuent. Sur un 20, il se relève avec 1 point de vie.
    rolls:
      deathSave: Jet contre la mort
    outcomes:
      rises:
        label: Se relève
        say: "{self} se relève avec 1 point de vie."
      success:
        label: Réussite
        say: "{self} s'accroche."
      failure:
        label: Échec
        say: "{self} glisse vers la mort."
      two-failures:
        label: Deux échecs
        say: "{self} glisse vite vers la mort."
  burn:
    label: Flammes
    note: Qui est en feu subit 1d4 dégâts de feu.
    rolls:
      burn: Dégâts de feu
    say: "{self} brûle et subit {self.lost} {self.lost | point | points} de dégâts."
  regenerate:
    label: Régénération
    note: Une créature récupère autant de points de vie que sa Régénération, sauf si elle est en feu.
    say: "{self} régénère {self.gained} {self.gained | point | points} de vie."
  struckWhileDown:
    label: Blessure à terre
    note: Des dégâts subis par un héros déjà à 0 point de vie comptent comme un jet contre la mort raté.
    assumed: Qui était stable garde ses échecs, et doit obtenir trois nouvelles réussites.
    say: "{self} reçoit une blessure à terre, ce qui compte comme un jet contre la mort raté."
  rise:
    label: De nouveau debout
    note: Le compte des jets contre la mort, réussis et ratés, revient à 0.
    say: "{self} est hors de danger."

notes:
  tactic: Quand le programme joue, il soigne d'abord un allié mourant ou stabilisé, puis celui qui a le moins de points de vie parmi ceux qui en ont au plus la moitié. Il lance Boule de feu si deux ennemis sont debout, et sinon il attaque.

turns:
  label: Tours
  allows:
    action: Action
    bonus: Action bonus

words:
  none: Rien
  poison: Poison
  stun: Étourdissement
  burn: Feu

encounter:
  The shrine in the marsh: Le sanctuaire du marais
  heroes: héros
  Brannoch: Brannoch
  Wren: Wren
  Sister Odile: Sœur Odile
  Tamsin: Tamsin
  foes: ennemis
  Marsh troll: Troll des marais
  Fire stops its regeneration.: Le feu arrête sa régénération.
  Giant spider: Araignée géante
  Bog witch: Sorcière des tourbières
