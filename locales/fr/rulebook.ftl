# Model-made translation.

problem-broken-yaml =
    { $kind ->
        [space] Il manque une espace après « { $found } ».
        [unclosed] Ce { $found } n'est jamais refermé. Ajoutez { $sign } là où il doit finir, ou retirez-le.
        [missing] Il manque « { $sign } » ici.
        [wrong] Écrivez « { $sign } » ici, et non « { $found } ».
        [stray] Ce « { $found } » est de trop. Retirez-le ou, s'il fait partie d'un texte, mettez tout le texte entre guillemets droits.
        [indent] L'indentation est incorrecte. Le nombre d'espaces au début de cette ligne devrait être { $sign }.
        [joined] Deux lignes se sont collées. Commencez une nouvelle ligne ici.
        [broken] Ceci semble être la fin de la ligne précédente. Réunissez-les.
        [comment] Si c'est un commentaire, il doit commencer par « # ».
        [TAB_AS_INDENT] YAML ne s'indente pas avec des tabulations. Utilisez des espaces.
        [BAD_INDENT] L'indentation est incorrecte ici, ou un crochet ou une accolade reste à fermer plus haut. Les éléments d'une même liste ou section doivent commencer à la même colonne.
        [BLOCK_AS_IMPLICIT_KEY] YAML prend un deux-points suivi d'une espace pour le début d'une nouvelle clé. Mettez le texte qui en contient entre guillemets droits, et vérifiez l'indentation de cette ligne.
        [MULTILINE_IMPLICIT_KEY] Il semble manquer un deux-points et une espace après la clé, ou bien cette ligne est mal indentée.
        [MISSING_CHAR] Il manque quelque chose ici : un guillemet, un crochet ou une accolade de fermeture, une virgule, ou bien un tiret ou un deux-points suivi d'une espace.
       *[other] YAML ne peut pas lire ceci. Cherchez ici un signe en trop ou en moins. Un texte qui contient des crochets, des deux-points ou des virgules ne risque rien entre guillemets droits.
    }
problem-yaml-comma = Entre {"{ }"} ou [ ], YAML coupe à chaque virgule. Mettez ce texte entre guillemets droits, ou donnez sa propre ligne à chaque clé.
problem-yaml-braces = YAML lit une {"{"} en début de texte comme le début d'une section. Mettez tout le texte entre guillemets droits.
problem-yaml-table = Un tableau demande un « | » seul après le deux-points qui le précède, et la même indentation pour toutes ses lignes en dessous.
problem-yaml-tag = YAML donne un sens particulier à « ! ». Dans une formule, écrivez « not ».
problem-unknown-alias = YAML prend « *{ $name } » pour un alias, mais aucun « &{ $name } » ne le précède. Si c'est du texte, mettez-le entre guillemets droits.
problem-several-documents = Un second document commence ici, après « --- ». Un fichier ne peut en contenir qu'un.
problem-empty-file = Le fichier est vide.
problem-file-too-long = Le fichier est trop long. Nombre maximal de caractères : { $limit }.
problem-file-too-nested = Le fichier peut avoir au plus { $limit } niveaux d'imbrication.
problem-file-too-complex = Le fichier peut contenir au plus { $limit } valeurs, une fois ses alias développés.
problem-unknown-format = Ce fichier est au format « { $format } », et cette version de tohit lit les formats jusqu'au { $newest }. Mettez tohit à jour pour l'ouvrir.

problem-unknown-key = La clé « { $name } » n'est pas admise ici. Les clés sont : { $known }.
problem-repeated-key = « { $name } » figure deux fois. Supprimez le doublon.
problem-missing-key = Il manque « { $name } ».
problem-expected-text = Il faut ici une seule valeur, et non une liste ou une section. Si c'est un texte qui commence par un crochet ou une accolade, mettez-le entre guillemets droits.
problem-expected-mapping = Il faut ici des noms avec leurs valeurs, sous la forme « nom: valeur ».
problem-expected-yes-no = « { $value } » n'est ni « oui » ni « non ».
problem-expected-number-value = « { $value } » n'est pas un nombre.
problem-expected-range = « { $value } » n'est pas un intervalle. Écrivez 1..20, ou 0.. s'il n'a pas de maximum.
problem-ambiguous-number = « { $value } » peut désigner des milliers ou des décimales. Écrivez ce nombre sans séparateur, ou avec un point décimal.
problem-several-values = « { $value } » ressemble à plusieurs valeurs, et il en faut ici une seule. Choisissez-en une, et gardez le reste dans les notes.
problem-several-attacks = « { $value } » décrit plusieurs attaques, et ces règles prennent ici les dés d'une seule. Donnez-en une, ou faites de chacune une arme.
problem-range-for-number = « { $value } » est un intervalle, et il faut ici une seule valeur. Choisissez-en une. S'il s'agit d'un malus, donnez-le dans « { $bonus } ».
problem-dice-give-fraction = { $dice } peut donner une fraction, et ces règles demandent un nombre entier. Écrivez floor({ $dice }) pour arrondir à l'inférieur, ou ceil({ $dice }) pour arrondir au supérieur.
problem-out-of-range =
    { $ends ->
        [lower] { $value } est trop bas. Il faut au moins { $from }.
        [upper] { $value } est trop élevé. Il faut au plus { $to }.
       *[both] { $value } est hors limites. Il faut une valeur de { $from } à { $to }.
    }

