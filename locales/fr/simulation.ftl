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
left-out-actions = Ignoré, car la tactique ne s’en sert jamais ici : { $names }.
left-out-weapons = Ignoré, car jamais en main : { $names }.
left-out-reminders = Ignoré, car ce ne sont que des rappels : { $names }.
left-out-averaged = La moyenne remplace leurs jets, par exemple de points de vie : { $names }.
simulation-capped =
    { $count ->
        [one] { $count } combat durait encore après le round { $maxRounds }. Il compte comme un match nul, et n'entre pas dans les chiffres des rounds.
       *[other] { $count } combats duraient encore après le round { $maxRounds }. Ils comptent comme des matchs nuls, et n'entrent pas dans les chiffres des rounds.
    }

problem-one-side-only = Seul le camp « { $side } » a quelqu'un debout, il n'y a donc pas de combat à simuler. Ajoutez un adversaire d'un autre camp.
problem-nobody-to-simulate = Personne n'est debout, il n'y a donc pas de combat à simuler. Ajoutez des combattants d'au moins deux camps.
