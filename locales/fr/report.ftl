### A model-made translation into French.

## Words that many places use

die-letter = d
yes = oui
no = non
role-attacker = Attaquant
role-target = Cible
role-self = Celui à qui cela arrive
role-source = Celui qui l'a causé
role-ally = Allié

## Problems

did-you-mean = Vouliez-vous dire « { $suggestion } » ?
same-for-others = Même chose pour { $count } de plus ({ $others }).
about-subject = { $subject } : { $text }

## The explanation of an attack

headline-attack = { $attacker } attaque { $target } : { $outcome }.
headline-action = { $attacker } contre { $target }, { $action } : { $outcome }.
headline-alone = { $attacker }, { $action } : { $outcome }.
headline-damage = { $target } subit des dégâts : { $lost }.
headline-unhurt = { $target } ne subit aucun dégât.
headline-healed = { $name } récupère des points de vie.
falls = { $name } tombe.
burst-ends = La rafale s'arrête avant sa dernière cible.
origin =
    { $origin ->
        [typed] saisi
       *[rolled] lancé
    }
line-die = { $label } : { $total } ({ $dice }, { origin })
line-dice = { $label } : { $total } ({ $dice }, { origin } : { $faces })
line-pool = { $label } : { $faces } ({ $dice }, { origin })
line-fixed = { $label } : { $total }
line-dice-with-terms = { $text }, avec { $terms }
line-cards =
    { $origin ->
        [typed] { $label } : { $cards } (saisie)
       *[rolled] { $label } : { $cards } (pioche)
    }
line-value = { $label } { $value }
line-word = { $label } : { $value }
line-must-show =
    { $bound ->
        [least] Il faut un résultat naturel de { $value } ou plus sur { $dice }
        [most] Il faut un résultat naturel de { $value } ou moins sur { $dice }
       *[only] Il faut un résultat naturel de { $value } sur { $dice }
    }
line-with-terms = { $text } : { $terms }
line-test =
    { $order ->
        [below] { $left } est inférieur à { $right }
        [above] { $left } est supérieur à { $right }
       *[equal] { $left } est égal à { $right }
    }
line-change = { $name } : { $label } { $before } → { $after }
line-set = { $name } : { $label } → { $after }
line-unchanged = { $name } : { $label } sans changement
line-overruled = Le maître de jeu passe outre aux dés, qui donnaient : { $outcome }
term-base = base { $value }
term-bound =
    { $bound ->
        [least] relevé à { $limit }
       *[most] plafonné à { $limit }
    }

## Odds

odds-summary = { $attacker } attaque { $target } : { $hits } de chances de toucher, dégâts moyens { $mean }, { $fells } de chances d'abattre.
odds-of-dice = { $dice } : moyenne { $mean }
odds-of-check = { $dice } : probabilité { $chance }
odds-total = Total
odds-damage = Dégâts
odds-exactly = Exactement
odds-at-least = Au moins
odds-mean = Moyenne : { $mean }
odds-attacker-falls = Risque pour { $name } de tomber à cause de cette attaque : { $chance }
odds-of-first = Ce sont les chances d'une seule tentative : la première sur { $attempts }.
odds-of-whole = Ce sont les chances de toute l'action : jusqu'à { $attempts } tentatives sur cette cible. Une touche ou une issue compte si une tentative au moins l'obtient.
odds-track =
    { $direction ->
        [gained] { $label } (gain)
       *[lost] { $label } (perte)
    }
odds-consequence = { $name } : { $what }, probabilité { $chance }, moyenne { $mean }.
odds-consequence-condition = { $name } : { $what }, probabilité { $chance }.
odds-cut-off =
    { $depth ->
        [one] Le calcul suit chaque dé explosif sur { $depth } explosion.
       *[other] Le calcul suit chaque dé explosif sur { $depth } explosions.
    }
dice-cut-short = Limiter le nombre d'explosions écourte { $chance } des jets de { $dice }.
dice-true-mean = Lancés jusqu'au bout, leur moyenne est d'environ { $mean }.
dice-true-mean-unknown = Lancés jusqu'au bout, leur moyenne peut être très différente.
dice-read-as-count = { $dice } a été lu comme un compte de succès : combien de dés font { $test }. Pour comparer le total, écrivez { $instead }
dice-read-as-strict = { $test } a été lu comme excluant { $face }. Pour l'inclure, comme Roll20, écrivez { $instead }
dice-read-as-rerolling = { $dice } a été lu comme une relance répétée autant qu'il le faut. Pour relancer une seule fois, comme Foundry, écrivez { $instead }
dice-read-as-times = x{ $factor } a été lu comme fois { $factor }. Pour exploser sur { $factor }, comme Foundry, écrivez { $instead }

## Asking for real dice and cards

prompt-die = { $label } : { $die }
prompt-die-of-several = { $label } ({ $dice }), dé { $number } : { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label } : carte { $number } sur { $count }
    }
line-total = { $label } : { $total } ({ $dice }, total saisi)
line-choice = { $name } choisit. { $label } : { $answer }
headline-done = { $action } : { $attacker } → { $target }.
headline-done-alone = { $action } : { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } s'en libère : { $action }.
       *[other] { $attacker } ne s'en libère pas : { $action }.
    }
prompt-hand = { $label } : jouez-en au plus { $most } parmi { $hand }
prompt-choice = { $label } ? { $options } (d'habitude : { $usual })
