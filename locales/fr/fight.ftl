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
status-hidden = invisible aux joueurs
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
