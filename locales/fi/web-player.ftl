# Model-made translation.

player-bad-link = Tämä linkki ei ole kokonainen kutsu. Skannaa koodi uudelleen tai pyydä linkki pelinjohtajalta.
player-out-of-date = Ei ajan tasalla.
player-no-line = Pöytään ei ole yhteyttä. Yritetään uudelleen…
player-not-let-in = Pelinjohtaja ei antanut sinulle sitä hahmoa.

player-join = Liity pöytään
player-name = Nimesi
player-characters = Ketä pelaat?
player-taken = varattu
player-no-characters = Pelaajien puolella ei ole vielä ketään.
player-watch = Katso vain
player-ask = Pyydä hahmoa
player-asked = Pyysit hahmoa: { $characters }. Odotetaan pelinjohtajaa…
player-change-seat = Vaihda hahmoa
player-no-fight = Pelinjohtajalla ei ole taistelua auki.
player-not-in-fight = Ei tässä taistelussa: { $characters }.

player-round = Kierros { $round }
player-panels = Näytä
player-order = Järjestys
player-log = Loki
player-sheet = Hahmo
player-log-empty = Mitään ei ole vielä tapahtunut.
player-log-earlier = Näytä aiemmat

player-weapon = Ase kädessä
player-action = Toiminto
player-targets =
    { $most ->
        [1] Kohde
       *[other] Kohteet, enintään { $most }
    }
player-situation = Tilanne
player-end-turn = Lopeta vuoro
player-hand = Käsikortit: { $name }
player-play-cards =
    { $count ->
        [0] Älä pelaa kortteja
       *[other] Pelaa kortit ({ $count })
    }
player-roll-for-me = Heitä puolestani
player-real-roll = Tuloksesi pöydässä
player-enter = OK
player-held = Odotetaan pelinjohtajan hyväksyntää…
player-take-back = Peru
player-not-approved = Pelinjohtaja ei sallinut sitä.
player-too-late = Taistelu oli jo edennyt, joten vastaus ohitettiin.
player-not-offered = Se ei ollut vaihtoehtojesi joukossa.
player-answer-lost = Vastauksesi ei mennyt perille. Vastaa uudelleen.
player-draw-for-me = Nosta puolestani
player-real-dice = Heitän omilla nopilla
