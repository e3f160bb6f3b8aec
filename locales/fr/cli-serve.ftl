# Model-made translation.

cli-serving =
    Ouvrez { $address } dans votre navigateur.
    Appuyez sur Ctrl+C pour arrêter.
cli-serving-network = Les téléphones de votre réseau le trouvent à { $addresses }. Dans un combat, touchez Inviter pour leur montrer un code.
cli-serving-no-network = Cet ordinateur n'est sur aucun réseau, donc aucun téléphone ne peut encore le joindre.

problem-bad-host = « { $value } » n'est pas une adresse IP de cet ordinateur. Pour écouter sur toutes, lancez « tohit serve --lan ».
problem-bad-port = « { $value } » n'est pas un port. Indiquez un nombre entier de 0 à 65535.
problem-app-not-built = L'application web n'a pas été compilée. Lancez d'abord « npm run build ».
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Le port { $port } est pris. Si tohit tourne déjà, ouvrez { $address } dans votre navigateur.
       *[other] Le port { $port } est inutilisable ({ $code }).
    } Pour en prendre un autre, lancez « tohit serve --port { $other } ». Un navigateur garde à part les combats de chaque port.
