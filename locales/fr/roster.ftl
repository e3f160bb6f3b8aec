# Model-made translation.

problem-unknown-encoding = Il n'y a pas d'encodage « { $name } ». Les plus courants sont : { $known }.
problem-not-text = Il y a ici un octet nul, ce qu'un texte ne contient jamais. Si c'est un fichier texte, enregistrez-le en UTF-8.
problem-broken-encoding = Ces octets ne sont pas valides en { $encoding }. Retapez ce caractère, ou enregistrez le fichier en UTF-8.
problem-encoding-assumed = Le fichier n'est pas en UTF-8, et a été lu en { $encoding }. Si ses lettres s'affichent mal, enregistrez-le en UTF-8.

problem-roster-too-large =
    { $what ->
        [bytes] Le fichier est trop gros. Nombre maximal d'octets d'une liste de combattants : { $limit }.
        [unpacked] Le classeur est trop gros. Nombre maximal d'octets après décompression : { $limit }.
        [sheets] Nombre maximal de feuilles d'un classeur : { $limit }.
        [rows] Nombre maximal de lignes remplies d'une liste de combattants : { $limit }.
        [columns] Nombre maximal de colonnes remplies d'une liste de combattants : { $limit }.
        [cells] Nombre maximal de cellules remplies d'une liste de combattants : { $limit }.
       *[characters] Nombre maximal de caractères d'une liste de combattants : { $limit }.
    } Copiez les combattants dans un fichier à part, ou répartissez-les entre plusieurs.
problem-import-too-large = Ces combattants sont trop nombreux pour un seul fichier de rencontre. Scindez la liste en deux.
problem-broken-json = Ce JSON est endommagé ou tronqué. Téléchargez-le ou enregistrez-le de nouveau.
problem-no-creatures = Ce JSON ne contient aucune liste de créatures. Chacune doit être un objet avec un « name » et ses caractéristiques.
problem-extras-dropped = Avec les colonnes qui ne correspondent à rien, la rencontre serait trop longue pour un fichier. Elles ont donc finalement été ignorées.
problem-cell-too-long = Une cellule peut compter au plus { $limit } caractères.
problem-broken-workbook = Le classeur est endommagé. Ouvrez-le dans un tableur et enregistrez-le de nouveau, en xlsx ou en CSV.
problem-other-spreadsheet = tohit ne sait pas lire ce type de fichier. Enregistrez-le en xlsx sans mot de passe, ou en CSV.
problem-wrong-kind =
    { $kind ->
        [fight] C'est un combat enregistré. Ouvrez-le avec « Importer un fichier » dans l'application, ou avec tohit fight.
        [encounter] C'est une rencontre. Ouvrez-la avec « Importer un fichier » dans l'application, ou avec une commande comme tohit simulate.
        [rulebook] C'est un livre de règles. Importez-le dans « Règles » dans l'application, ou nommez-le comme « rules » d'une rencontre.
       *[roster] C'est un tableau ou une liste de créatures. Importez-le avec « Depuis un tableur » dans l'application, ou avec tohit import.
    }
problem-broken-quotes = Un guillemet ouvre cette cellule, mais aucun ne la ferme. Mettez toute la cellule entre guillemets droits, et doublez ceux qu'elle contient.
problem-unknown-sheet = Il n'y a pas de feuille « { $name } ». Les feuilles sont : { $known }.
problem-no-sheets = Une feuille est indiquée, mais seul un fichier xlsx a des feuilles.
problem-other-sheets = Seule la feuille « { $sheet } » a été lue. Pour en lire une autre, choisissez-la par son nom : { $others }.

