# Model-made translation.

reference-systems = Systèmes de règles
reference-samples = Modèles à copier et à modifier
reference-list-hint = Pour en lire un, lancez : tohit rules { $id }

reference-stats = Caractéristiques
reference-state = Valeurs suivies en combat
reference-checks = Exigences pour tout combattant
reference-situation = Situation
reference-rulings = Arbitrages
reference-main-rulings = À convenir d'abord
reference-tables = Tableaux
reference-decks = Paquets
reference-formulas = Formules
reference-action = Action : { $label }
reference-requires = Prérequis
reference-rolls = Jets
reference-steps = Étapes
reference-outcomes = Issues : la première qui s'applique
reference-always = Quelle que soit l'issue
reference-turns = Tours
reference-tactic = Tactique : la première action possible
reference-notes = Notes
reference-assumptions = Ce que ces règles supposent
reference-walkthrough = Déroulement d'une attaque
reference-walk-rolls = Faites ces jets, chacun seulement s'il le faut : { $rolls }.
reference-walk-outcomes = L'attaque a l'une de ces issues : { $outcomes }.
reference-ends-in = Issues : { $outcomes }
reference-walk-house = Si un changement listé plus bas dit autre chose, il l'emporte.
reference-example = Un exemple
reference-printed-axes = { $cell }. Lignes : { $rows }. Colonnes : { $columns }.
reference-printed-too-large = Ce tableau est trop grand pour être calculé.
reference-differences = Ce qui diffère de « { $original } »
reference-difference =
    { $kind ->
        [added] ajout
        [removed] retrait
       *[changed] modification
    }
reference-was = Avant : { $text }
reference-now = Désormais : { $text }

reference-type =
    { $type ->
        [number] Un nombre entier.
        [decimal] Un nombre.
        [boolean] Oui ou non.
        [list] Une liste de dés, comme 1d3/1d3/1d6.
       *[dice] Des dés ou un nombre.
    }
reference-options = Options : { $options }.
reference-range =
    { $ends ->
        [lower] Au moins { $from }.
        [upper] Au plus { $to }.
       *[both] De { $from } à { $to }.
    }
reference-default = Par défaut : { $value }.
reference-computed = Si la valeur n'est pas indiquée, une formule la calcule.
reference-optional = Peut rester vide.
reference-no-default = Pas de valeur par défaut.
reference-create = Un nouveau combattant lance { $dice }.
reference-per-weapon = Chaque arme a sa propre valeur.
reference-assumed = Hypothèse : { $text }

reference-deck-size =
    { $count ->
        [one] { $count } carte.
       *[other] { $count } cartes.
    }
reference-card = Carte
reference-card-value = Valeur
reference-card-suit = Couleur
reference-card-copies = Exemplaires
reference-targets = Cibles par tour, au plus : { $formula }
reference-times = Tentatives sur chaque cible : { $formula }
reference-when = Quand : { $condition }
reference-otherwise = Dans tous les autres cas.
reference-only-outcome = Toujours.
reference-conditional = Si { $condition } : { $text }

reference-listed-order = Les combattants agissent dans l'ordre de la liste.
reference-initiative =
    { $by ->
        [side] Chaque camp a une seule initiative : { $formula }.
       *[combatant] L'initiative de chaque combattant est { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] Elle est déterminée de nouveau à chaque round.
       *[fight] Elle est déterminée une fois, au début du combat.
    }
reference-initiative-first =
    { $first ->
        [lowest] La plus basse agit en premier.
       *[highest] La plus haute agit en premier.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] Les ex æquo agissent en même temps.
        [players] En cas d'égalité, le camp des joueurs agit en premier.
        [others] En cas d'égalité, le camp des joueurs agit en dernier.
       *[listed] Les ex æquo agissent dans l'ordre de la liste.
    }
reference-simultaneous = Quiconque est debout au début d'un round y agit.
reference-simultaneous-when = Quiconque est debout au début d'un round y agit, à cette condition : { $condition }
reference-falls = Un combattant tombe à cette condition : { $condition }
reference-falls-at-zero = Un combattant tombe à 0 ou moins en { $label }.

