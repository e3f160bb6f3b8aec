# Model-made translation.

web-rules-title = Livres de règles
web-rules-about = Lisez comment fonctionne un système, ajoutez-lui des règles maison, ou écrivez les règles de votre propre jeu.
web-rules-own = Vos livres de règles
web-rules-new = Nouveau livre
web-rules-import = Importer un fichier
web-rules-unreadable = Le fichier n'a pas pu être lu. Choisissez-le de nouveau.
web-rules-missing = Ce navigateur ne contient pas ce livre de règles. Pour le transférer d'un autre appareil, exportez-le là-bas et importez-le ici.

web-rules-way = Point de départ
web-rules-way-starter = Petit jeu
web-rules-way-house = Règles maison
web-rules-way-copy = Copie
web-rules-way-about =
    { $way ->
        [house] Un court fichier qui s'appuie sur un livre de règles intégré et ne contient que vos changements.
        [copy] Le texte complet d'un livre de règles intégré, à modifier à votre guise.
       *[starter] Un petit jeu qui fonctionne tel quel, avec des commentaires expliquant chaque partie.
    }
web-rules-based-on = Livre de règles intégré
web-rules-create = Créer
web-rules-starter-title = Mes règles
web-rules-copy-title = { $title } (copie)
web-rules-import-title = { $title } (import)
web-rules-house-title = { $title } (règles maison)
web-rules-house-advice = N'écrivez que ce qui diffère, sous les mêmes clés que dans l'original.
web-rules-house-advice-remove = La valeur « remove » retire un élément.

web-rules-menu = Autres actions pour ce livre de règles
web-rules-start = Lancer un combat
web-rules-try-example = Essayer le combat d'exemple
web-rules-house = Ajouter des règles maison
web-rules-edit = Modifier
web-rules-copy = Faire une copie
web-rules-export = Télécharger le fichier
web-rules-share = Partager par lien
web-rules-print = Imprimer
web-rules-delete = Mettre à la corbeille

web-rules-in-bin = Ce livre de règles est dans la corbeille.
web-rules-erase-about = Les combats et les campagnes qui l'utilisent gardent leur propre copie.
web-rules-erase-failed = Le navigateur n'a pas autorisé sa suppression.
web-rules-unsaved = Le livre de règles « { $title } » n'est pas enregistré : le stockage du navigateur est plein ou bloqué. Téléchargez-le avant de fermer cet onglet.
web-rules-erased = Le livre de règles « { $title } » n'est pas enregistré : il a été supprimé définitivement dans un autre onglet et disparaîtra à la fermeture de cette page.
web-rules-retry = Réessayer

web-rules-all = Tous les livres
web-rules-of-fight = Règles du combat ouvert
web-rules-contents = Sommaire
web-rules-assumed = Hypothèse
web-rules-chosen = Dans ce combat : { $value }

web-editor-text-label = Texte du livre de règles
web-editor-keys = Ctrl+Espace suggère des noms. Tab indente ; pour quitter le texte, appuyez sur Échap puis sur Tab.
web-editor-undo = Annuler
web-editor-redo = Rétablir
web-editor-read = Lire comme aide de jeu
web-editor-pane = Vue
web-editor-pane-text = Texte
web-editor-pane-results = Résultats
web-editor-saving =
    { $state ->
        [binned] Dans la corbeille
        [saving] En cours…
        [failed] Non enregistré
       *[saved] Enregistré
    }
web-editor-original = Modifier une partie de l'original
web-editor-original-note = Elle est copiée dans votre texte, où vous pouvez la modifier.
web-editor-original-choose = Choisissez une partie
web-editor-original-insert = Insérer
web-editor-forked = Un autre onglet a modifié ce livre de règles en même temps. Les deux versions sont conservées, et vous modifiez maintenant votre propre copie.
web-editor-completions = Suggestions
web-editor-cut = Sélection supprimée
web-editor-kind =
    { $kind ->
        [stat] caractéristique
        [situation] situation
        [ruling] arbitrage
        [condition] état
        [choice] choix
        [roll] jet
        [step] étape
        [table] tableau
        [column] colonne
        [deck] paquet
        [formula] formule
        [function] fonction
       *[combatant] combattant
    }

web-editor-checking = Vérification…
web-editor-failed = Le texte n'a pas pu être vérifié. Modifiez-le ou rechargez la page pour réessayer.
web-editor-problems = Problèmes
web-editor-errors =
    { $count ->
        [0] Aucune erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
web-editor-warnings =
    { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
web-editor-tone =
    { $tone ->
        [error] Erreur :
        [warning] Avertissement :
       *[sound] Vérifié :
    }
web-editor-line = ligne { $line }
web-editor-waiting = Les chances et les exemples s'affichent dès que le texte est sans erreur.
web-editor-stale = Les résultats ci-dessous sont ceux de la dernière version sans erreur.
web-editor-examples = Exemples
web-editor-examples-held = Exemples vérifiés : { $held } sur { $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } exemple échoue
       *[other] { $count } exemples échouent
    }
web-editor-no-examples = Sous la clé « examples », listez des cas dont vous connaissez la réponse. Ils sont vérifiés à chaque modification.

web-editor-odds-title = Chances
web-editor-odds = Chances avant et après la modification
web-editor-before = Avant
web-editor-after = Après
web-editor-change = Écart
web-editor-hits = Chances de toucher
web-editor-damage = Dégâts moyens
web-editor-fells = Chances d'abattre
web-editor-track = { $label } : variation moyenne
web-editor-pin = Comparer à partir d'ici
web-editor-pin-about = Les prochaines modifications seront comparées au texte actuel.
web-editor-compare = Comparer avec
web-editor-compare-base = L'original
web-editor-compare-earlier = Avant retouches
web-editor-given = { $label } :{"\u00A0"}{ $value }
web-editor-defaults = Ce qui n'est pas indiqué prend sa valeur par défaut.
web-editor-matchup = Modifier l'affrontement
web-editor-action = Action
web-editor-unweighed =
    { $version ->
        [before] Cet affrontement ne peut pas être calculé avec les règles précédentes.
       *[after] Cet affrontement ne peut pas être calculé avec ces règles.
    }
problem-several-bases = Plusieurs de vos livres de règles s'appellent « { $name } ». Écrivez le titre de celui que vous voulez : { $known }.
