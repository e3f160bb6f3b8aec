# Model-made translation.

player-bad-link = Ce lien n'est pas une invitation complète. Scannez de nouveau le code, ou demandez le lien au maître de jeu.
player-out-of-date = Ce n'est plus à jour.
player-no-line = Pas de connexion à la table. Nouvel essai…
player-not-let-in = Le maître de jeu ne vous a pas donné ce personnage.

player-join = Rejoindre la table
player-name = Votre nom
player-characters = Qui jouez-vous ?
player-taken = a un joueur
player-no-characters = Il n'y a encore personne dans le camp des joueurs.
player-watch = Juste regarder
player-ask = Demander à jouer
player-asked = Vous avez demandé { $characters }. En attente du maître de jeu…
player-change-seat = Changer de personnage
player-no-fight = Le maître de jeu n'a aucun combat ouvert.
player-not-in-fight = Hors de ce combat : { $characters }.

player-round = Round { $round }
player-panels = Afficher
player-order = Ordre
player-log = Journal
player-sheet = Fiche
player-log-empty = Il ne s'est encore rien passé.
player-log-earlier = Voir plus ancien

player-weapon = Arme en main
player-action = Action
player-targets =
    { $most ->
        [1] Cible
       *[other] Cibles, jusqu'à { $most }
    }
player-situation = Situation
player-end-turn = Finir le tour
player-hand = Cartes en main : { $name }
player-play-cards =
    { $count ->
        [0] Ne jouer aucune carte
       *[other] Jouer les cartes ({ $count })
    }
player-roll-for-me = Lancer pour moi
player-real-roll = Votre résultat à la table
player-enter = Valider
player-held = En attente de l'accord du maître de jeu…
player-take-back = Retirer
player-not-approved = Le maître de jeu ne l'a pas autorisé.
player-too-late = Le combat avait avancé, donc cette réponse a été écartée.
player-not-offered = Cela ne faisait pas partie de vos options.
player-answer-lost = Votre réponse n'est pas arrivée. Redonnez-la.
player-draw-for-me = Piocher pour moi
player-real-dice = Je lance de vrais dés