reference-conditions = États
reference-by-itself = Automatique : { $label }
reference-choices = Choix
reference-effects = Effets
reference-afterwards = Après la dernière tentative
reference-rest = Repos
reference-rest-restores = Un repos rétablit : { $labels }.
reference-rest-ends = Un repos met fin à : { $labels }.
reference-rest-triggers = Un repos déclenche aussi : { $labels }.
reference-rolled = Un combattant qui entre en combat sans cette valeur la tire aux dés.
reference-rolled-as = Jet :{ $formula }
reference-stops-at-full = Les soins s'arrêtent au maximum.
reference-restored = Un repos rétablit cette valeur.
reference-reward = C'est la récompense pour qui vainc ce combattant.
reference-hands-when = Avec « { $condition } » :
reference-hands = Les cartes se jouent depuis une main de { $size }.
reference-hands-shared = Les combattants du maître de jeu partagent une main.
reference-from-hand = Depuis une main, on peut en jouer jusqu'à { $most }.
reference-roll-by = Fait par : { $role }.
reference-roll-shared = Il est fait une seule fois pour toutes les cibles.
reference-choice = { $role } choisit : { $options }.
reference-usually = Si personne ne choisit : { $formula }
reference-takes = Elle prend : { $kinds }.
reference-free = Elle ne prend rien du tour.
reference-cost = Coût : { $cost }
reference-aim =
    { $at ->
        [enemies] Elle vise les ennemis.
        [allies] Elle vise les alliés, ou son auteur.
        [self] Elle ne vise que son auteur.
       *[anyone] Elle peut viser n'importe qui.
    }
reference-all-targets = Elle atteint tous ceux qu'elle vise.
reference-together = Des alliés peuvent s'y joindre, au prix de leur tour.
reference-helpers = Qui peut s'y joindre : { $formula }
reference-like = Elle a les jets et les étapes de « { $label } ».
reference-attempts = Tentatives, chacune sur la cible de son choix : { $formula }
reference-only-where = Seulement si : { $formula }
reference-rank =
    { $first ->
        [lowest] Le plus bas d'abord : { $formula }
       *[highest] Le plus haut d'abord : { $formula }
    }
reference-tactic-at = Cible. { $text }
reference-tactic-with = Arme. { $text }
reference-tactic-sometimes = { $label }, dans certains cas
reference-allowance = À chaque tour : { $formula }
reference-trigger = Cela se produit { $occasion }.
reference-remembers = Il retient { $name } : { $formula }
reference-ends-on = Il cesse { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] au début du combat
        [roundStart] au début du round
        [turnStart] au début du tour
        [turnEnd] à la fin du tour
        [roundEnd] à la fin du round
        [hurt] en cas de blessure
        [healed] en cas de soins
        [falls] en tombant
        [rises] en se relevant
        [rest] lors d'un repos
       *[fightEnd] à la fin du combat
    }
reference-trigger-expires = Cela se produit quand la durée de cet état s'achève : { $label }.
reference-trigger-for =
    { $for ->
        [standing] Cela concerne ceux qui sont debout.
        [fallen] Cela concerne ceux qui sont tombés.
        [side] Cela se produit une fois par camp.
       *[anyone] Cela concerne chacun, debout ou non.
    }
reference-means =
    { $means ->
        [down] Le combattant est à terre, et peut encore être frappé ou secouru.
        [fled] Le combattant a quitté le combat.
       *[dead] Le combattant est mort.
    }
reference-no-acts = Le combattant ne peut pas agir.
reference-condition-computed = Il découle des caractéristiques du combattant.
reference-condition-lasts = Il dure jusqu'à ce qu'on y mette fin.
reference-ends-after =
    { $turns ->
        [1] Il cesse { reference-turn-edge } du prochain tour { reference-whose-turns }.
       *[other] Il dure pendant les { $turns } prochains tours { reference-whose-turns }, et cesse { reference-turn-edge } du dernier.
    }
reference-whose-turns =
    { $of ->
        [attacker] de celui qui l'a causé
       *[self] du combattant
    }
reference-turn-edge =
    { $at ->
        [start] au début
       *[end] à la fin
    }
reference-ends-save = Un jet de sauvegarde { reference-turn-edge } de chaque tour du combattant peut y mettre fin.
reference-save = La sauvegarde réussit si : { $formula }

init-done = Le livre de règles { $rulebook } et la rencontre { $encounter } ont été créés. Essayez-les, puis adaptez-les à votre goût :

problem-source-needs-rules = Nommez le livre de règles dont vous voulez le texte. Les livres intégrés sont : { $known }.
problem-init-would-overwrite = { $file } existe déjà, donc rien n'a été écrit. Indiquez un autre dossier.
