# Model-made translation.

problem-number-too-large = Un nombre est ici trop grand pour rester exact. Les entiers, comme les deux termes d'une fraction, doivent rester inférieurs à 9 007 199 254 740 992.
problem-division-by-zero = Il y a ici une division par zéro.
problem-too-much-work = Le calcul exact des probabilités serait trop long. Utilisez moins de dés ou de cartes, ou estimez celles d'un combat avec `tohit simulate`.
problem-bad-random-state = L'état enregistré des dés est endommagé : il faut quatre entiers de 32 bits, dont au moins un non nul.

problem-bad-dice-count = Le nombre de dés doit être un entier, 0 ou plus, mais il vaut { $count }.
problem-too-many-dice = Trop de dés : { $count }. Un jet peut en compter { $limit } au plus.
problem-bad-sides = Le nombre de faces d'un dé doit être un entier, 1 ou plus, mais il vaut { $sides }.
problem-too-many-sides = Trop de faces : { $sides }. Un dé peut en avoir { $limit } au plus.
problem-bad-keep-count = Le nombre de dés à garder ou à écarter doit être un entier, 0 ou plus, mais il vaut { $count }.
problem-endless-explosion = Le jet { $dice } ne finirait jamais, car toutes les faces explosent. Laissez-en au moins une qui n'explose pas.
problem-endless-reroll = Le jet { $dice } ne finirait jamais, car toutes les faces sont relancées. Laissez-en au moins une qui ne l'est pas, ou relancez une seule fois avec `ro`.
problem-group-of-one = Des accolades autour d'un seul jet choisissent parmi ses dés : elles ne peuvent contenir qu'une somme de dés simples, ce que { $dice } n'est pas. Séparez les jets par des virgules pour choisir parmi leurs totaux.
problem-group-too-large = Le nombre de jets dans une même paire d'accolades ne peut dépasser { $limit }.
problem-too-many-throws = Avec les explosions et les relances, ce jet dépasse la limite de { $limit } lancers. Utilisez moins de dés, ou moins de faces qui explosent ou se relancent.

problem-impossible-face = Un { $die } ne peut pas donner { $face }. Ses faces sont les entiers de { $lowest } à { $highest }.
problem-too-few-faces =
    { $given ->
        [0] Le jet { $dice } demande la face de chaque dé, mais aucune n'est indiquée. Le premier est un { $die }.
        [one] Le jet { $dice } demande plus de faces : { $given } seule est indiquée. Le dé suivant est un { $die }.
       *[other] Le jet { $dice } demande plus que les { $given } faces indiquées. Le dé suivant est un { $die }.
    }
problem-too-many-faces =
    { $needed ->
        [one] Le jet { $dice } demande ici { $needed } face, et non { $given }.
       *[other] Le jet { $dice } demande ici { $needed } faces, et non { $given }.
    }

problem-unknown-card = Le paquet n'a pas de carte « { $name } ». Ses cartes sont : { $known }
problem-card-already-played =
    { $copies ->
        [1] La carte { $card } est indiquée deux fois, mais le paquet n'en contient qu'une.
       *[other] La carte { $card } est indiquée trop souvent : le paquet n'en contient que { $copies }.
    }
problem-deck-empty =
    Le paquet « { $deck } » est épuisé : il ne contient que { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }.
