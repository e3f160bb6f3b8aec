# Model-made translation.

table-connecting = Connexion…
table-refused =
    { $reason ->
        [no-host] Le maître de jeu n'est pas connecté. Cette page reprendra toute seule à son retour.
        [not-invited] Cette invitation a été retirée. Demandez-en une nouvelle au maître de jeu.
        [removed] Le maître de jeu vous a fait quitter la table.
        [closed] Le maître de jeu a fermé la table.
        [table-full] La table est complète : elle a { $seats } places. Demandez au maître de jeu d'en libérer une.
        [server-full] Le serveur est complet : il accueille { $tables } tables. La vôtre s'ouvrira dès qu'il y aura de la place.
        [other-version] Le serveur a une autre version de tohit. Fermez tous les onglets de tohit, puis rouvrez-le.
        [too-fast] Le serveur a reçu trop de messages à la fois. Reconnexion…
        [too-large] Un message était trop grand pour le serveur. Reconnexion…
       *[other] Le serveur n'a pas pu lire un message. Reconnexion…
    }
