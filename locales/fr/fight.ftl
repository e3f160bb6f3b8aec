# Model-made translation.

log-round = Round { $round }
log-initiative = Initiative : { $scores }
log-turn = Tour : { $name }
log-moved = { $name } passe en position { $position } dans l'ordre des tours.
log-damage = { $name } subit des dégâts : { $amount }.
log-heal = { $name } récupère { $amount } PV.
log-change = { $label } : { $before } → { $after }
log-edit = Le maître de jeu fait une modification : { $name }.
log-rulings = Le maître de jeu change un arbitrage.
log-joins = { $name } rejoint le combat.
log-leaves = { $name } quitte le combat.
log-wields = { $name } change d'arme : { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } reçoit un état : { $condition }.
        [one] { $name } reçoit un état pour { $rounds } round : { $condition }.
       *[other] { $name } reçoit un état pour { $rounds } rounds : { $condition }.
    }
log-condition-ends = { $name } perd un état : { $condition }.
log-amended = Correction : { $headline }
log-stranger = Quelqu'un dans l'ombre

status-titled = { $title }, round { $round }
status-empty = Personne ne participe encore au combat.
status-fallen = à terre
status-hidden = hors de vue
status-together = Un + indique qui agit en même temps que le combattant au-dessus.
status-until =
    { $at ->
        [end] { $condition } (jusqu'au round { $round }, fin du tour : { $name })
       *[start] { $condition } (jusqu'au round { $round }, début du tour : { $name })
    }
status-one-side = Un seul camp reste debout : { $side }.
status-no-side = Plus personne n'est debout.

problem-nobody-stands = Personne n'est debout, ce n'est donc le tour de personne.
problem-attacker-down = { $name } est à terre et ne peut pas agir. Soignez ou modifiez d'abord ce combattant.
problem-nothing-to-amend = Il n'y a pas encore d'attaque à corriger.
problem-nothing-to-undo = Il n'y a rien à annuler.
problem-nothing-to-redo = Il n'y a rien à rétablir.
problem-name-in-use = Un autre combattant s'appelle déjà « { $name } ».
problem-unknown-condition = Il n'y a pas ici d'état « { $name } ». Les états sont : { $known }.
problem-unknown-side = Il n'y a pas de camp « { $name } ». Les camps sont : { $known }.
problem-unknown-command = Un combat n'a pas de commande « { $name } ». Ses commandes sont : { $known }.
problem-bad-command = Dans la commande « { $command } », « { $name } » manque ou contient une valeur du mauvais type.
problem-expected-count = Il faut un nombre entier, 1 ou plus, et non « { $value } ».
problem-no-such-round = Il n'y a pas de round { $round }. Le combat va du round 1 au round { $last }.
problem-not-a-fight = Ceci n'est pas un combat enregistré par tohit.
problem-damaged-fight = Ce combat enregistré est endommagé (à « { $where } »). Il a été laissé tel quel. Ouvrez une copie antérieure si vous en avez une.
log-corrected = Après la correction : { $name }.
log-withdrawn = Correction : ceci n'a plus lieu. { $action } : { $name }.
log-was-down = La cible était déjà à terre : { $name }.
log-cut-short =
    { $why ->
        [attacker-down] L'action s'arrête là : { $name } est à terre.
        [target-down] Les autres tentatives sont perdues : la cible est à terre.
       *[other] L'action s'arrête là : elle ne peut pas prendre d'autre cible.
    }
log-cut-short-by-rule = L'action s'arrête là. { $rule }
log-passed = { $name } passe son tour : { $conditions }.
log-passed-joined = { $name } a déjà agi avec les autres.
log-no-ally =
    { $why ->
        [attacker] { $name } attaque, et ne peut pas être aussi l'allié.
       *[down] { $name } est à terre, et un allié ne compte que debout.
    }
log-joins-in = { $name } se joint à { $leader }.
log-roll =
    { $origin ->
        [typed] { $label } : { $total } ({ $dice }, saisi : { $faces })
       *[rolled] { $label } : { $total } ({ $dice } : { $faces })
    }
log-roll-unnamed = Jet
log-rules = Le combat continue avec des règles modifiées.
log-rests = { $name } se repose.
prompt-target = La cible est à terre. Sur qui porte la tentative suivante ?
prompt-initiative = Il faut l'initiative de : { $names }
status-dying = { $name } est à terre, mais agit encore : les tours sont simultanés.
status-left = Reste à ce tour : { $counts }
problem-answer-first = Le combat attend une réponse. Donnez-la, ou annulez l'action.
problem-nothing-to-answer = Aucune question ne vous est posée pour l'instant.
problem-other-question = Le combat attend autre chose : { $question }.
problem-not-an-answer = La réponse « { $answer } » n'est pas possible maintenant : { $question }.
problem-initiative-not-asked = { $name } n'a pas d'initiative à donner pour l'instant.
problem-no-such-attempt = Il n'y a pas de tentative { $attempt } à corriger. Depuis le début de la dernière action, il y a les tentatives 1 à { $last }.
problem-cannot-act = { $name } ne peut pas agir pour l'instant, à cause d'un état.
problem-cannot-join = { $name } ne peut pas se joindre à cette action.
problem-turn-is-over = { $name } a déjà joué son tour à ce round.
problem-no-action-left = Ce tour ne permet plus cette action : { $action }.
problem-no-enemy = { $name } n'a aucun ennemi debout en vue.
problem-no-tactic = { $name } ne peut faire aucune action de la tactique pour l'instant.
problem-not-a-target = { $name } ne peut pas être la cible de cette action : { $action }.
problem-target-down = { $name } est déjà à terre. Choisissez de nouveau la cible.
problem-weapon-in-use = Ce combattant a déjà une arme nommée « { $name } ».
problem-not-for-players = Seul le maître de jeu peut faire cela.
problem-not-your-turn = Ce n'est pas votre tour.
problem-ask-game-master = Ce n'est pas possible pour l'instant. Demandez au maître de jeu.
log-only-reminder = Ce n'est qu'un rappel. L'état que les règles connaissent est « { $condition } ».
