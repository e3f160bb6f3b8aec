# A model-made translation of fortune-cards into French.
title: Cartes de fortune
about: Chaque camp ajoute une carte à un talent, et le rapport des deux totaux donne la blessure. Les armes se vident, s'enrayent et tombent.

walkthrough:
  draw: Chaque camp joue une carte. Vous ajoutez la vôtre au talent de votre arme, et la cible la sienne à son Athlétisme. Sauf accord contraire, seuls les trèfles et les jokers comptent leur valeur, et toute autre carte vaut 1.
  compare: Si votre total atteint le sien, c'est un succès partiel. Une fois et demie le sien est un succès complet, et le double un succès décisif.
  wound: Le tableau des armes donne la blessure de ce succès. Un coup a son propre tableau, selon votre Physique, et un animal le sien, selon sa taille. Un tir fait 2 de plus jusqu'au quart de la portée, et 2 de moins à partir du double.
  fumble: "Sous la moitié de son total, c'est une maladresse, et vous piochez une autre carte : ♥ blesse votre allié le plus proche, ♦ casse votre arme, ♣ la fait tomber, et ♠ érafle quand même la cible."

stats:
  hp:
    label: Santé
    assumed: Un combattant a 5 points de santé, sauf si vous indiquez un nombre.
  weapon: Arme
  perception: Perception
  brawling: Bagarre
  fencing: Escrime
  marksmanship: Tir
  athletics: Athlétisme
  physique: Physique
  animalSize:
    label: Taille de l'animal
    note: Pour l'attaque d'un animal.

state:
  shotsSpent:
    label: Coups tirés
    assumed: Chaque tentative avec une arme à distance dépense un coup, même en cas de maladresse.
  reloading: Tours de rechargement
  dropped: Arme lâchée
  broken:
    label: Arme cassée
    assumed: Elle reste cassée jusqu'à ce que le maître de jeu la répare, et son porteur se bat à mains nues. Coups et animaux ne cassent ni ne tombent.

situation:
  distance:
    label: Distance (m)
    note: Laissez vide pour tirer à la portée de l'arme.
    assumed: Il n'y a pas de portée maximale, et la mêlée ignore la distance.
  attackCards:
    label: Cartes de l'attaquant
    note: Pour les joueurs qui jouent depuis leur main. Les valeurs s'additionnent.
  defenceCards: Cartes du défenseur

rulings:
  offSuit:
    label: Carte d'une autre couleur
    note: Ce choix change beaucoup les chances. Mettez-vous d'accord avant de jouer.
    assumed: Tous les talents de combat relèvent du trèfle, et une carte d'une autre couleur vaut 1, comme dans Castle Falkenstein. Un joker vaut toujours 15.
  reloadTurns:
    label: Tours pour recharger
    assumed: Recharger prend une minute, et une minute vaut un tour.
  hands:
    label: Les cartes se tiennent en main
    note: Chaque personnage joueur tient quatre cartes, et tous les autres jouent avec les quatre du maître de jeu. On en joue jusqu'à quatre à la fois.
    assumed: Les cartes jouées sont défaussées et les mains complétées. Un paquet vide est remplacé par la défausse. Les mains restent d'un combat à l'autre.

decks:
  fortune:
    label: Paquet de fortune
    assumed: Les valeurs sont celles de Castle Falkenstein. Les cartes retournent dans le paquet après chaque attaque.

tables:
  ranks:
    label: Niveaux
    assumed: Les niveaux et leurs valeurs sont ceux de Castle Falkenstein.
  weapons:
    label: Arme
    note: Un tiret signifie aucune blessure. Les éclats n'utilisent pas de munitions. Il n'y a pas d'armure.
    assumed: Les armes à distance utilisent le Tir. Épées, sabres et lances utilisent l'Escrime, et l'épingle à chapeau la Bagarre.
  blows:
    label: Coup
    assumed: Les lignes de ce tableau et du suivant portent les intitulés de Castle Falkenstein.
  animals: Animal

formulas:
  weapon: Arme utilisée
  worth: Valeur d'une carte
  listedWound: Blessure de l'arme
  wound:
    label: Blessure
    assumed: Une absence de blessure le reste, même à bout portant.

