# Model-made translation.

web-welcome = Menez le combat. Connaissez vos chances.
web-welcome-about = Un suivi de combat qui connaît vos règles et explique chaque attaque. Il fonctionne sans compte : tout reste sur cet appareil.
web-welcome-offline = Il fonctionne aussi hors ligne.
web-start-title = Lancer un combat
web-start-example = Jouer l'exemple
web-start-empty = Combat vide
web-more-systems = D'autres systèmes, et les vôtres
web-own-rules = Votre propre livre de règles.
web-your-fights = Vos combats
web-untitled = Combat sans titre
web-origin-copy = copie
web-origin-import = importé
web-combatant-count =
    { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }
web-show-all = Tout afficher ({ $count })
web-export-of = Exporter : { $name }
web-delete-of = Supprimer : { $name }
web-delete = Supprimer
web-delete-title = Supprimer ce combat ?
web-delete-warning = C'est irréversible. Exportez-le d'abord s'il peut encore vous servir.
web-fight-missing = Ce navigateur ne contient pas ce combat. Pour transférer un combat d'un autre appareil, exportez-le là-bas et importez-le ici.

web-import-title = Importer les vôtres
web-import-about = Ouvrez un combat enregistré ou une rencontre, venant d'un autre appareil ou de la ligne de commande.
web-import = Importer un fichier
web-import-roster = Depuis un tableur
web-import-failed = Rien n'a été importé
web-import-unreadable = Le fichier n'a pas pu être lu.
problem-nothing-to-import = Ce n'est ni un combat enregistré ni une rencontre. Pour importer un livre de règles, allez dans « Règles ».
problem-rules-not-chosen = Cette rencontre a besoin du livre de règles « { $file } ». Choisissez les deux fichiers ensemble.

web-saved = Enregistré
web-saving = En cours
web-not-saved = Non enregistré
web-not-saved-advice = Non enregistré : le stockage du navigateur est plein ou désactivé. Vous pouvez continuer, mais téléchargez le combat avant de fermer cette page.
web-download = Télécharger
web-try-again = Réessayer
web-fight-deleted = Non enregistré : ce combat a été supprimé dans un autre onglet et disparaîtra à la fermeture de cette page. Continuer à jouer l'enregistre à nouveau.
web-save-again = Enregistrer à nouveau
web-forked = Un autre onglet a modifié ce combat au même moment. Rien n'est perdu : cet onglet continue sur une copie, et les deux sont dans la liste des combats.
web-store-failed = Le stockage du navigateur est indisponible pour le moment.
web-mended = Les règles « { $title } » ont changé depuis que ce combat les utilise.
web-mended-take = Continuer avec les nouvelles
web-mended-keep = Garder les anciennes

web-fight-menu = Menu du combat
web-all-fights = Tous les combats
web-players-view = Vue des joueurs
web-players-stale =
    { $why ->
        [unsaved] Cette vue n'est plus à jour : la fenêtre du maître de jeu ne peut pas enregistrer le combat.
       *[closed] Cette vue est en pause : le combat n'est pas ouvert dans la fenêtre du maître de jeu.
    }
web-add-roster = Ajouter depuis un tableur
web-add-bestiary = Ajouter depuis le bestiaire
web-export-roster = Exporter la liste en CSV
web-export-fight = Exporter le combat
web-export-encounter = Exporter comme rencontre
web-end-fight = Après le combat
web-next-fight = Nouveau combat avec le groupe
web-undo = Annuler
web-redo = Rétablir
web-undone = Annulé. { $what }
web-redone = Rétabli. { $what }

web-order = Ordre des tours
web-condition-until = { $condition } · jusqu'au round { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Dégâts ou soins : { $name }
web-duplicate-of = Dupliquer : { $name }
web-sheet-of = Détails : { $name }

web-this-turn = Ce tour
web-preparing = Pas encore commencé
web-preparing-note = La préparation ne prend le tour de personne. Le premier jet lance aussi le combat.
web-begin = Commencer
web-over = Le combat est terminé
web-play-on = Continuer
web-roll =
    { $by ->
        [cards] Piocher
       *[dice] Lancer
    }
web-next-turn = Suivant
web-play-turn = Jouer ce tour
web-play-monsters = Jouer jusqu'à un joueur
web-give-turn = Passer à…
web-left = Reste à ce tour
web-takes = Prend : { $kinds }
web-cannot-act = { $name } ne peut pas agir pour l'instant.
web-repeat = Répéter la dernière action
web-action = Action
web-weapon-in-hand = Arme en main
web-out-of-turn = Hors tour
web-burst = Cibles : { $count } sur { $most }
web-targets = Cibles : { $count }
web-split = Répartir
web-split-note = Touchez une cible par tentative, dans l'ordre. La dernière reçoit le reste.
web-together-with = Ensemble : { $name }
web-choose-target = Choisissez une cible dans l'ordre des tours.
web-chance-hit = Toucher
web-chance-damage = Dégâts moy.
web-chance-fell = Abattre
web-chance-healing = Soins moy.
web-chance-too-heavy = Ce calcul serait trop long ici. Voyez l'écran « Chances ».
web-chance-of-first = Chances de la première tentative sur { $count }
web-chance-one-target = Chances pour une cible : { $name }
web-chance-by-deck = Une carte pas encore choisie compte comme piochée
web-modifiers = Modificateurs
web-just-once = Modifier pour cette fois : { $name }
web-ally = Allié le plus proche
web-ally-nearest = Selon la liste
web-ally-nobody = Personne
web-reset = Réinitialiser
web-done = Terminé
web-question = { $label } ?
web-no-target = Renoncer au reste
web-hand = En main
web-pick-cards = Cartes
web-play-cards =
    { $count ->
        [0] Ne jouer aucune carte
        [one] Jouer { $count } carte
       *[other] Jouer { $count } cartes
    }

