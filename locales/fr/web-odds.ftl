# Model-made translation.

web-odds-subject = Chances pour
web-odds-subject-combat = Combat
web-odds-subject-dice = Dés
web-odds-pane = Afficher
web-odds-pane-question = Carac.
web-odds-pane-details = Graphes
web-odds-view = Vue
web-odds-view-attack = Attaque
web-odds-view-duel = Duel
web-odds-view-map = Grille
web-odds-view-rivals = Contre tous
web-odds-view-party = Groupe

web-odds-rules = Règles
web-odds-source = Repartir de
web-odds-source-fight = Combat en cours
web-odds-source-example = Exemple
web-odds-source-blank = Zéro
web-odds-swap = Inverser
web-odds-reset = Annuler les modifications de ces caractéristiques
web-odds-name = Nom
web-odds-side = Camp
web-odds-weapon = En main
web-odds-action = Action
web-odds-scope = Chances de
web-odds-scope-first = Une tentative
web-odds-scope-whole = Toute l'action
web-odds-drop-condition = Retirer l'état { $name }
web-odds-situation = Situation
web-odds-rulings = Arbitrages
web-odds-forgotten = La dernière question n'a pas pu être lue : en voici une nouvelle.
web-odds-bring-back = Rétablir les règles et les combattants précédents
web-odds-rules-broken = Ces règles contiennent maintenant une erreur. Ces chances viennent d'une version antérieure.
web-odds-rules-mend = Ouvrir l'éditeur
web-odds-rules-deleted = Ces règles ont été supprimées. Ces chances viennent d'une copie.
web-odds-fight-moved = Le combat a changé depuis que ces combattants en ont été tirés.
web-odds-fight-other = Ces combattants viennent d'un autre combat que celui en cours.
web-odds-fight-update = Actualiser

web-odds-answer = Réponse
web-odds-hit = Toucher
web-odds-damage = Dégâts moy.
web-odds-fell = Abattre
web-odds-duel-won = Victoire
web-odds-duel-lost = Défaite
web-odds-side-named = Camp : { $side }

web-odds-described = { $name } ({ $details })
web-odds-sentence = { $attacker } attaque { $target } [{ $circumstances }] : { $hits } de chances de toucher, dégâts moyens { $mean }, { $fells } de chances d'abattre.
web-odds-ally = Allié le plus proche : { $name }
web-odds-outcomes = Issues
web-odds-chance = Chances
web-odds-pin = Épingler
web-odds-pin-about = Garder ce résultat pour lui comparer les suivants
web-odds-unpin = Retirer le résultat épinglé
web-odds-now = Actuel
web-odds-pinned = Épinglé
web-odds-pinned-sentence = Épinglé : { $sentence }
web-odds-against = { $attacker } contre { $target }
web-odds-other-version = { $title } (autre version)
web-odds-pinned-values = Au moment de l'épinglage : { $values }

web-odds-reading = Chances d'obtenir
web-odds-at-most = Au plus
web-odds-table = Tableau
web-odds-chart-of = { $title } : graphique
web-odds-table-of = { $title } : tableau
web-odds-csv-of = { $title } : télécharger en CSV
web-odds-of-series = { $name } : { $heading }

web-odds-working = Calcul en cours…
web-odds-cancelled = Calcul annulé : pas de réponse.
web-odds-again = Réessayer
web-odds-try-party = Dans cette application, la simulation se trouve sous « { web-odds-view-party } ».

web-odds-endings = Dénouement
web-odds-best = Jeu optimal
web-odds-best-who = Qui joue au mieux
web-odds-best-nobody = Personne
web-odds-best-both = Les deux
web-odds-best-about = Calcule exactement chaque action, arme et choix, et dit où cela s'écarte de la tactique.
web-odds-rounds = Rounds
web-odds-mean-rounds = Rounds (moy.)
web-odds-situation-holds = La situation vaut pour chaque attaque, quel qu'en soit l'auteur.

web-odds-measure = Contenu des cellules
web-odds-rows = Lignes
web-odds-row-values = Valeurs des lignes
web-odds-columns = Colonnes
web-odds-column-values = Valeurs des colonnes
web-odds-all-values = toutes
web-odds-values-help = Les valeurs sont un intervalle comme 1..20, un intervalle avec un pas comme 0..100:10, ou une liste comme 1 ; 2,5 ; 4.
web-odds-present-cell = La cellule encadrée correspond aux caractéristiques actuelles.
web-odds-rivals-title = { $name } contre tous

web-odds-runs = Combats
web-odds-targets = Choix de la cible
web-odds-target-choice =
    { $targets ->
        [weakest] La plus faible
        [random] Au hasard
       *[order] Dans l'ordre
    }
web-odds-resample = Nouveau tirage
web-odds-cast = Combattants ({ $count })
web-odds-duplicate = Dupliquer : { $name }
web-odds-remove = Retirer : { $name }
web-odds-sampled = simulé
web-odds-estimate = Estimation
web-odds-interval-low = Intervalle à 95 % : de
web-odds-interval-high = Intervalle à 95 % : à

web-odds-dice-label = Dés { $number }
web-odds-dice-add = Comparer à d'autres dés
web-odds-dice-figures = Moyenne { $mean }, de { $least } à { $most }
web-odds-example-sum = Deux dés, plus 3
web-odds-example-keep = Les trois meilleurs de quatre dés
web-odds-example-lowest = Le plus bas de deux dés
web-odds-example-explode = Chaque 6 est relancé et ajouté
web-odds-example-count = Combien de dés font 8 ou plus
web-balance = Régler la difficulté
web-balance-who = Qui
web-balance-what = Faire varier
web-balance-values = Valeurs à essayer
web-balance-aim = Objectif
web-balance-goal = Chances voulues
web-balance-use = Choisir
web-balance-use-named = Choisir { $setting }
web-balance-now = Actuel
web-advice-decided = Le combat est joué.
web-advice-no-foes = Il faut deux camps debout pour estimer les chances.
web-advice-rank = Classer les options
web-advice-options = { $name } : les options, selon les chances de victoire de ce camp
web-advice-exact = Exact, si { $name } joue ensuite au mieux et que l'adversaire suit la tactique.
web-advice-no-options = Il n'y a rien à choisir pour l'instant.
web-advice-end-turn = Finir le tour
web-advice-usual = habituel
web-advice-sampled = Combats simulés pour chacune : { $runs }, poursuivis selon la tactique. Les options impossibles à départager partagent un chiffre.
web-advice-passed-over = Autres options non essayées : { $count }.
web-odds-outlook = Prévision
web-odds-heroes = Ce qu'il en coûte au groupe
web-odds-under-way = La prévision part du combat ouvert tel qu'il est : le tour, l'ordre et les états.
web-odds-all-figures = Tous les chiffres, avec leurs intervalles
web-odds-sample-again = Un autre