actions:
  attack:
    label: Attaque
    note: Une Gatling, une mitrailleuse ou un réciprocateur peut tirer sur trois cibles au plus, distantes d'au plus 1,80 m.
    assumed: Chaque cible d'une rafale a ses propres cartes et coûte un coup. Une arme cassée, lâchée ou vide met fin à la rafale.
    requires:
      inHand:
        label: Arme en main
        say: "{attacker} doit d'abord ramasser son arme."
      loaded:
        label: Arme chargée
        say: "{attacker} doit d'abord recharger."
    rolls:
      attackCard: Carte de l'attaquant
      defenceCard: Carte du défenseur
      fumbleCard: Carte de maladresse
    steps:
      ability: Talent
      attackTotal: Total d'attaque
      defenceTotal:
        label: Total de défense
        assumed: L'Athlétisme défend aussi contre l'escrime et le tir.
      fumbled: Maladresse
      degree:
        label: Degré
        say: "{attackTotal} contre {defenceTotal} : {degree}"
      rangeModifier: Distance
      offSuitPlayed:
        label: Carte d'une autre couleur
        say: Seuls les trèfles et les jokers gardent leur valeur ; toute autre carte vaut 1
      held: Tenue en main
    outcomes:
      decisive:
        label: Succès décisif
        say: "{attacker} porte un coup décisif. {target} subit {lost} {lost | point | points} de dégâts."
      full:
        label: Succès complet
        say: "{attacker} touche de plein fouet. {target} subit {lost} {lost | point | points} de dégâts."
      partial:
        label: Succès partiel
        say: "{attacker} touche de justesse. {target} subit {lost} {lost | point | points} de dégâts."
      miss:
        label: Raté
        say: "{attacker} rate {target}."
      fumble-ally:
        label: "Maladresse : son propre camp"
        assumed: La blessure partielle n'est pas modifiée par la distance. Sans allié debout, c'est l'attaquant qui la subit.
        say: "{attacker} commet une maladresse et {has(ally) | touche l'allié le plus proche | se prend son propre coup}."
      fumble-broken:
        label: "Maladresse : l'arme casse"
        say: "{attacker} commet une maladresse, {held | et son arme casse ou s'enraye | sans conséquence}."
      fumble-dropped:
        label: "Maladresse : l'arme tombe"
        say: "{attacker} commet une maladresse, {held | et son arme lui échappe | sans conséquence}."
      fumble-graze:
        label: "Maladresse : éraflure chanceuse"
        assumed: L'éraflure est une blessure partielle, modifiée par la distance.
        say: "{attacker} commet une maladresse, mais érafle {target} et lui inflige {lost} {lost | point | points} de dégâts."
      fumble:
        label: Maladresse sans conséquence
        assumed: Un joker n'ajoute rien à une maladresse.
        say: "{attacker} commet une maladresse, sans conséquence."
  pick-up:
    label: Ramasser
    assumed: Ramasser une arme prend un tour.
    requires:
      dropped:
        label: Arme à terre
        say: "{attacker} n'a rien laissé tomber."
    outcomes:
      picked-up:
        label: Arme ramassée
        say: "{attacker} ramasse son arme."
  reload:
    label: Recharger
    requires:
      spent:
        label: Coups à remplacer
        say: "{attacker} n'a rien à recharger."
      inHand:
        label: Arme en main
        say: "{attacker} doit d'abord ramasser son arme."
    outcomes:
      reloaded:
        label: Arme rechargée
        say: "{attacker} recharge."
      reloading:
        label: Rechargement en cours
        say: "{attacker} recharge encore."

turns:
  label: Tours
  assumed: À Perception égale, les combattants agissent dans l'ordre de la liste.

words:
  poor: Faible
  average: Moyen
  good: Bon
  great: Excellent
  exceptional: Exceptionnel
  extraordinary: Extraordinaire
  thrown-dagger: Dague de jet
  bow: Arc
  pistol: Pistolet
  carbine: Carabine
  derringer: Derringer
  shotgun: Fusil de chasse
  chassepot: Fusil Chassepot
  thrown-spear: Javelot
  gatling: Gatling
  musket: Mousquet
  elf-shot: Trait elfique
  pepperbox: Poivrière
  reciprocator: Réciprocateur
  prussian-rifle: Fusil prussien
  shrapnel: Éclats
  mitrailleuse: Mitrailleuse
  sword: Épée ou rapière
  sabre: Sabre
  spear: Lance
  knife: Couteau, dague ou baïonnette
  hatpin: Épingle à chapeau
  loaded-cudgel: Canne plombée
  club: Gourdin ou bâton
  blow: Coup
  animal: Attaque d'animal
  tiny: Minuscule
  small: Petite
  medium: Moyenne
  large: Grande
  huge: Énorme
  gigantic: Gigantesque
  value: Valeur
  ability: Talent
  marksmanship: Tir
  fencing: Escrime
  brawling: Bagarre
  range: Portée (m)
  shots: Coups
  targets: Cibles
  partial: Blessure partielle
  full: Blessure complète
  decisive: Blessure décisive
  one: Vaut 1
  face: Garde sa valeur
  clubs: Trèfle
  diamonds: Carreau
  hearts: Cœur
  spades: Pique
  joker: Joker
  twice: au moins le double de la défense
  half-again: au moins une fois et demie la défense
  equal: assez pour blesser
  under: pas assez pour blesser
  under-half: moins de la moitié de la défense

encounter:
  Ambush on the night express: Embuscade dans l'express de nuit
  heroes: héros
  foes: ennemis
  Leonor: Leonor
  Pepperbox: Poivrière
  Hatpin: Épingle à chapeau
  Captain Amaral: Capitaine Amaral
  Mastiff: Mâtin
  Henchman: Sbire
  Baron: Baron
