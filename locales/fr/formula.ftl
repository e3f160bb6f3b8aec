# Model-made translation.

at-position =
    { $atEnd ->
        [true] « { $formula } » s'arrête trop tôt.
       *[false] « { $formula } » ne peut pas continuer par « { $found } » au caractère { $position }.
    }
problem-expected-sign = { at-position } Il manque « { $sign } ».
problem-expected-value = { at-position } Il faut ici un nombre, des dés ou un nom.
problem-expected-operator = { at-position } Il manque peut-être un opérateur comme + ou -.
problem-expected-number = { at-position } Il faut ici un nombre.
problem-expected-name = { at-position } Un nom doit suivre le point.
problem-expected-sides = { at-position } Il faut le nombre de faces du dé, comme dans 1d6.
problem-repeated-modifier = { at-position } Ces dés ont déjà ce modificateur.
problem-sign-for-word = { at-position } Les formules emploient des mots : écrivez « { $word } ».
problem-leading-equals = Une formule ne commence pas par « = ». Retirez ce signe.
problem-if-as-function = Un choix s'écrit avec des mots, par exemple : if roll >= 10 then 2 else 0
problem-capital-keyword = Écrivez ces mots en minuscules : if, then, else, and, or, not, in.
problem-chained-comparison = Comparez deux valeurs à la fois. Écrivez « 1 < x and x < 5 » ou « x in 2..4 ».
problem-name-in-dice = Un nom qui donne le nombre de dés ou de faces se met entre parenthèses, comme dans (attacker.skill)d6 ou 1d(attacker.die).
problem-range-form = Pour tester un intervalle, indiquez ses deux bornes séparées par deux points, comme dans : roll in 7..9. S'il est ouvert, écrivez : roll >= 10
problem-percent-sign = Retirez le « % ». Écrivez 45 pour des chances sur un d100, ou 45/100 pour une proportion.
problem-formula-too-nested = Une formule peut avoir au plus { $limit } niveaux d'imbrication. Découpez-la en étapes.
problem-formula-too-long = Une formule peut compter au plus { $limit } caractères. Découpez-la en étapes.
problem-formula-too-large = Cette formule est trop grande une fois développées les formules et les étapes qu'elle utilise. Simplifiez-la, ou utilisez un tableau.
problem-not-dice = « { $found } » n'est ni une notation de dés ni un nombre admis ici. Les dés s'écrivent comme 2d6+1.
problem-not-whole = Il faut ici un nombre entier, et non { $value }.
problem-too-many-dice-together = Trop de dés : { $count }. Un jet peut en compter { $limit } au plus.

problem-unknown-name = Rien ne s'appelle « { $name } » ici.
problem-unquoted-word = « { $name } » est un mot de ces règles, pas un nom. Dans une formule, un mot se met entre guillemets : "{ $name }"
problem-unknown-function = Il n'y a pas de fonction « { $name } ».
problem-spreadsheet-function = Les formules n'ont pas de fonction « { $name } ». Écrivez plutôt : { $instead }
problem-unknown-stat = Il n'y a pas de caractéristique « { $name } ».
problem-unknown-option = « { $name } » ne fait pas partie des options : { $known }.
problem-unknown-card-member = Une carte n'a pas de propriété « { $name } ». Elle a : { $known }.
problem-unknown-column-of-table = Le tableau n'a pas de colonne « { $name } ». Ses colonnes sont : { $known }.
problem-unqualified-stat = « { $name } » est une caractéristique, précisez donc à qui elle appartient : { $owner }.{ $name }
problem-uncalled-formula = La formule « { $name } » a des paramètres. Indiquez-les entre parenthèses : { $name }(…)
problem-not-here = « { $name } » n'existe que dans une action. Les valeurs par défaut, les vérifications, l'initiative et la tactique peuvent lire « self » et les arbitrages.
problem-no-members = « { $formula } » n'a pas d'élément « { $name } ». Seuls un combattant, une carte et une ligne de tableau en ont.
problem-operand-count =
    « { $name } » prend { $count ->
        [one] { $count } valeur
       *[other] { $count } valeurs
    } entre ses parenthèses, et non { $given }.
