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
reference-walk-house = Si les règles maison disent autre chose, elles l'emportent.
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
       *[listed] Les ex æquo agissent dans l'ordre de la liste.
    }
reference-simultaneous = Quiconque est debout au début d'un round y agit.
reference-simultaneous-when = Quiconque est debout au début d'un round y agit, à cette condition : { $condition }
reference-falls = Un combattant tombe à cette condition : { $condition }

init-done = Le livre de règles { $rulebook } et la rencontre { $encounter } ont été créés. Essayez-les, puis adaptez-les à votre goût :

problem-source-needs-rules = Nommez le livre de règles dont vous voulez le texte. Les livres intégrés sont : { $known }.
problem-init-would-overwrite = { $file } existe déjà, donc rien n'a été écrit. Indiquez un autre dossier.