problem-unknown-rules = Il n'y a pas de livre de règles « { $name } ». Les livres intégrés sont : { $known }.
problem-unknown-base = Il n'y a pas de livre de règles « { $name } » à étendre. Désignez l'un des vôtres par son chemin dans un fichier, par son titre ou son id dans le navigateur, ou par « base » dans la bibliothèque. Les livres intégrés sont : { $known }.
problem-extends-too-deep = Au plus { $limit } livres de règles peuvent s'étendre les uns les autres.
problem-nothing-to-remove = Le livre de règles étendu n'a pas ici d'élément « { $name } » à retirer.
problem-bad-name = Une formule ne pourrait pas utiliser le nom « { $name } ». Commencez par une lettre, puis utilisez des lettres, des chiffres et « _ ». Les espaces vont dans son « label ».
problem-reserved-name = « { $name } » a déjà un sens pour tohit. Choisissez un autre nom.
problem-name-taken = Le nom « { $name } » est déjà pris. Jets, étapes, formules, tableaux, paquets, champs de situation et arbitrages doivent chacun avoir leur propre nom.
problem-circular = La définition de « { $name } » dépend d'elle-même.
problem-unused-name = Rien n'utilise « { $name } ».
problem-lone-brace = Ce « { $sign } » est seul, et sera donc affiché tel quel. Dans une phrase, une valeur se met entre accolades : {"{target}"}
problem-unused-translation = Ceci traduit « { $name } », qui n'existe pas dans le livre de règles.
problem-hp-not-number = La caractéristique « hp » doit être un nombre. Pour tirer aux dés les points de vie d'un nouveau combattant, ajoutez-lui « create ».
problem-unknown-table = Il n'y a pas de tableau « { $name } ». Pour énumérer des options, mettez-les entre crochets : [a, b]
problem-no-options = Il n'y a aucune option ici. Indiquez une liste de mots, des mots avec des nombres, ou un tableau dont les lignes sont des mots.
problem-range-without-number = Seul un nombre peut avoir un intervalle.
problem-computed-setting = La valeur par défaut de « { $name } » ne peut dépendre de rien d'autre. Marquez ce champ « optional », et choisissez dans une étape avec has({ $name }).
problem-deck-size = Un paquet doit compter de 1 à { $limit } cartes.

problem-table-too-small = Un tableau demande une ligne d'en-têtes et au moins une ligne en dessous, avec « | » ou des tabulations entre les cellules. Commencez-le par un « | » seul après le deux-points, pour que YAML garde ses lignes.
problem-table-too-large = Un tableau peut compter au plus { $limit } cellules.
problem-row-width = Le nombre de cellules est de { $count } dans cette ligne, mais de { $wanted } dans celle des en-têtes.
problem-empty-heading = Cette ligne ou cette colonne n'a pas d'en-tête.
problem-stray-cell = « { $value } » n'est ni un nombre ni des dés, contrairement au reste de sa colonne. Pour une cellule vide, écrivez un tiret.
problem-backwards-range = L'intervalle « { $range } » est à l'envers. Mettez le plus petit nombre en premier.
problem-ranges-overlap = Les intervalles « { $first } » et « { $second } » se chevauchent.
problem-ranges-gap = Il y a un trou entre les intervalles « { $first } » et « { $second } » : rien ne couvre { $missing }.

