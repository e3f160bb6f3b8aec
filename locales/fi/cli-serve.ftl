# Model-made translation.

cli-serving =
    Avaa { $address } selaimessa.
    Lopeta painamalla Ctrl+C.
cli-serving-network = Verkkosi puhelimet löytävät sen osoitteesta { $addresses }. Näytä niille koodi valitsemalla taistelussa Kutsu.
cli-serving-no-network = Tämä tietokone ei ole missään verkossa, joten puhelimet eivät vielä tavoita sitä.

problem-bad-host = ”{ $value }” ei ole tämän tietokoneen IP-osoite. Kaikkia voit kuunnella komennolla ”tohit serve --lan”.
problem-bad-port = ”{ $value }” ei ole portti. Anna kokonaisluku väliltä 0–65535.
problem-app-not-built = Selainsovellusta ei ole koottu. Suorita ensin ”npm run build”.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Portti { $port } on varattu. Jos tohit on jo käynnissä, avaa { $address } selaimessa.
       *[other] Porttia { $port } ei voi käyttää ({ $code }).
    } Toista porttia voit käyttää komennolla ”tohit serve --port { $other }”. Selain pitää kunkin portin taistelut erillään.
