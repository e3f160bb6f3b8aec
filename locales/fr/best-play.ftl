best-one = { $name } joue au mieux, et { $other } suit la tactique.
best-both = Les deux jouent au mieux.
best-gain = { $name } gagne à { $best } en jouant au mieux, et à { $tactic } avec la tactique. Gain en points de pourcentage : { $points }
best-gain-draws = En jouant au mieux, { $name } ne gagne pas plus souvent ({ $best }), mais change des défaites en matchs nuls.
best-gain-faint = Pour { $name }, la tactique est presque optimale : elle gagne à { $tactic }.
best-gain-none = Pour { $name }, la tactique est déjà optimale.
best-rules = Ces règles simples gagnent à { $chance }. Suivez la première qui s'applique, et sinon la tactique :
best-rule = { $deed } quand { $clauses }.
best-rule-always = { $deed } dès que possible.
best-rule-at-all = { $deed } du tout.
best-use = Utilisez « { $label } »
best-use-on-self = Utilisez « { $label } » sur vous-même
best-skip = N'utilisez pas « { $label } »
best-pick = Pour « { $label } », choisissez « { $option } »
best-end-turn = Terminez votre tour
best-with = { $deed } avec « { $weapon } »
best-hp = { $name } a { $value } { $count ->
        [one] point de vie
       *[other] points de vie
    } ou { $is ->
        [atMost] moins
       *[atLeast] plus
    }
best-stat = { $name } a { $value } ou { $is ->
        [atMost] moins
       *[atLeast] plus
    } en « { $label } »
best-condition = { $name } { $holds ->
        [yes] a
       *[no] n'a pas
    } l'état « { $label } »
best-step = « { $label } » vaut { $value } ou { $is ->
        [atMost] moins
       *[atLeast] plus
    }
best-step-holds = « { $label } » { $holds ->
        [yes] s'applique
       *[no] ne s'applique pas
    }
best-never = Toujours sans intérêt pour { $name } dans ce duel : { $options }.
best-always = Toujours le meilleur choix pour { $name }, quand il est possible : { $options }.
best-advice-unknown = Ce duel est trop grand pour résumer le jeu optimal en règles simples.
best-progress = Calcul du jeu optimal : { $share }
