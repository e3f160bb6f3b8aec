# A model-made translation of thac0-dungeon into French. What it shares with thac0 is in that one's translation.
title: TAC0 au donjon
about: Un d20 contre le tableau d'attaque sans fin, avec ce qu'il faut autour pour jouer. Les monstres ont des séries d'attaques et un moral, et les lanceurs de sorts ont quatre sorts.

walkthrough:
  paralysis: Si vos coups paralysent, une cible qui a encore des points de vie lance un d20, et est paralysée si elle fait moins que sa sauvegarde contre la paralysie. Les elfes et les morts-vivants sont immunisés. Toute attaque touche une cible paralysée ou endormie.

stats:
  hp:
    assumed: Un monstre sans points de vie lance un d8 par dé de vie en entrant en jeu, ou un d4 pour un demi-dé. Le calcul des chances prend la moyenne. Tout autre combattant a 10 points de vie.
  routine:
    label: Série d'attaques
    note: Ses attaques en une action, comme 1d3/1d3/1d6.
  attacks:
    label: Attaques
    note: Sans série, c'est le nombre de tentatives faites avec ses dégâts.
  saveParalysis:
    label: Sauvegarde contre la paralysie
    note: Une sauvegarde réussit si 1d20 atteint ce nombre.
  saveSpells: Sauvegarde contre les sorts
  paralyses: Paralyse
  undead: Mort-vivant
  regeneration: Régénération
  morale:
    label: Moral
    note: À 12, aucune fuite n'est possible.
  xp: Points d'expérience
  cures: Sorts de soins
  sleeps: Sorts de sommeil
  missiles: Projectiles magiques
  fireballs: Boules de feu

state:
  began: Debout au début du combat
  moraleChecks: Tests de moral faits

conditions:
  paralysed:
    label: Paralysie
    note: Toute attaque touche. Un soin y met fin plus tôt.
  asleep:
    label: Endormissement
    note: Toute attaque touche. On peut aussi réveiller le dormeur.
  fled: En fuite

formulas:
  isMonster: Est un monstre
  levels: Dés de vie ou niveau
  rank:
    label: Rang pour le Sommeil
    note: Chaque point de bonus compte un centième, pour que 4+1 vienne juste après 4.
  canSleep: Le Sommeil peut agir
  sleepCost: Coût du Sommeil en dés de vie
  losses: Membres mis hors de combat
  checksDue: Tests de moral dus

actions:
  attack:
    rolls:
      save: Jet contre la paralysie
    steps:
      helpless:
        label: Cible sans défense
        say: Toute attaque touche une cible sans défense
      dealt: Dégâts infligés
      immune: Immunité
      mustSave:
        label: Sauvegarde requise
        note: Après un coup, une cible encore debout fait une sauvegarde. Les elfes et les morts-vivants sont immunisés.
        say: "{target} doit faire {target.saveParalysis} ou plus contre la paralysie"
  cure:
    label: Soins
    note: La cible récupère 1d6+1 points de vie, ou bien est délivrée de la paralysie. À 0 point de vie ou moins, il est trop tard.
    rolls:
      healing: Points rendus
    choices:
      lift: Lever plutôt la paralysie
    outcomes:
      wasted:
        label: Trop tard
        say: Les soins ne font rien pour {target}.
      freed:
        label: Délivrance
        say: "{attacker} délivre {target} de la paralysie."
      healed:
        label: Guérison
        say: "{attacker} soigne {target}, qui récupère {gained} {gained | point | points} de vie."
  sleep:
    label: Sommeil
    note: Lancez 2d8. Autant de dés de vie ou de niveaux s'endorment, en commençant par les cibles les plus faibles, sans sauvegarde. Le sort ignore les morts-vivants et quiconque dépasse 4+1 dés de vie. Ici, 3+1 compte pour 3, et moins d'un dé pour 1. Retirez du jet les dés de vie de chaque dormeur. Qui en a plus qu'il n'en reste ne s'endort pas.
    rolls:
      power: Dés de vie endormis
    steps:
      beyond: Sommeil n'atteint ni les morts-vivants, ni ceux qui sont tombés, ni quiconque dépasse 4+1 dés de vie
      before: Cibles précédentes
      spent: Dés de vie nécessaires
    outcomes:
      asleep:
        label: Endormissement
        say: "{target} s'endort."
      awake:
        label: Sans effet
        say: Le Sommeil épargne {target}.
  missile:
    label: Projectile magique
    note: Il touche toujours et inflige 1d6+1 dégâts, sans sauvegarde.
    rolls:
      damage: Dégâts
    say: "{attacker} lance un projectile magique. {target} subit {lost} {lost | point | points} de dégâts."
  fireball:
    label: Boule de feu
    note: Lancez un d6 par niveau, 20 au plus, une fois pour toutes les cibles. Chacune lance un d20. Celle qui atteint sa sauvegarde contre les sorts subit la moitié des dégâts, arrondie à l'inférieur.
    rolls:
      blast: Explosion
      save: Jet de sauvegarde
    outcomes:
      saved:
        label: Sauvegarde réussie
        say: "{attacker} lance une boule de feu. {target} plonge et subit {lost} {lost | point | points} de dégâts."
      burnt:
        label: Brûlure
        say: "{attacker} lance une boule de feu. {target} subit {lost} {lost | point | points} de dégâts."
  wake:
    label: Réveil
    note: Un dormeur se réveille.
    say: "{attacker} réveille {target}."

triggers:
  regenerate:
    label: Régénération
    note: Une créature récupère autant de points de vie que sa Régénération, tant qu'il lui en reste.
    say: "{self} régénère {self.gained} {self.gained | point | points} de vie."
  muster:
    label: Appel
    note: Le moral ne compte que les pertes de ce combat. Il n'y a rien à lancer.
    say: Pour {self}, le compte du moral repart de zéro.
  morale:
    label: Test de moral
    note: Un camp fait un test quand il perd son premier membre, puis la moitié de ses membres. Il lance 2d6 une fois, et tout membre dont le Moral est inférieur au jet s'enfuit. Le maître de jeu peut demander un test à tout moment.
    assumed: Les fuyards ne provoquent pas de second test dans le même tour.
    rolls:
      nerve: Jet de moral
    outcomes:
      flees:
        label: Fuit
        say: "{target} s'enfuit."
      holds:
        label: Tient bon
        say: "{target} tient bon."
  rest:
    label: Une nuit de repos
    assumed: Un repos rend tous les sorts, et 1d3 points de vie.
    rolls:
      healing: Points rendus
    say: "{self} se repose et récupère {self.gained} {self.gained | point | points} de vie."

notes:
  tactic: Quand le programme joue, il soigne d'abord les paralysés, puis l'allié le plus blessé qui a au plus la moitié de ses points de vie. Sinon, il lance Sommeil si deux ennemis y sont sensibles, Boule de feu si trois sont debout, ou Projectile magique, et à défaut il attaque.

assumed:
  editions: Hormis l'attaque elle-même, tout suit les éditions de base du même jeu, en plus simple. Rien de cela ne figure dans les règles maison.
  wounded: Pour la tactique, l'allié le plus blessé est celui qui garde la plus petite part de ses points de vie.

encounter:
  The crypt below the mill: La crypte sous le moulin
  Kielo: Kielo
  Ghoul: Goule
  Troll: Troll