problem-wrong-type =
    « { $formula } » désigne { $found ->
        [number] un nombre
        [boolean] une condition
        [dice] des dés
        [word] une option
        [combatant] un combattant
        [table] un tableau
        [group] un groupe de combattants
        [list] une liste de dés
        [deck] un paquet
        [card] une carte
        [draw] une pioche de cartes, dont la place est sous « rolls »
       *[roll] un jet
    }, mais il faut ici { $wanted ->
        [number] un nombre. Pour convertir une condition ou une option, écrivez : if … then 1 else 0
        [boolean] une condition, par exemple : roll >= 10
        [dice] des dés ou un nombre.
        [word] une option entre guillemets.
        [table] le nom d'un tableau.
        [group] un groupe, comme side, ou une liste de dés.
        [deck] le nom d'un paquet.
        [card] une carte.
        [roll] le nom d'un jet.
        [combatant] un combattant, comme target.
       *[value] un nombre, une condition, une option ou des dés.
    }
problem-word-for-number = « { $formula } » est un mot, comme « { $word } », mais il faut ici un nombre. N'écrivez que des nombres dans son tableau ou ses options, sans autres signes ni lettres.
problem-unrolled-dice = « { $formula } » désigne des dés que personne n'a lancés. Donnez-leur un nom sous « rolls », et utilisez ce nom ici.
problem-dice-in-step = « { $formula } » désigne des dés que personne n'a lancés, et la ligne { $line } attend un nombre pour « { $use } ». Les dés ne se lancent que sous « rolls » : donnez-leur un nom là, et utilisez ce nom à leur place.
problem-compared-dice = On ne compare pas des dés avant de les lancer : donnez-leur un nom sous « rolls », et comparez ce nom. Pour compter des succès, retirez les espaces : 10d10>=8
problem-stray-range = Un intervalle ne peut figurer qu'après « in », ou comme limites d'un champ : {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Écrivez { $name }(n in 1..10, …). « sum » et « count » peuvent aussi parcourir un jet : count(die in pool, die >= 5)
problem-nested-look = Une somme ou un décompte sur un jet ne peut pas utiliser le nom d'un « first », « sum » ou « count » qui l'entoure.
problem-not-one-card = Seule la pioche d'une carte unique, comme draw(deck), a une valeur et une couleur. Pour une main, écrivez : sum(card in hand, …)
problem-key-count = Consultez « { $table } » avec { $table }[ligne, colonne] ou { $table }[ligne].colonne. Seul un tableau à une colonne de valeurs se passe de colonne.
problem-mixed-columns = Les colonnes du tableau « { $table } » qui peuvent être choisies ici contiennent des valeurs de types différents. Nommez une colonne, ou scindez le tableau.

problem-off-the-table = « { $key } » sort du tableau « { $table } », qui va de « { $first } » à « { $last } ». Ajoutez cet en-tête, ou laissez le tableau ouvert, avec par exemple « 20+ » ou « ≤ 0 ».
problem-empty-cell = Le tableau « { $table } » a une cellule vide pour { $keys }. Testez ce cas avec has(…).
problem-nothing-found = Aucun nombre de l'intervalle ne remplit la condition. Élargissez-le, ou testez ce cas avec has(…).
problem-search-too-long = Cet intervalle est trop long à parcourir. Réduisez-le.
problem-draw-count = Le nombre de cartes piochées dans ce paquet doit aller de 0 à { $limit }, et non valoir { $count }.
problem-given-form = « given » prend une seule caractéristique, comme given(self.level).
problem-off-the-list = { $formula } : la liste n'a pas d'élément { $position }. Ses éléments se comptent à partir de 1.