problem-case-form = Chaque cas doit s'écrire « - if condition: … », « - else if condition: … » ou « - else: … ».
problem-missing-else = Une liste de cas doit finir par « - else: … ».
problem-else-not-last = « else » doit être le dernier cas.
problem-else-without-if = Ce « else » ne suit aucun « if ».
problem-effect-form = Un effet change une caractéristique, avec =, += ou -=, ou un état, avec gains ou loses. Par exemple : target.hp -= damage, ou target gains dazed for 2 turns
problem-no-outcomes = Une action doit avoir au moins une issue.
problem-outcome-without-when = L'issue « { $name } » demande un « when ». Seule la dernière s'en passe.
problem-last-outcome-has-when = La dernière issue couvre tout le reste, elle n'a donc pas de « when ». Retirez celui de l'issue « { $name } », ou ajoutez-en une après elle.
problem-unknown-shown = « show » énumère des étapes par leur nom, et il n'y a pas d'étape « { $name } ».
problem-unknown-step = L'action n'a pas d'étape « { $name } ». Ses étapes sont : { $known }.
problem-one-column-field = « columns » ne prend qu'un champ. Mettez les autres sous « rows ».
problem-too-many-rolls = Une action peut compter au plus { $limit } jets.
problem-roll-needs-itself = Le jet « { $name } » dépend de lui-même. Le nombre de cartes piochées, et ce qu'elles valent, ne peuvent pas dépendre de cartes du même paquet.
problem-roll-too-early = Ceci se décide avant tout lancer de dés, et ne peut donc pas dépendre du jet « { $name } ».

problem-rule-says = { $text }
problem-check-fails = Le livre de règles exige : { $formula }
problem-requirement-fails = { $who } ne peut pas faire l'action « { $action } » maintenant. Elle exige : { $formula }
problem-missing-stat = { $who } : la caractéristique « { $name } » est nécessaire ici, et n'a pas de valeur par défaut. Donnez-lui une valeur.
problem-lacking-stat = Les attaques demandent la caractéristique « { $name } », qui n'a pas de valeur par défaut. Elle manque à : { $who }.
problem-missing-setting = Le champ « { $name } » est nécessaire ici, et n'a pas de valeur par défaut. Donnez-lui une valeur.
problem-missing-combatant =
    { $role ->
        [ally] Ceci fait appel à l'allié le plus proche, et aucun n'est debout. Testez ce cas avec has(ally).
       *[target] Cette action demande une cible.
    }
problem-unknown-situation = La situation n'a pas de champ « { $name } ». Ses champs sont : { $known }.
problem-unknown-ruling = Il n'y a pas d'arbitrage « { $name } ». Les arbitrages sont : { $known }.
problem-unknown-action = Il n'y a pas d'action « { $name } ». Les actions sont : { $known }.
problem-unknown-outcome = Il n'y a pas d'issue « { $name } ». Les issues sont : { $known }.
problem-unknown-roll = Il n'y a pas de jet « { $name } ». Les jets sont : { $known }.
problem-not-a-face = « { $value } » n'est pas une face de dé. Indiquez des nombres entiers.
problem-card-count = Le nombre de cartes attendu est { $needed }, et non { $given }.
problem-fractional-effect = « { $name } » est un nombre entier, et cet effet donne { $value }. Arrondissez avec floor, ceil ou round.
problem-may-be-fraction = « { $name } » est un nombre entier, et cet effet peut donner une fraction, qu'un combat refuserait. Arrondissez avec floor(…), ceil(…) ou round(…).
problem-may-count-fraction = Dans « { $formula } », ce qui se compte peut donner une fraction, qu'un combat refuserait. Arrondissez avec floor(…), ceil(…) ou round(…).
problem-too-many-attempts = Une action peut avoir au plus { $limit } cibles, et autant de tentatives sur chacune, et non { $count }.
problem-too-many-targets = { $who } : le nombre maximal de cibles de cette action est { $limit }.
problem-repeated-target = Chaque cible ne peut être nommée qu'une fois, et « { $name } » figure deux fois.

problem-unknown-combatant = Aucun combattant ne s'appelle « { $name } ». Les combattants sont : { $known }.
problem-unknown-weapon = Il n'y a pas d'arme « { $name } ». Les armes sont : { $known }.
problem-repeated-combatant = Deux combattants s'appellent « { $name } ». Renommez-en un, ou gardez une seule entrée avec un « count ».
problem-weapon-sets-hp = L'arme « { $name } » ne peut pas fixer les points de vie.
problem-bad-count = Il faut un nombre de 1 à { $limit }, et non { $count }.
problem-too-many-combatants = Il peut y avoir au plus { $limit } combattants.
problem-name-too-long = Un nom peut compter au plus { $limit } caractères.

problem-example-fails = L'exemple attend { $expected } pour « { $what } », mais les règles donnent { $found }.
problem-example-needs-roll = L'exemple a besoin du jet « { $name } ». Indiquez ses dés ou ses cartes sous « rolls ».
problem-example-checks-nothing = L'exemple ne vérifie rien. Ajoutez-lui « outcome », « lost », « values », « changes », « odds », « hits », « fells », « damage », « mean » ou « chances ».
problem-unknown-yes-no-step = « chances » énumère des étapes qui valent oui ou non, et « { $name } » n'en est pas une. Ce sont : { $known }.

