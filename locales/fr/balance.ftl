# Model-made translation.

balance-count = Nombre
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting } : le groupe ne perd personne dans environ { $chance } des combats.
       *[wins] { $setting } : le groupe gagne environ { $chance } des combats.
    }
balance-between = C'est le plus proche de { $goal } : d'une valeur à la suivante, les chances sautent par-dessus l'objectif.
balance-too-easy = Aucune valeur de cet intervalle n'atteint { $goal } : le combat est toujours plus facile.
balance-too-hard = Aucune valeur de cet intervalle n'atteint { $goal } : le combat est toujours plus difficile.
balance-unsteady = Ici, plus ne veut pas toujours dire plus dur : les chances montent et descendent, donc chaque valeur a été essayée.
balance-aim =
    { $aim ->
        [losesNobody] Le groupe ne perd personne
       *[wins] Le groupe gagne
    }
balance-effort = Camp des joueurs : { $side }. Valeurs essayées : { $values }. Combats simulés : { $runs }.
problem-balance-vary-what = Indiquez une seule chose à faire varier, une entrée de la rencontre avec count ou une caractéristique : Orc.count=1..20, ou Ogre.hp=10..60.
problem-balance-one-goal = Donnez un seul objectif : { $wins } pour les chances de gagner, ou { $losesNobody } pour celles de ne perdre personne.
problem-not-a-chance = « { $text } » n'est pas une probabilité. Donnez une valeur de 0 % à 100 %, comme 75% ou 0,75.