web-real-dice =
    { $by ->
        [cards] Vraies cartes
       *[dice] Vrais dés
    }
web-real-for-all = Tous
web-real-sides = Qui lance de vrais dés
web-real-sides-note = L'application demande les dés et les cartes de ces camps, et lance pour les autres.
web-dice-enter = Valider
web-dice-back = Retour
web-dice-rest =
    { $by ->
        [cards] Piocher le reste
       *[dice] Lancer le reste
    }
web-dice-target =
    { $count ->
        [1] Cible : { $name }
       *[other] Cible { $number } sur { $count } : { $name }
    }
web-dice-attempt = Tentative { $number } : { $name }
web-dice-total = Saisir plutôt le total
web-dice-total-of = { $label } : total de { $dice }
web-roller = Dés
web-roller-title = Jet libre
web-roller-label = Motif

web-last-action = Dernière action
web-first-hint =
    { $by ->
        [cards] Choisissez une cible et piochez. Le résultat s'affiche ici, avec chaque étape qui y a mené.
       *[dice] Choisissez une cible et lancez. Le résultat s'affiche ici, avec chaque étape qui y a mené.
    }
web-empty-hint = Ajoutez d'abord les personnages des joueurs, puis leurs ennemis.
web-why = Pourquoi
web-amend = Corriger
web-amend-of = Corriger : { $what }
web-amend-title = Corriger la dernière action
web-amend-which = Tentative
web-amend-note =
    { $by ->
        [cards] Les cartes restent les mêmes. Ajoutez un modificateur oublié, ou passez outre.
       *[dice] Les dés restent tels qu'ils sont tombés. Ajoutez un modificateur oublié, ou passez outre.
    }
web-outcome = Issue
web-outcome-dice =
    { $by ->
        [cards] Selon les cartes
       *[dice] Selon les dés
    }

web-log = Journal
web-log-players = Pour les joueurs
web-log-format = Format de copie
web-log-text = Texte
web-log-earlier = Voir plus ancien
web-copy-log = Copier tout le journal
web-copy-round = Copier le round { $round }
web-note = Ajouter une note
web-note-text = Note
web-note-secret-badge = secrète
problem-empty-note = Écrivez d'abord la note.

web-add = Ajouter
web-add-title = Ajouter des combattants
web-name = Nom
web-thing-name = Nom
problem-empty-name = Saisissez d'abord un nom.
problem-combatant-gone = { $name } n'est plus dans le combat.
web-side = Camp
web-side-party = héros
web-side-foes = ennemis
web-count = Nombre
web-leave-empty = Laisser vide
web-full-hp = Points de vie max.
web-notes = Notes
web-hidden = Cacher aux joueurs
web-edit = Modifier
web-edit-of = Modifier : { $name }
web-act-now = Agir maintenant
web-hide = Cacher
web-reveal = Révéler
web-duplicate = Dupliquer
web-keep-creature = Garder dans une campagne
web-remove = Retirer
web-weapons = Armes et sorts
web-weapon-add = Ajouter une arme
web-weapon-note = N'indiquez que les caractéristiques qui changent avec cette arme ou ce sort.

web-hit-points = Dégâts ou soins
web-amount = Quantité
web-amount-note = Un nombre, ou des dés.
web-half = La moitié seulement pour
web-damage = Blesser
web-heal = Soigner
web-choose-all = Tous
web-choose-none = Aucun
problem-nobody-chosen = Choisissez au moins un combattant.
web-condition = État
web-conditions = États
web-condition-add = Ajouter un état
web-condition-set = Appliquer
web-condition-example = Étourdi
web-lift-of = Retirer l'état : { $condition }
web-rounds = Rounds
web-rounds-note = Vide : jusqu'à son retrait.
web-rounds-by-rules = Vide : selon les règles.
web-reminder-note = Tout autre nom n'est qu'un rappel.
web-caused-by = Causé par
web-rest = Repos
web-rest-note = Un repos rétablit ce que disent les règles.
web-ends-on-turn = Prend fin au tour de
web-ends-at = À quel moment du tour
web-ends-at-start = Au début
web-ends-at-end = À la fin

web-initiative = Initiative et ordre
web-initiative-note = Saisissez une initiative pour la fixer, ou déplacez un combattant avec les flèches. Aucun tour n'est sauté ni répété.
web-initiative-of = Initiative : { $name }
web-initiative-roll = Relancer
web-initiative-round = Initiative, round { $round }
web-initiative-round-note = Saisissez chaque résultat, bonus compris. Un champ vide est lancé pour vous.
web-earlier-of = Monter : { $name }
web-later-of = Descendre : { $name }
web-rulings = Arbitrages
web-rulings-note = Un arbitrage vaut à partir de maintenant. Les rounds passés ne changent pas.
web-details = Titre et camp des joueurs
web-title = Titre
web-party = Camp des joueurs
web-party-note = Les joueurs ne voient que les chiffres de ce camp.

web-keys = Raccourcis clavier
web-next-target = Cible suivante
web-keys-arrows = Dans l'ordre des tours, les flèches déplacent la sélection et Entrée choisit une cible.
web-keys-on = Utiliser les raccourcis à une touche
web-advice = Conseils pour le MJ
