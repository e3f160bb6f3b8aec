# Model-made translation.

web-share = Udostępnij
web-share-title = Udostępnij link
web-share-link = Link
web-share-copy = Kopiuj link
web-share-send = Wyślij…
web-share-about =
    { $kind ->
        [encounter] Link zaczyna nową walkę z tymi postaciami w ich obecnym stanie, łącznie z notatkami. Nie zawiera dziennika.
        [rulebook] Link zawiera cały tekst tego zbioru zasad.
       *[odds] Link zawiera to pytanie wraz z postaciami i zasadami.
    }
web-share-private = Wszystko jest w samym linku. Nic nie trafia na serwer.
web-share-hidden = Każdy, kto otworzy ten link, zobaczy ukryte postacie: { $names }.
web-share-leave-hidden = Pomiń ukryte postacie
web-share-long = Ten link jest długi i niektóre komunikatory go utną. Liczba znaków: { $length }.
web-share-local = Ten link prowadzi do twojego komputera. Inni otworzą go tylko wtedy, gdy uruchomią tohit pod tym samym adresem.

web-share-failed = Nie można otworzyć tego linku
web-share-go-on = Przejdź do swoich walk
web-share-rulebook = Udostępniony zbiór zasad
web-share-rulebook-about = Możesz dodać go do swoich zbiorów zasad, a potem czytać, zmieniać i prowadzić według niego walki. Niczego nie zastąpi.
web-share-rulebook-draft = Zawiera błędy, które wskaże edytor.
web-share-rulebook-add = Dodaj do moich zasad
web-share-rulebook-not-saved = Nie udało się zapisać zbioru zasad w tej przeglądarce. Możesz go za to pobrać.
web-share-rulebook-download = Pobierz
