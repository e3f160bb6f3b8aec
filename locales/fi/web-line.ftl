# Model-made translation.

table-connecting = Yhdistetään…
table-refused =
    { $reason ->
        [no-host] Pelinjohtaja ei ole paikalla. Sivu jatkaa itsestään, kun hän palaa.
        [not-invited] Tämä kutsu on peruttu. Pyydä pelinjohtajalta uusi.
        [removed] Pelinjohtaja on poistanut sinut pöydästä.
        [closed] Pelinjohtaja on sulkenut pöydän.
        [table-full] Pöytä on täynnä: siinä on { $seats } paikkaa. Pyydä pelinjohtajaa vapauttamaan yksi.
        [server-full] Palvelin on täynnä: siihen mahtuu { $tables } pöytää. Pöytäsi avautuu, kun tilaa vapautuu.
        [other-version] Palvelimella on eri versio tohitista. Sulje kaikki tohitin välilehdet ja avaa se uudelleen.
        [too-fast] Palvelin sai liian monta viestiä kerralla. Yhdistetään uudelleen…
        [too-large] Viesti oli palvelimelle liian suuri. Yhdistetään uudelleen…
       *[other] Palvelin ei ymmärtänyt viestiä. Yhdistetään uudelleen…
    }
