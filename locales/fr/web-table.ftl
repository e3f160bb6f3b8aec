# Model-made translation.

table-invite = Inviter
table-title = Table en direct
table-invite-advice = Les joueurs scannent le code ou ouvrent le lien. Quiconque l'a peut regarder ; pour jouer, il faut votre accord.
table-qr-code = Code QR de l'invitation
table-address = Adresse de cet ordinateur
table-link = Lien d'invitation
table-copy-link = Copier le lien
table-renew = Nouveau lien
table-renewed = L'ancien lien ne fait plus entrer personne. Chacun garde sa place à la table.
table-only-here = Ce lien ne marche que sur cet ordinateur. Pour les téléphones, rejoignez un réseau, arrêtez tohit et relancez-le avec « { $command } ». Vos combats et cette table seront toujours là.
table-unserved = Une table en direct a besoin du serveur de tohit, et aucun ne répond à cette adresse. Soit il est arrêté, soit cette copie de l'application est sur un site statique.
table-unserved-advice = Lancez « { $command } » sur un ordinateur du même réseau que les téléphones, et ouvrez l'adresse affichée. Pour emporter ce combat, exportez-le ici et importez-le là-bas.
table-offline = Le serveur de la table ne répond pas. Continuez : les téléphones se mettront à jour à son retour.
table-elsewhere = Un autre onglet mène la table en direct.
table-host-here = La mener ici
table-back = Retour au combat
table-close = Fermer la table
table-close-warning = Chacun perd sa place, et le lien cesse de marcher. Le combat reste.
table-close-really = Oui, la fermer

table-seats = À la table
table-nobody = Personne n'est encore arrivé.
table-connected = Connectés : { $count }
table-guest = Invité { $number }
table-watches = regarde
table-here = en ligne
table-away = hors ligne
table-seat-away = { $name } est hors ligne
table-request = { $name } demande à jouer { $characters }.
table-request-takes = Cela retire un personnage à { $names }.
table-let-in = Accepter
table-turn-down = Refuser
table-remove = Retirer { $name }
table-removed = Place retirée : { $name }. Le lien a changé, et l'ancien ne fait plus entrer personne.

table-waiting = On attend { $name }
table-approval = Les actions des joueurs attendent mon accord
table-held = { $name } veut agir : { $action }
table-approve = Autoriser

table-preparing = Préparatifs
table-no-foe = Plus aucun ennemi debout en vue.
table-wields = Arme en main
table-your-turn = À vous, { $name }
table-no-target = Personne
table-ask-choice = { $name } : { $label } ?
table-ask-cards = { $name } : { $label } (jusqu'à { $most })
table-ask-initiative = Initiative : { $name }
table-initiative-total = Avec de vrais dés, saisissez le total de { $dice }.
