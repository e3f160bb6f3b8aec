# Model-made translation.

simulation-heading =
    { $runs ->
        [one] { $runs } combat simulé.
       *[other] { $runs } combats simulés.
    } Ces chiffres sont des estimations, avec leur intervalle de confiance à 95 % entre parenthèses.
simulation-targets =
    { $targets ->
        [weakest] Chacun attaque l'ennemi debout qui a le moins de points de vie.
        [random] Chacun attaque un ennemi debout choisi au hasard.
       *[order] Chacun attaque le premier ennemi debout de la liste.
    }
simulation-side = Camp
simulation-wins = Gagne
simulation-loses-anyone = Subit des pertes
simulation-draw = Match nul
simulation-combatant = Combattant
simulation-falls = Tombe
simulation-starts-down = à terre dès le début
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
simulation-never = jamais observé (moins de { $high })
simulation-always = toujours observé (plus de { $low })
simulation-rounds = Rounds : moyenne { $mean }, médiane { $median }. Neuf combats sur dix ont pris fin du round { $early } au round { $late }, et le plus long au round { $longest }.
simulation-round = Round
simulation-ended = Fin à ce round
left-out-actions = Hors calcul, car la tactique ne s'en sert jamais ici : { $names }.
left-out-weapons = Hors calcul, car jamais en main : { $names }.
left-out-reminders = Hors calcul, car ce ne sont que des rappels : { $names }.
left-out-averaged = La moyenne remplace leurs jets, par exemple de points de vie : { $names }.
simulation-capped =
    { $count ->
        [one] { $count } combat durait encore après le round { $maxRounds }. Il compte comme un match nul, et n'entre pas dans les chiffres des rounds.
       *[other] { $count } combats duraient encore après le round { $maxRounds }. Ils comptent comme des matchs nuls, et n'entrent pas dans les chiffres des rounds.
    }

problem-one-side-only = Seul le camp « { $side } » a quelqu'un debout, il n'y a donc pas de combat à simuler. Ajoutez un adversaire d'un autre camp.
problem-nobody-to-simulate = Personne n'est debout, il n'y a donc pas de combat à simuler. Ajoutez des combattants d'au moins deux camps.
outlook-wins =
    { $count ->
        [one] Le groupe gagne environ { $count } combat sur { $outOf }
       *[other] Le groupe gagne environ { $count } combats sur { $outOf }
    }
outlook-wins-always = Le groupe gagne presque tous les combats
outlook-wins-never = Le groupe ne gagne presque jamais
outlook-loses =
    { $often ->
        [always] perd presque toujours quelqu'un
        [usually] perd généralement quelqu'un
        [half] perd quelqu'un environ une fois sur deux
        [sometimes] perd parfois quelqu'un
       *[seldom] perd rarement quelqu'un
    }
outlook-alone = { $wins }.
outlook = { $wins }, et { $loses }.
outlook-naming = { $wins }, et { $loses } : le plus souvent { $name }.
outlook-rounds =
    { $median ->
        [one] Cela prend environ { $median } round, et rarement plus de { $late }.
       *[other] Cela prend environ { $median } rounds, et rarement plus de { $late }.
    }
outlook-left = Reste après une victoire, en moyenne
outlook-left-of = { $label } { $mean } sur { $start }
outlook-matters =
    { $matters ->
        [little] Le choix des cibles compte peu.
       *[much] Le choix des cibles compte.
    }
outlook-targeting = Le groupe gagne à { $order } si tous visent le premier de la liste, à { $weakest } si c'est le plus faible, et à { $random } au hasard.
outlook-basis = Combats simulés : { $runs }. Victoires du camp des joueurs ({ $side }) : { $wins }.
outlook-sample = Un combat de ce genre
outlook-sample-note = Il est choisi pour son dénouement habituel. Les cibles sont prises dans l'ordre de la liste, sans situation particulière.
outlook-sample-cut = Le combat dure trop longtemps pour être raconté en entier.