problem-no-headings = Aucune ligne d'en-têtes n'a été trouvée. Au-dessus des combattants, mettez une ligne avec « name » (ou « nom ») et les noms des caractéristiques, séparés par des virgules, des points-virgules ou des tabulations.
problem-roster-sideways = Les en-têtes semblent être dans la première colonne. Transposez le tableau, pour que chaque combattant ait sa ligne.
problem-no-name-column = Aucune colonne ne contient les noms. Donnez à l'une l'en-tête « name » (ou « nom »).
problem-names-assumed = Aucune colonne n'a l'en-tête « name » ou « nom », les noms ont donc été pris dans la colonne { $column }.
problem-column-assumed = La colonne « { $heading } » a été lue comme « { $name } ».
problem-unknown-column = La colonne « { $heading } » ne correspond à rien dans ces règles, et va dans les notes.
problem-unknown-heading = Aucune colonne n'a l'en-tête « { $name } ». Les en-têtes sont : { $known }.
problem-column-unreadable = Presque aucune cellule de la colonne « { $heading } » n'est une valeur de cette caractéristique. Elle va donc dans les notes.
problem-count-is-row-number = La colonne « { $heading } » semble numéroter les lignes, et va dans les notes. Si elle donne la quantité, intitulez-la « count ».
problem-count-is-dice = La colonne « { $heading } » donne des dés pour le nombre rencontré. Elle va dans les notes, et n'est pas prise pour la quantité.
problem-unheaded-column = La colonne { $column } n'a pas d'en-tête, et a été ignorée.
problem-outranked-column = La colonne « { $heading } » va seulement dans les notes, car « { $other } » en colonne { $column } a le même sens.
problem-repeated-column = L'en-tête « { $heading } » a le même sens que « { $other } », en colonne { $column }, mais leurs cellules diffèrent. Renommez ou supprimez l'un des deux.

problem-no-rows = Il n'y a aucun combattant sous les en-têtes.
problem-rows-skipped = Lignes ignorées à cause de leurs erreurs : { $count }.
problem-no-rows-left = Toutes les lignes sont ignorées : il n'y a personne à importer.
problem-row-above-headings = La ligne qui commence par « { $text } » est au-dessus des en-têtes, et a été ignorée.
problem-stray-row = La ligne qui commence par « { $text } » ressemble à un titre ou à une remarque, et a été ignorée. Si c'est un combattant, donnez-lui un nom, et un camp ou une caractéristique.
problem-totals-row = Cette ligne ressemble à des totaux, et a été ignorée. Si c'est un combattant, donnez-lui un nom et un camp.
problem-hidden-row = La ligne « { $name } » est masquée dans le tableur, mais elle a été lue aussi.
problem-renamed-row = Le nom « { $name } » est pris par une ligne précédente, celle-ci s'appelle donc « { $renamed } ».
problem-row-without-name = Cette ligne n'a pas de nom. Donnez-lui-en un, ou supprimez-la.
problem-row-too-long = Cette ligne a plus de cellules qu'il n'y a d'en-têtes. Si une cellule contient le séparateur, mettez-la entre guillemets droits. Sinon, donnez un en-tête à cette colonne.
problem-weapon-row = Une ligne avec une arme et sans nom ajoute l'arme au combattant au-dessus, et ne peut donc pas contenir « { $name } ». Videz cette cellule, ou donnez un nom à la ligne.
problem-no-sides = La liste n'indique aucun camp, chaque ligne forme donc le sien. Pour avoir des alliés, ajoutez une colonne « side » (ou « camp »), ou choisissez un même camp pour tous.
problem-no-side = La ligne « { $name } » n'indique pas de camp, elle forme donc le sien.
problem-default-stat = { $who } n'a pas de valeur pour « { $name } », et reçoit celle par défaut des règles : { $value }.
problem-similar-sides = Les camps « { $side } » et « { $other } » s'écrivent presque pareil, mais ils sont ennemis. Si c'est le même camp, écrivez-le d'une seule façon.

problem-range-for-dice = « { $value } » ressemble à un intervalle, mais il faut ici des dés. Écrivez 1d6 pour 1-6, et 2d4 pour 2-8.
problem-cell-without-dice = « { $value } » ne contient pas de dés. Donnez des dés comme 1d6, ou videz la cellule pour prendre la valeur par défaut.
problem-first-value-read = { $who } : « { $written } » contient plusieurs valeurs. Seul { $value } a été lu, et toute la cellule est dans les notes.
problem-cell-read-as = { $who } : « { $written } » a été lu comme { $value }.
problem-cell-is-date = « { $value } » est une date. Les tableurs changent en dates des valeurs comme 1-1 et 1/2. Mettez la colonne au format texte, et retapez la valeur.
problem-cell-is-sum = Le tableur a calculé { $formula }, ce qui donne { $value }. Tapez le résultat lui-même, ou mettez la colonne au format texte et retapez { $formula }.
problem-cell-is-error = La cellule contient l'erreur de tableur { $value }. Corrigez sa formule, ou tapez une valeur.
problem-cell-uncomputed = La cellule contient une formule sans résultat enregistré. Ouvrez le fichier dans un tableur, et enregistrez-le de nouveau.

roster-key =
    { $key ->
        [side] Camp
        [count] Nombre
        [hidden] Caché
        [notes] Notes
        [fullHp] Points de vie max
        [weapons] Arme
        [wields] En main
       *[name] Nom
    }
