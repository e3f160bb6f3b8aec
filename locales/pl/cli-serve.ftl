# Model-made translation.

cli-serving =
    Otwórz { $address } w przeglądarce.
    Aby zakończyć, naciśnij Ctrl+C.
cli-serving-network = Telefony w twojej sieci znajdą go pod adresem { $addresses }. W walce wybierz Zaproś, aby pokazać im kod.
cli-serving-no-network = Ten komputer nie jest w żadnej sieci, więc żaden telefon jeszcze się z nim nie połączy.

problem-bad-host = „{ $value }” nie jest adresem IP tego komputera. Aby nasłuchiwać na wszystkich, uruchom „tohit serve --lan”.
problem-bad-port = „{ $value }” nie jest portem. Podaj liczbę całkowitą od 0 do 65535.
problem-app-not-built = Aplikacja webowa nie jest zbudowana. Najpierw uruchom „npm run build”.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Port { $port } jest zajęty. Jeśli tohit już działa, otwórz { $address } w przeglądarce.
       *[other] Nie da się użyć portu { $port } ({ $code }).
    } Aby użyć innego, uruchom „tohit serve --port { $other }”. Przeglądarka przechowuje walki osobno dla każdego portu.
