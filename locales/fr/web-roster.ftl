# Model-made translation.

web-roster-title = Importer des combattants
web-roster-back = Retour
web-roster-about = Importez des combattants depuis un tableur : une ligne d'en-têtes, puis une ligne pour chacun.
web-roster-into = Importer dans
web-roster-into-new = Nouveau combat
web-roster-into-open = Combat ouvert
web-roster-rules = Livre de règles
web-roster-rules-of-fight = { $title } (comme dans le combat ouvert)
web-roster-drop = Déposez ici un fichier CSV, JSON, TSV ou xlsx
web-roster-pick = Choisir un fichier
web-roster-clear = Retirer
web-roster-one-file = Un seul fichier est lu à la fois. Celui-ci a été retenu : { $file }
web-roster-paste = Ou collez les cellules
web-roster-example-name = Gobelin
web-roster-example-side = ennemis
web-roster-sheet = Feuille
web-roster-encoding = Encodage
web-roster-encoding-auto = Automatique
web-roster-encoding-used = Lu en { $encoding }. Si des lettres s'affichent mal, choisissez un autre encodage.
web-roster-side = Camp
web-roster-side-note = Pour les lignes qui n'en indiquent pas.

web-roster-preview = Aperçu
web-roster-empty = Rien n'est importé avant que vous l'ayez vu ici. Avec ces règles, une colonne peut porter l'un de ces en-têtes :
web-roster-errors =
    { $count ->
        [one] Corrigez { $count } erreur pour importer cette liste.
       *[other] Corrigez { $count } erreurs pour importer cette liste.
    }
web-roster-more-errors = Les autres sont marquées dans les cellules.
web-roster-skip = Continuer sans les lignes qui ont des erreurs ({ $count })
web-roster-roll-hp = Tirer les points de vie de chacun, quand des dés sont donnés
web-roster-view-result = Résultat
web-roster-view-cells = Lignes
web-roster-view-columns = Colonnes
web-roster-combatants =
    { $count ->
        [one] { $count } combattant
       *[other] { $count } combattants
    }
web-roster-cells = Les cellules telles qu'elles sont écrites
web-roster-cells-note = Cochez les lignes à importer. Touchez une cellule pour la modifier.
web-roster-find = Chercher par nom
web-roster-pick-all = Tout cocher
web-roster-pick-none = Tout décocher
web-roster-pick-row = Importer la ligne { $row }
web-roster-only-bad = Avec erreurs seulement
web-roster-show-more = Afficher plus
web-roster-mend = Modifier { $address } : { $text }
web-roster-mend-note = Votre fichier reste tel quel.
web-roster-mend-all = Modifier toutes les cellules identiques de cette colonne ({ $count })
web-roster-more-rows =
    { $count ->
        [one] { $count } autre ligne n'est pas affichée.
       *[other] { $count } autres lignes ne sont pas affichées.
    }
web-roster-columns = Ce que contient chaque colonne
web-roster-left-out = ignorée
web-roster-start = Lancer le combat
web-roster-add = Ajouter au combat
web-roster-added =
    { $count ->
        [one] { $count } combattant a rejoint le combat.
       *[other] { $count } combattants ont rejoint le combat.
    }