problem-bad-request = Une requête doit être un seul objet JSON sur une seule ligne.
problem-request-too-long = La requête est trop longue. Nombre maximal de caractères : { $limit }.
problem-unknown-op = Il n'y a pas d'opération « { $name } ». Les opérations sont : { $known }.
problem-unknown-language = tohit ne parle pas « { $name } ». Ses langues sont : { $known }.
problem-expected-list = « { $name } » doit être une liste.
problem-expected-object = L'argument « { $name } » doit être un objet.
problem-internal = tohit a rencontré une erreur interne, qui ne vient pas de votre saisie. Merci de la signaler : { $detail }
problem-unknown-rules-condition = Il n'y a pas d'état « { $name } ». Les états sont : { $known }.
problem-unknown-memory = Cet état ne retient pas « { $name } ». Il retient : { $known }.
problem-condition-assigned = { $name } est un état. Écrivez « target gains { $name } » ou « target loses { $name } ».
problem-effects-and-outcomes = Une action qui a des issues met ses effets et sa phrase sous chaque issue, ou ses effets sous « always ».
problem-attempts-and-targets = Avec « attempts », chaque tentative choisit sa cible. Retirez « targets » et « times ».
problem-one-or-other = Donnez « { $one } » ou « { $other } », pas les deux.
problem-shared-not-dice = Seul un jet de dés peut être fait une fois pour toute l'action, et { $name } n'en est pas un.
problem-shared-roll-dice = Le jet { $name } est fait une fois pour toute l'action : les formules ne peuvent utiliser que son total.
problem-hand-without-cards = Seule une pioche de cartes peut être jouée depuis une main.
problem-endless-triggers = Les déclencheurs se relancent sans fin : { $name } vient après { $limit } d'entre eux. Donnez à l'un d'eux un « when » qui y mette fin.
problem-endless-turn = La tactique a fait { $limit } actions en un tour, dont la dernière est { $action }. Donnez-lui un coût, ou un type d'action qui s'épuise.
problem-cannot-pay = { $who } n'en a plus assez : { $what }.
problem-unknown-choice = Il n'y a pas de choix « { $name } » ici. Les choix sont : { $known }.
problem-of-without-expires = « of » ne nomme un état qu'avec « on: expires ». Sinon, écrivez : when: self.ÉTAT
problem-choice-not-offered = { $who } n'a pas ce choix pour l'instant : { $choice }.
problem-card-not-in-hand = { $who } n'a pas { $card } en main.
problem-card-not-in-deck = La carte { $card } n'est pas dans le paquet : elle est dans une main, ou a été jouée.
problem-too-many-cards = Le nombre de cartes jouées ici ne peut dépasser { $limit }.
problem-total-not-enough = Les règles regardent chaque dé de ce jet. Donnez leurs faces.
problem-impossible-total = { $dice } ne peut pas donner { $total }.
problem-unknown-trigger = Il n'y a pas de déclencheur « { $name } ». Les déclencheurs sont : { $known }.
problem-extends-itself = Ces livres de règles s'étendent en boucle. L'un d'eux doit étendre autre chose, ou rien.
problem-role-in-trigger = Un déclencheur n'a pas de « { $name } ». Il s'applique à « self », celui qui a blessé ou soigné self est « source », et « target » est celui que trouve son « aims ».
problem-save-reads-others = Une sauvegarde est faite par « self » seul, bien après le coup. Gardez sous « remembers » ce qu'il lui faut d'un autre, comme dc: attacker.dc, et utilisez ce nom.
problem-target-afterwards = « afterwards » vient après toutes les cibles, et ne peut donc en lire ni en changer aucune. Mettez ceci sous « always ».
problem-tactic-without-target = L'action « { $name } » n'a pas de cible à choisir. Pour dire quand elle est faite, écrivez « when ».
problem-key-needs-stat = « { $name } » n'a de sens que sous « stats » ou « state ».
problem-key-needs-type = « { $name } » n'a de sens que pour une caractéristique du type « { $type } ».
problem-several-needs-list = Pour prendre plusieurs dés, « { $name } » a besoin de « type: list ».
problem-needs-later-format = Ceci utilise une partie que le livre de règles étendu n'a reçue que plus tard. Pour l'avoir, commencez ce fichier par « format: { $format } ».
problem-implied-not-here = « { $name } » n'est pas connu ici. Les actions et les déclencheurs connaissent les groupes et « attempt », et « aims » et la tactique connaissent « side » et « enemies ». Seul un déclencheur sur hurt ou healed connaît « amount », seul un déclencheur sur hurt connaît « felled », et celui qui a « aims » n'a pas de « source ».
