# Model-made translation.

web-share = Partager
web-share-title = Partager un lien
web-share-link = Lien
web-share-copy = Copier le lien
web-share-send = Envoyer…
web-share-about =
    { $kind ->
        [encounter] Le lien lance un nouveau combat avec ces combattants dans leur état actuel, y compris les notes. Il ne contient pas le journal.
        [rulebook] Le lien contient tout le texte de ce livre de règles.
       *[odds] Le lien contient cette question, avec ses combattants et ses règles.
    }
web-share-private = Tout est dans le lien lui-même. Rien n'est envoyé à un serveur.
web-share-hidden = Quiconque ouvre ce lien verra des combattants cachés : { $names }.
web-share-leave-hidden = Omettre les combattants cachés
web-share-long = Ce lien est long, et certaines messageries le tronqueront. Caractères : { $length }.
web-share-local = Ce lien pointe vers votre propre ordinateur. D'autres ne pourront l'ouvrir que s'ils lancent tohit à la même adresse.

web-share-failed = Impossible d'ouvrir ce lien
web-share-go-on = Aller à vos combats
web-share-rulebook = Un livre de règles partagé
web-share-rulebook-about = Vous pouvez l'ajouter à vos livres de règles, puis le lire, le modifier ou l'utiliser en combat. Il ne remplace rien.
web-share-rulebook-draft = Il contient des erreurs, que l'éditeur signalera.
web-share-rulebook-add = Ajouter à mes livres
web-share-rulebook-not-saved = Le livre de règles n'a pas pu être enregistré dans ce navigateur. Vous pouvez le télécharger à la place.
web-share-rulebook-download = Télécharger
